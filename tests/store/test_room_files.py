"""Rooms in a folder that fails."""

import shutil

import pytest

from matchflip_app.store.rooms.in_folder import RETRY_MS, FolderStorage
from matchflip_app.store.rooms.storage import wall_clock
from tests.support.services import run

EXPIRES = wall_clock() + 3_600_000


def after_a_restart(folder, *codes):
    return [run(FolderStorage(folder).read(code))[0] for code in codes]


@pytest.mark.parametrize("is_changed", [True, False], ids=["at a change", "at a look"])
def test_a_deleted_folder_is_made_again_with_every_room(tmp_path, is_changed):
    folder = tmp_path / "rooms"
    storage = FolderStorage(folder)
    for code in ("AAAA", "BBBB"):
        run(storage.swap(code, None, "old", EXPIRES, ring=True))
    shutil.rmtree(folder)
    if is_changed:
        run(storage.swap("AAAA", "old", "new", EXPIRES, ring=True))
    run(storage.read("AAAA"))
    assert after_a_restart(folder, "AAAA", "BBBB") == ["new" if is_changed else "old", "old"]


def test_a_room_whose_write_failed_plays_on_and_is_written_later(tmp_path, caplog):
    now = wall_clock()
    storage = FolderStorage(tmp_path, lambda: now)
    (tmp_path / "AAAA.draft").mkdir()
    assert run(storage.swap("AAAA", None, "room", EXPIRES, ring=True))
    assert run(storage.read("AAAA"))[0] == "room"
    assert after_a_restart(tmp_path, "AAAA") == [None]
    (tmp_path / "AAAA.draft").rmdir()
    now += RETRY_MS
    run(storage.read("AAAA"))
    assert after_a_restart(tmp_path, "AAAA") == ["room"]
    assert caplog.text.count("cannot be stored") == 1
