# Each target does its own set-up. See README.md.

PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& { echo $$python; break; }; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
LOCK = $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make lock" $(ARGS)
# 0 runs the tests in one process, as a debugger needs.
WORKERS ?= auto

.PHONY: run export test test-quick check test-install test-llama test-browsers bench lock clean

run: .venv/.run
	@exec $(BIN)/matchflip $(if $(filter-out 0,$(LAN)),--lan)

export: .venv/.run
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/reflex export --frontend-only $(ARGS)

test: check
	$(BIN)/pytest --numprocesses=$(WORKERS) $(ARGS)

test-quick: .venv/.dev
	$(BIN)/pytest --numprocesses=$(WORKERS) --quick $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/python -m tests.support.biome ci --error-on-warnings

test-install: .venv/.dev
	$(BIN)/pytest -m install $(ARGS)

test-llama: .venv/.dev
	$(BIN)/pytest -m llama $(ARGS)

test-browsers: .venv/.dev
	$(BIN)/pytest -m other_browsers $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ONLY)

# With ARGS=--upgrade, every package moves to its newest version.
lock: .venv/.run
	@$(PIP) uv
	$(LOCK) requirements.in --output-file requirements.txt
	$(LOCK) pyproject.toml --extra dev --output-file locks/dev.txt
	@$(MAKE) --no-print-directory .venv/.dev
	$(BIN)/python scripts/lock_npm.py $(ARGS)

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

.venv/.dev: .venv/.run locks/dev.txt
	@echo "Installing the test tools."
	@$(PIP) --constraint locks/dev.txt --editable '.[dev]'
	@touch $@
