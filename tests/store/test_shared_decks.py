import io
import random
import warnings
import zipfile
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from sqlalchemy import func, select

from matchflip_app.rules.messages import MessageError
from matchflip_app.store import deck_upload, tables
from matchflip_app.store.deck_upload import read_upload
from matchflip_app.store.shared_decks import GoneError, SharedDecks, StorageFullError, folder_of
from tests.support.services import run
from tests.support.uploads import SOUND, packed, picture, with_medium, words

DAY = 24 * 3600


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def decks(database, clock):
    return SharedDecks(database, 100_000, clock)


def upload(name="Animals"):
    return read_upload(packed(words(name)))


def sound_of(size):
    return read_upload(with_medium(SOUND + bytes(size), "sound"))


def refusal(body):
    with pytest.raises(MessageError) as raised:
        read_upload(body)
    return raised.value.message["id"]


def test_an_upload_of_the_first_version_is_kept_and_served_as_it_was(decks):
    sides = [{"text": "gato", "emoji": "🐈"}, {"sound": "miaow"}]
    pairs = [{"id": "a", "sides": sides}, {"id": "b", "sides": [{"text": "sí"}, {"text": "yes"}]}]
    deck = {"version": 1, "name": "Pets", "languages": ["es", ""], "model": "", "pairs": pairs}
    code, _ = run(decks.add(read_upload(packed(deck, {"miaow": SOUND}))))
    sides[1]["sound"] = f"{sha256(SOUND).hexdigest()[:32]}.wav"
    assert run(decks.get(code)) == deck
    assert run(decks.medium(folder_of(code), sides[1]["sound"])) == SOUND
    assert folder_of("abc") == "ba7816bf8f01cfea414140de5dae2223"
    assert refusal(packed(deck | {"version": 2})) == "shared.too_new"


def test_only_the_owner_changes_or_withdraws_a_deck(decks):
    code, key = run(decks.add(upload("First")))
    _, strangers_key = run(decks.add(upload()))
    for wrong in (strangers_key, code, ""):
        with pytest.raises(GoneError):
            run(decks.replace(code, wrong, upload("Defaced")))
        assert not run(decks.withdraw(code, wrong))
    assert run(decks.get(code))["name"] == "First"
    run(decks.replace(code, key, upload("Second \x00")))
    assert run(decks.heading(code)) == {"name": "Second \x00", "pairs": 3}
    assert run(decks.withdraw(code, key))
    assert run(decks.get(code)) is None
    with pytest.raises(GoneError):
        run(decks.replace(code, key, upload()))


def test_a_deck_lasts_a_year_from_its_last_use_and_then_goes_with_its_media(decks, clock, database):
    given = sound_of(10)
    code, _ = run(decks.add(given))
    for _ in range(2):
        clock.now += 360 * DAY
        assert run(decks.get(code)) == given.deck
    clock.now += 367 * DAY
    assert run(decks.get(code)) is None
    assert run(decks.medium(folder_of(code), *given.media)) is None
    run(decks.sweep())
    assert run(database.read(lambda db: db.scalar(select(func.count(tables.deck_media.c.id))))) == 0


def test_a_deck_for_a_room_never_changes_and_lasts_only_as_long_as_it_is_kept(decks, clock):
    (kept, key), (left, _) = (run(decks.add(upload(), brief=True)) for _ in range(2))
    with pytest.raises(GoneError):
        run(decks.replace(kept, key, upload()))
    run(decks.keep(kept, 44 * DAY))
    assert run(decks.get(kept))
    clock.now += 43 * DAY
    assert run(decks.get(kept))
    assert run(decks.get(left)) is None


def test_a_full_store_refuses_more_and_keeps_what_it_had(decks):
    code, key = run(decks.add(sound_of(60_000)))
    with pytest.raises(StorageFullError):
        run(decks.add(sound_of(60_000)))
    run(decks.replace(code, key, kept := sound_of(90_000)))
    with pytest.raises(StorageFullError):
        run(decks.replace(code, key, sound_of(110_000)))
    assert run(decks.medium(folder_of(code), *kept.media)) == SOUND + bytes(90_000)
    run(decks.withdraw(code, key))
    assert run(decks.add(sound_of(60_000)))


def test_a_picture_keeps_its_pixels_upright_and_nothing_else():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "at 12 Elm Street"
    photo = picture(size=(2000, 1000), kind="JPEG", exif=exif) + b"<script>alert(1)</script>"
    [(name, content)] = read_upload(with_medium(photo)).media.items()
    assert name.endswith(".webp")
    assert Image.open(io.BytesIO(content)).size == (512, 1024)
    assert b"Elm" not in content
    assert b"script" not in content


@pytest.mark.parametrize("part", ["picture", "sound"])
@pytest.mark.parametrize(
    "content",
    [b"<svg xmlns='http://www.w3.org/2000/svg' onload='x()'/>", b"<html>", b"", picture()[:50]],
)
def test_a_file_that_is_no_picture_or_sound_is_refused(part, content):
    assert refusal(with_medium(content, part)) == "upload.bad_medium"


def test_a_small_file_that_unpacks_to_a_vast_one_is_refused():
    assert refusal(with_medium(picture(size=(5000, 4000)))) == "upload.too_many_pixels"
    assert refusal(packed(words(), {"x": bytes(10**6)}, zipfile.ZIP_DEFLATED)) == "shared.unfit"


def test_pictures_that_grow_past_the_limit_when_they_are_re_encoded_are_refused(monkeypatch):
    speckles = Image.frombytes("1", (64, 64), random.Random(1).randbytes(512))
    file = io.BytesIO()
    speckles.save(file, "PNG")
    body = with_medium(file.getvalue())
    monkeypatch.setattr(deck_upload, "LARGEST_UPLOAD", len(body))
    assert refusal(body) == "upload.too_large"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
@given(data=st.data())
def test_a_damaged_picture_is_refused_or_comes_out_as_a_picture(kind, data):
    exif = Image.Exif()
    exif[0x0112], exif[0x011A] = 6, 72.0
    damaged = bytearray(picture(size=(8, 6), kind=kind, exif=exif.tobytes()))
    damaged[data.draw(st.integers(0, min(120, len(damaged) - 1)))] = data.draw(st.integers(0, 255))
    with suppress(MessageError), warnings.catch_warnings(action="ignore"):
        [content] = read_upload(with_medium(bytes(damaged))).media.values()
        assert Image.open(io.BytesIO(content)).format == "WEBP"


def test_history_and_unused_files_are_not_kept():
    deck = words()
    deck["pairs"][0]["memory"] = {"due": 1}
    kept = read_upload(packed(deck, {"stowaway.html": b"<html>"}))
    assert kept.media == {}
    assert kept.deck["pairs"][0].keys() == {"id", "sides"}


@given(st.data())
def test_a_damaged_upload_is_refused_or_is_the_same_deck(data):
    whole = with_medium(SOUND, "sound")
    at = data.draw(st.integers(0, len(whole) - 1))
    damaged = whole[:at] + data.draw(st.binary(max_size=4)) + whole[at + 1 :]
    try:
        kept = read_upload(damaged[: data.draw(st.sampled_from([at, None]))])
    except MessageError:
        return
    assert kept == read_upload(whole)
