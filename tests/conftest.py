import os
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browser tests and slow ones")


def pytest_xdist_auto_num_workers():
    # Browser tests spend much of their time waiting.
    return min(8, (os.cpu_count() or 1) + 2)


def pytest_ignore_collect(collection_path, config):
    return (collection_path == BROWSER_TESTS and config.getoption("quick")) or None


def pytest_collection_modifyitems(config, items):
    """Workers take a file at a time. With the long ones first, they all finish together."""
    if config.getoption("quick"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    weights = Counter()
    for item in items:
        weight = 100 if BROWSER_TESTS in item.path.parents else 1
        weights[item.path] += weight * (20 if item.get_closest_marker("slow") else 1)
    items.sort(key=lambda item: -weights[item.path])


@pytest.fixture(scope="session")
def micropython():
    from tests.support.micropython import MicroPython

    interpreter = MicroPython()
    yield interpreter
    interpreter.close()


@pytest.fixture(scope="session")
def server():
    """With no frontend to build. tests/browser/ has the whole one."""
    from tests.support.bare_server import BareServer

    with BareServer() as running:
        yield running
