"""Real Redis and PostgreSQL from the system's packages, on free ports, to stop and start."""

import asyncio
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import redis

from tests.support.locks import one_at_a_time

# Where packages put programs that they keep off PATH.
PROGRAM_FOLDERS = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "*/*/opt/postgresql*/bin",
    "usr/sbin",
]
INSTALLERS = {
    "apt-get": (["install", "-y", "--no-install-recommends"], {"redis": "redis-server"}),
    "dnf": (["install", "-y"], {"postgresql": "postgresql-server"}),
    "pacman": (["-S", "--noconfirm"], {}),
    "brew": (["install"], {}),
}
# Below those that systems lend to outgoing connections, so a stopped server's port stays free.
PORTS = range(10_000, 32_000, 500)


def run(coroutine):
    """Run a coroutine in a thread of its own, since Playwright keeps a loop in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def system_program(name, package):
    """The path of a program, once `package` has been installed if it was missing."""
    with one_at_a_time("system"):
        if not _find(name):
            install_package(package)
    assert _find(name), f"The tests need `{name}`. Install the package {package}, and try again."
    return Path(_find(name))


def _find(name):
    folders = [
        str(folder)
        for pattern in PROGRAM_FOLDERS
        for folder in sorted(Path("/").glob(pattern), reverse=True)
    ]
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(folders))


def install_package(package):
    installer = next(filter(shutil.which, INSTALLERS), None)
    if installer is None:
        return
    arguments, names = INSTALLERS[installer]
    needs_sudo = installer != "brew" and os.geteuid() != 0 and shutil.which("sudo")
    command = ["sudo"] * bool(needs_sudo) + ["env", "DEBIAN_FRONTEND=noninteractive", installer]
    if installer == "apt-get":
        subprocess.run([*command, "update"], check=False)
    subprocess.run([*command, *arguments, names.get(package, package)], check=False)


def _own_ports():
    """Each process claims a block of ports for itself, by holding the first."""
    for first in PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", first)):
            yield from itertools.cycle(range(first + 1, first + PORTS.step))


_ports = _own_ports()


def free_port():
    for port in itertools.islice(_ports, PORTS.step):
        with suppress(OSError), socket.socket() as trial:
            trial.bind(("127.0.0.1", port))
            return port
    raise AssertionError("No port is free.")


class Service:
    """A server on loopback. It keeps its port and its data from `stop` to `start`."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="matchflip-test-"))
        self.account = {}
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        if self._process:
            return
        log = self.folder / "log"
        with log.open("a") as output:
            self._process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, **self.account
            )
        give_up = time.monotonic() + 60
        while not self.answers():
            assert self._process.poll() is None, log.read_text()
            assert time.monotonic() < give_up, log.read_text()
            time.sleep(0.05)

    def stop(self):
        if self._process:
            self._process.send_signal(self.stop_signal)
            self._process.wait(60)
            self._process = None

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Redis(Service):
    """`with Redis() as server:` gives `server.url`."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        program = system_program("redis-server", "redis")
        return [program, "--bind", "127.0.0.1", "--port", str(self.port), "--appendonly", "yes"]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


class PostgreSQL(Service):
    """`with PostgreSQL() as server:` gives `server.new_database()`, the address of an empty one."""

    # "Fast" shutdown, which does not wait for clients to leave.
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        self.programs = system_program("initdb", "postgresql").resolve().parent
        self._numbers = itertools.count()
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        options = ["--username=matchflip", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [self.programs / "initdb", "--no-sync", *options, "data"],
            cwd=self.folder,
            check=True,
            capture_output=True,
            **self.account,
        )

    def new_database(self):
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def command(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.programs / "postgres", "-D", "data", "-c", "fsync=off", *place]

    def answers(self):
        try:
            psycopg.connect(self._url("postgres"), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    def _url(self, name):
        return f"postgresql://matchflip@127.0.0.1:{self.port}/{name}"
