from functools import partial

import pytest

from tests.support.model_client import open_client
from tests.support.openrouter import OpenRouter


@pytest.fixture
def service():
    with OpenRouter() as mock:
        yield mock


@pytest.fixture
def client_with(service, tmp_path):
    return partial(open_client, service.url, tmp_path / "store.sqlite3")
