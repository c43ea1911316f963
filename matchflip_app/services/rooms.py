"""Rooms, joined to the settings."""

from functools import cache

from ..store.rooms.in_folder import FolderStorage
from ..store.rooms.in_redis import RedisStorage
from ..store.rooms.keeper import Keeper
from .settings import settings


@cache
def keeper() -> Keeper:
    url = settings().redis_url
    if url:
        return Keeper(RedisStorage(url.get_secret_value()))
    return Keeper(FolderStorage(settings().data_dir / "rooms"))
