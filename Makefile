# Each target does its own set-up. See README.md.

PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& { echo $$python; break; }; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# 0 runs the tests in one process, as a debugger needs.
WORKERS ?= auto

.PHONY: run test test-quick check test-llama test-browsers bench clean

run: .venv/.run
	@exec $(BIN)/matchflip $(if $(filter-out 0,$(LAN)),--lan)

test: check
	$(BIN)/pytest --numprocesses=$(WORKERS) $(ARGS)

test-quick: .venv/.dev
	$(BIN)/pytest --numprocesses=$(WORKERS) --quick $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/python -m tests.support.biome ci --error-on-warnings

test-llama: .venv/.dev
	$(BIN)/pytest -m llama $(ARGS)

test-browsers: .venv/.dev
	$(BIN)/pytest -m other_browsers $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ONLY)

clean:
	rm -rf .venv .cache .web .states reflex.lock

.venv/.run: requirements.txt pyproject.toml
	@test -n "$(PYTHON)" || { echo "Match Flip needs Python 3.11 or newer."; exit 1; }
	@echo "Installing Match Flip's Python packages into .venv."
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv .venv >/dev/null 2>&1 \
		|| { echo "Match Flip needs Python's venv module (on Debian: apt install python3-venv)."; exit 1; }
	@$(PIP) --editable .
	@$(BIN)/python -m matchflip_app.hosting.bun $(BIN)
	@touch $@

.venv/.dev: .venv/.run
	@echo "Installing the test tools."
	@$(PIP) --editable '.[dev]'
	@touch $@
