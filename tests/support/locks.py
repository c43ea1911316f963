"""Set-up that parallel test workers must not do at the same time."""

from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]


def one_at_a_time(name):
    """A lock among all processes of this checkout. Look whether the work is done once inside."""
    return FileLock(ROOT / ".cache" / "locks" / name, is_singleton=True)
