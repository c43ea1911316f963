import pytest

from matchflip_app.store.database import Database
from tests.support.services import PostgreSQL, Redis


@pytest.fixture(scope="package")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture(scope="package")
def redis_server():
    with Redis() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        return tmp_path / "a folder? 100%" / "scores.sqlite3"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def connect():
    """Opens a database as one more server process would, with patience for a busy machine."""
    opened = []

    def connect(place, patience=60):
        opened.append(Database(place, patience))
        return opened[-1]

    yield connect
    for database in opened:
        database.close()


@pytest.fixture
def database(connect, place):
    return connect(place)
