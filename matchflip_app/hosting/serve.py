"""Serving the production build: pages, files and the socket, from one process on one port."""

import errno
import gc
import logging
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

import ifaddr
import segno
from filelock import FileLock, Timeout

from ..services.addresses import note_lan_address
from ..services.errors import StartError
from ..services.settings import Settings
from .build import load_tables, server_site
from .log import BriefLog
from .pace import LONGEST_MESSAGE
from .stopping import ClosableSockets, serve_until_signalled, start_deadline

if sys.platform == "win32":
    from asyncio import run
else:
    import resource

    from uvloop import run

EVERY_ADDRESS = "0.0.0.0"
# Idle ones count, and a browser keeps six. Granian's own 128 would not do for one class.
CONNECTIONS, WAITING_CONNECTIONS = 4096, 2048
# Where the system names no limit. macOS names none, and allows no more than this.
OPEN_FILES = 10_240


def serve(settings: Settings, lan: bool) -> None:
    address = _check_port(EVERY_ADDRESS if lan else settings.host, settings.port)
    _check_data_folder(settings.data_dir)
    with nullcontext() if settings.redis_url else _claim(settings.data_dir):
        site = server_site()
        load_tables(site)
        _configure_reflex(settings, site)
        _allow_open_files()
        logging.basicConfig(handlers=[BriefLog()])
        run(_run(address, settings.port, lambda: _greet(address, settings.port, lan)))


def _check_port(host: str, port: int) -> str:
    """The address to listen on. Granian itself would share a busy port without a word."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, place = min(found, key=lambda option: option[0] != socket.AF_INET)
        socket.create_server(place[:2], family=family).close()  # pyright: ignore[reportArgumentType]
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise StartError(f"Port {port} is in use. Set PORT to another.") from None
        if code == errno.EACCES:
            raise StartError(f"This user may not listen on port {port}. Set PORT.") from None
        raise StartError(f"MATCHFLIP_HOST should be an address of this machine: {host}") from None
    return str(place[0])


def _check_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StartError(
            f"MATCHFLIP_DATA_DIR cannot be written: {folder} ({error.strerror})"
        ) from None


def _claim(folder: Path) -> AbstractContextManager[object]:
    """Two processes would write over each other's rounds and rooms. A killed one frees the lock."""
    try:
        return FileLock(folder / "server.lock").acquire(blocking=False)
    except Timeout:
        raise StartError(
            f"MATCHFLIP_DATA_DIR is in use by another Match Flip: {folder}. "
            "Give each a folder of its own, or set REFLEX_REDIS_URL."
        ) from None


def _allow_open_files() -> None:
    """A process starts with leave for 1,024 on Linux and 256 on macOS."""
    if sys.platform != "win32":
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else most
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _configure_reflex(settings: Settings, site: Path) -> None:
    """`reflex run` would compile again, and wipe every round in play at each start."""
    # Away from any rxconfig.py, Reflex takes its whole configuration from the environment.
    os.chdir(settings.data_dir)
    os.environ |= {
        "__REFLEX_SKIP_COMPILE": "1",
        "__REFLEX_MOUNT_FRONTEND_COMPILED_APP": "1",
        "REFLEX_APP_NAME": "matchflip_app",
        "REFLEX_CORS_ALLOWED_ORIGINS": ",".join(settings.allowed_origins) or "none",
        "REFLEX_ENV_MODE": "prod",
        # A managed Redis refuses CONFIG SET, and has its keyspace events turned on by its owner.
        "REFLEX_IGNORE_REDIS_CONFIG_ERROR": "true",
        "REFLEX_SOCKET_MAX_HTTP_BUFFER_SIZE": str(LONGEST_MESSAGE),
        # Seconds for a page to answer a ping. Reflex's own 120 keep one that has stopped reading.
        "REFLEX_SOCKET_TIMEOUT": "30",
        "REFLEX_STATES_WORKDIR": str(settings.data_dir / "rounds"),
        "REFLEX_TELEMETRY_ENABLED": "false",
        "REFLEX_WEB_WORKDIR": str(site),
    }
    if settings.redis_url:
        os.environ["REFLEX_REDIS_URL"] = settings.redis_url.get_secret_value()


async def _run(address: str, port: int, greet: Callable[[], None]) -> None:
    from granian.constants import Interfaces
    from granian.log import LogLevels
    from granian.server.embed import Server

    from ..matchflip_app import app

    sockets = ClosableSockets(app())
    server = Server(
        sockets,
        address=address,
        port=port,
        interface=Interfaces.ASGI,
        backlog=WAITING_CONNECTIONS,
        backpressure=CONNECTIONS,
        log_level=LogLevels.error,
    )
    server.on_startup(greet)
    # Each full collection stops every player, so it should be rare and skip the code's own objects.
    gc.freeze()
    gc.set_threshold(10_000, 20, 20)
    await serve_until_signalled(server, sockets, on_signal=start_deadline)


def _greet(address: str, port: int, lan: bool) -> None:
    local = address in (EVERY_ADDRESS, "127.0.0.1", "::", "::1")
    name = "localhost" if local else f"[{address}]" if ":" in address else address
    print(f"Match Flip is at http://{name}:{port}", flush=True)
    if lan and (own := _lan_address()):
        note_lan_address(f"http://{own}:{port}")
        print(f"On a phone in the same network, open http://{own}:{port} or scan this:")
        # Most of Windows's code pages lack the half blocks of the compact form.
        compact = sys.stdout.encoding.lower().startswith("utf")
        segno.make(f"http://{own}:{port}", micro=False).terminal(compact=compact, border=2)
        print(flush=True)
    elif lan:
        print("This machine is in no network that a phone could join.", flush=True)


def _lan_address() -> str | None:
    addresses = [
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254."))
    ]
    # Homes use 192.168 and offices 10, while 172 is most often a container's bridge.
    return min(addresses, key=lambda ip: (ip[:8] != "192.168.", ip[:3] != "10."), default=None)
