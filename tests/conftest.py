import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def micropython():
    from tests.support.micropython import MicroPython

    interpreter = MicroPython()
    yield interpreter
    interpreter.close()


@pytest.fixture(scope="session")
def server():
    from tests.support.servers import Server

    with Server() as running:
        yield running
