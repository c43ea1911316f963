import socket
import subprocess
import sys
import urllib.request

import pytest

from tests.support.bare_server import BareServer
from tests.support.npm import ROOT
from tests.support.servers import clean_environment, wait_until
from tests.support.services import free_port


def refusal(folder, **settings):
    """The one line that `matchflip` stops with."""
    settings = {"PYTHONPATH": ROOT, "MATCHFLIP_DATA_DIR": folder / "data"} | settings
    run = subprocess.run(
        [sys.executable, "-m", "matchflip_app"],
        cwd=folder,
        env=clean_environment(**settings),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.returncode == 1
    (line,) = (run.stdout + run.stderr).splitlines()
    return line


def test_a_busy_port_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as busy:
        port = busy.getsockname()[1]
        assert refusal(tmp_path, PORT=port) == f"Port {port} is in use. Set PORT to another."


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "three"),
        ("PORT", "70000"),
        ("MATCHFLIP_HOST", "a..b"),
        ("MATCHFLIP_DATA_DIR", "/dev/null/data"),
        ("MATCHFLIP_PUBLIC_URL", "example.org"),
        ("MATCHFLIP_ALLOWED_ORIGINS", "https://example.org,*"),
        ("MATCHFLIP_EMBED_ORIGINS", "https://example.org; script-src *"),
        ("MATCHFLIP_TRUSTED_PROXIES", "the proxy"),
        ("MATCHFLIP_LLM_PARALLEL", "perhaps"),
        ("MATCHFLIP_DATABASE_URL", "mysql://flip:hunter2@127.0.0.1/flip"),
        ("REFLEX_REDIS_URL", "hunter2@127.0.0.1"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_its_name_and_no_secret(tmp_path, name, value):
    line = refusal(tmp_path, **{"PORT": free_port(), name: value})
    assert line.startswith(name)
    assert "hunter2" not in line


def test_settings_come_from_the_env_file_too(tmp_path):
    (tmp_path / ".env").write_text("PORT=three\n")
    assert refusal(tmp_path).startswith("PORT")


@pytest.mark.parametrize(("encoding", "code"), [("utf-8", "█"), ("cp1252", "\x1b[7m")])
def test_lan_listens_on_every_address_and_says_how_a_phone_joins(encoding, code):
    class OnLan(BareServer):
        def command(self):
            return [*super().command(), "--lan"]

    with OnLan(PYTHONIOENCODING=encoding) as server:
        wait_until(lambda: code in server.log or "no network" in server.log)
        assert f"http://localhost:{server.port}" in server.log
        assert urllib.request.urlopen(f"http://127.0.0.2:{server.port}/").status == 200


def test_by_default_only_this_machine_is_served():
    with BareServer() as server, pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", server.port), timeout=5)
