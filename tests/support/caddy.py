"""A real Caddy on loopback, with a certificate from an authority of its own."""

import shutil
import socket
import ssl
import subprocess

import pytest

from tests.support.locks import ROOT, one_at_a_time
from tests.support.services import Service

# No admin socket, no port 80, no public authority, and nothing added to the system's trust.
PRIVATE = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    storage file_system storage
}
"""


@one_at_a_time("system")
def find_caddy():
    """Debian's package is only unpacked, since installing it would start a public web server."""
    unpacked = ROOT / ".cache" / "caddy"
    program = shutil.which("caddy") or unpacked / "usr" / "bin" / "caddy"
    if not shutil.which(program) and shutil.which("apt-get"):
        unpacked.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "caddy"], cwd=unpacked, check=False)
        for package in unpacked.glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, unpacked], check=True)
    return shutil.which(program) or pytest.skip("Caddy is not installed.")


class Caddy(Service):
    """Set `sites` to a Caddyfile for `url`, then start it."""

    sites = ""

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    @property
    def trust(self):
        root = self.folder / "storage" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    def command(self):
        (self.folder / "Caddyfile").write_text(PRIVATE + self.sites)
        homes = [f"XDG_{kind}_HOME={self.folder}" for kind in ("CONFIG", "DATA")]
        return ["env", *homes, find_caddy(), "run"]

    def answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), 5) as plain:
                self.trust.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True
