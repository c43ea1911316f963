"""Writing small files so that neither a kill nor a full disk loses what they held."""

import os
import tempfile
from pathlib import Path

__all__ = ["has_room", "write_over"]

# More than a posted score or a round takes.
ROOM_BYTES = 256 * 1024


def write_over(path: Path, data: bytes) -> None:
    """Write in place and never truncate, for formats that ignore whatever follows their end."""
    file = os.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
    try:
        size = os.lseek(file, 0, os.SEEK_END)
        # Only growing can fail on a full disk, so that comes first.
        _write_all(file, data[size:])
        os.lseek(file, 0, os.SEEK_SET)
        _write_all(file, data[:size])
    finally:
        os.close(file)


def has_room(folder: Path) -> bool:
    """By trying, since free space says nothing of quotas or of a disk that turned read-only."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(ROOM_BYTES))
    except OSError:
        return False
    return True


def _write_all(file: int, data: bytes) -> None:
    """A buffered file would do this, and double the cost of storing a tap."""
    while data:
        data = data[os.write(file, data) :]
