from functools import partial

import pytest

from tests.support.openrouter import OpenRouter
from tests.support.studio import open_studio


@pytest.fixture
def service():
    with OpenRouter() as mock:
        yield mock


@pytest.fixture
def studio_with(service, tmp_path):
    return partial(open_studio, service.url, tmp_path / "store.sqlite3")
