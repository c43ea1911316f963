import subprocess
import sys

import pytest
from redis import Redis as Client

from tests.support.npm import ROOT
from tests.support.openrouter import KEY, OpenRouter, by, picture, status
from tests.support.servers import clean_environment
from tests.support.services import PostgreSQL, Redis, free_port


@pytest.fixture
def service():
    with OpenRouter() as mock:
        yield mock


@pytest.fixture
def python(tmp_path):
    """Runs Python in a folder whose .env holds the given settings."""

    def python(*arguments, **settings):
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in settings.items()))
        environment = clean_environment(PYTHONPATH=ROOT, MATCHFLIP_DATA_DIR=tmp_path)
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return python


@pytest.fixture
def check(python):
    def check(*options, **settings):
        done = python("-m", "matchflip_app", "check", *options, **settings)
        assert done.stderr == ""
        return done.returncode, [" ".join(line.split()) for line in done.stdout.splitlines()]

    return check


def verdicts(lines):
    return [" ".join(line.split()[:2]) for line in lines]


def test_with_nothing_set_all_is_well_and_a_misspelt_key_is_pointed_out(check):
    code, lines = check(OPENROUTER_KEY="sk-1")
    assert lines[0].endswith("OPENROUTER_KEY is ignored. Did you mean OPENROUTER_API_KEY?")
    assert (code, verdicts(lines[1:])) == (0, ["Models off", "Database ok", "Redis off"])


def test_every_service_that_works_is_reported(check, service):
    service.answer = by("model", stale=status(404, "No endpoints found."))
    with Redis() as redis, PostgreSQL() as postgresql:
        code, lines = check(
            "--picture",
            MATCHFLIP_LLM_URL=service.url,
            MATCHFLIP_LLM_KEY=KEY,
            MATCHFLIP_LLM_MODELS="stale, fresh",
            MATCHFLIP_IMAGE_MODEL="painter",
            MATCHFLIP_DATABASE_URL=postgresql.new_database(),
            REFLEX_REDIS_URL=redis.url,
        )
    expected = ["Key ok", "Model warning", "Model ok", "Pictures ok", "Database ok", "Redis ok"]
    assert (code, verdicts(lines)) == (0, expected)
    assert "stale: The model is no longer available (404: No endpoints found.)" in lines[1]
    assert "fresh: 6 of 6 pairs" in lines[2]


def test_every_service_that_fails_is_reported_without_its_secret(check, service):
    code, lines = check(
        MATCHFLIP_LLM_URL=service.url,
        MATCHFLIP_LLM_KEY="sk-hunter2-wrong",
        MATCHFLIP_IMAGE_MODEL="painter",
        MATCHFLIP_DATABASE_URL=f"postgresql://flip:hunter2@127.0.0.1:{free_port()}/flip",
        REFLEX_REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}",
    )
    expected = ["Key FAILED", "Pictures untried", "Database FAILED", "Redis FAILED"]
    assert (code, verdicts(lines)) == (1, expected)
    assert "hunter2" not in "".join(lines)
    assert not service.asked(kind="picture")


def test_models_that_deliver_nothing_fail_the_check(check, service):
    service.answer = picture(b"no picture")
    settings = {"MATCHFLIP_LLM_KEY": KEY, "MATCHFLIP_IMAGE_MODEL": "painter"}
    code, lines = check("--picture", MATCHFLIP_LLM_URL=service.url, **settings)
    assert (code, verdicts(lines)[:3]) == (1, ["Model FAILED", "Model FAILED", "Pictures FAILED"])


def test_a_redis_that_answers_but_sends_no_events_fails_the_check(check):
    with Redis() as server:
        Client.from_url(server.url).execute_command("ACL", "SETUSER", "default", "-config")
        code, lines = check(REFLEX_REDIS_URL=server.url)
    assert (code, verdicts(lines)[-1]) == (1, "Redis FAILED")
    assert "notify-keyspace-events" in lines[-1]


def test_an_old_sqlite_fails_the_check(python):
    code = """
import sqlite3
from matchflip_app.hosting.command import main
sqlite3.sqlite_version, sqlite3.sqlite_version_info = "3.34.1", (3, 34, 1)
main(["check"])
"""
    done = python("-c", code)
    assert done.returncode == 1
    assert "SQLite, 3.34.1, is too old. It must be 3.35 or newer" in done.stdout


def test_the_report_is_printed_whatever_the_code_page(python, tmp_path):
    code = f"""
import os, sys
from matchflip_app.hosting.command import main
os.environ["MATCHFLIP_DATA_DIR"] = {str(tmp_path / "記憶")!a}
sys.stdout.reconfigure(encoding="cp1252")
main(["check"])
"""
    done = python("-c", code)
    assert (done.returncode, done.stderr) == (0, "")
    assert "answers" in done.stdout


def test_a_server_with_no_model_loads_neither_openai_nor_pillow(python):
    code = """
import asyncio, sys
from matchflip_app.services.models import model_client, warm_up
asyncio.run(warm_up())
print(model_client(), sorted({"openai", "PIL"} & set(sys.modules)))
"""
    assert python("-c", code).stdout == "None []\n"
