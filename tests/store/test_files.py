import pytest

from matchflip_app.store.files import has_room, write_over
from tests.support.full_disk import full_disk


def test_a_file_that_cannot_grow_keeps_what_it_held(tmp_path):
    file = tmp_path / "round"
    write_over(file, b"old.")
    with full_disk(room=6), pytest.raises(OSError, match="too large"):
        write_over(file, b"new and longer.")
    assert file.read_bytes().startswith(b"old.")
    write_over(file, b"new and longer.")
    assert file.read_bytes() == b"new and longer."


def test_a_disk_with_a_few_bytes_left_has_no_room(tmp_path):
    with full_disk(room=4096):
        had_room = has_room(tmp_path)
    assert (had_room, has_room(tmp_path), list(tmp_path.iterdir())) == (False, True, [])
