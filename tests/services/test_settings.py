import re
from pathlib import Path

import pytest

from matchflip_app.services.errors import StartError
from matchflip_app.services.models import model_setup
from matchflip_app.services.settings import setting_names, settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in setting_names():
        monkeypatch.delenv(name, raising=False)

    def read(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return settings.__wrapped__()

    return read


def test_the_example_shows_every_setting_and_changes_none(read):
    assert sorted(re.findall(r"^#(\w+)=", EXAMPLE, re.MULTILINE)) == sorted(setting_names())
    assert read(EXAMPLE) == read("")
    switched_on = read(re.sub(r"^#(?=\w)", "", EXAMPLE, flags=re.MULTILINE))
    assert len(switched_on.model_fields_set) == len(setting_names())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "line",
    [
        "OPENROUTER_API_KEY=sk-1\r\n",
        'export OPENROUTER_API_KEY = " sk-1 " # mine',
        "openrouter_api_key='Bearer sk-1'",
    ],
)
def test_a_key_is_read_as_people_and_editors_write_it(read, line, encoding):
    assert read(line, encoding).openrouter_key.get_secret_value() == "sk-1"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("OPENROUTER_API_KEY=“sk-secret”", "OPENROUTER_API_KEY should be the key alone"),
        ("MATCHFLIP_LLM_KEY=sk-secret and more", "MATCHFLIP_LLM_KEY should be the key alone"),
        ("OPENROUTER_API_KEY: sk-secret", "Line 3 of .env should read NAME=value"),
        ('OPENROUTER_API_KEY="sk-secret', "Line 3 of .env should read NAME=value"),
        ("sk-secret", "Line 3 of .env should read NAME=value"),
    ],
)
def test_a_garbled_key_is_named_but_not_shown(read, line, message):
    with pytest.raises(StartError, match=message) as error:
        read(f"PORT=3000\n\n{line}\n")
    assert "secret" not in str(error.value)


def test_a_site_that_may_frame_the_games_is_read_from_any_of_its_addresses(read):
    line = (
        "MATCHFLIP_EMBED_ORIGINS=https://Moodle.example.org:8443/course/, http://*.school.example"
    )
    assert read(line).embed_origins == [
        "https://moodle.example.org:8443",
        "http://*.school.example",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "MATCHFLIP_EMBED_ORIGINS=*",
        "MATCHFLIP_EMBED_ORIGINS=https://*",
        "MATCHFLIP_EMBED_ORIGINS=https://a.example https://b.example",
        "MATCHFLIP_EMBED_ORIGINS=https://école.example",
        "MATCHFLIP_LEADERBOARD=private",
        "MATCHFLIP_METRICS=9090",
    ],
)
def test_a_wrong_site_or_switch_is_named(read, line):
    with pytest.raises(StartError, match=f"^{line.partition('=')[0]} should"):
        read(line)


@pytest.mark.parametrize(
    ("lines", "url", "key"),
    [
        ("", "https://openrouter.ai/api/v1", "theirs"),
        (
            "MATCHFLIP_LLM_URL=https://openrouter.ai/api/v1/",
            "https://openrouter.ai/api/v1",
            "theirs",
        ),
        ("MATCHFLIP_LLM_KEY=own", "https://openrouter.ai/api/v1", "theirs"),
        ("MATCHFLIP_LLM_URL=http://box/v1/chat/completions", "http://box/v1", ""),
        ("MATCHFLIP_LLM_URL=http://box/v1\nMATCHFLIP_LLM_KEY=own", "http://box/v1", "own"),
    ],
)
def test_a_key_is_meant_only_for_its_own_service(read, lines, url, key):
    endpoint = model_setup(read(f"OPENROUTER_API_KEY=theirs\n{lines}")).endpoint
    assert (endpoint.url, endpoint.key) == (url, key)
