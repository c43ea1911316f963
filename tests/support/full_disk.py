"""A disk that is full for one process."""

import resource
from contextlib import contextmanager

import pytest


@contextmanager
def full_disk(pid=0, room=0):
    """No file can be written past `room` bytes. The process is this one unless `pid` is given."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit a running process.")
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
