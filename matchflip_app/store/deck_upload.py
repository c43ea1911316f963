"""An upload's bytes, made into a deck that is safe to keep and to serve.

An upload is an uncompressed ZIP of `deck.json` and each medium under its id.
"""

import io
import json
import re
import struct
from dataclasses import dataclass
from hashlib import sha256
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from ..rules.decks.deck import Deck
from ..rules.decks.incoming import UNFIT, check_deck
from ..rules.messages import MessageError, message

__all__ = ["LARGEST_UPLOAD", "MEGABYTE", "TOO_LARGE", "Upload", "read_upload"]

MEGABYTE = 1_000_000
LARGEST_UPLOAD = 20 * MEGABYTE
LONGEST_SIDE = 1024
# A few bytes can stand for a vast blank picture, and it is pixels that take the time.
MOST_PIXELS, MOST_PIXELS_IN_ALL = 4096 * 4096, 600_000_000
PICTURE_FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
BAD_PIXELS_OR_TAGS = (OSError, SyntaxError, TypeError, ValueError, struct.error)

# How each kind of sound starts.
SOUNDS = {
    "wav": rb"RIFF....WAVE",
    "ogg": rb"OggS",
    "flac": rb"fLaC",
    "webm": rb"\x1a\x45\xdf\xa3",
    "m4a": rb"....ftyp",
    "aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "mp3": rb"ID3|\x00*\xff[\xe0-\xff]",
}

TOO_LARGE = message("upload.too_large", megabytes=LARGEST_UPLOAD // MEGABYTE)
BAD_MEDIUM = message("upload.bad_medium")


@dataclass(frozen=True)
class Upload:
    deck: Deck
    media: dict[str, bytes]


def read_upload(body: bytes) -> Upload:
    """Raises `MessageError`. Pictures take a while, so this is work for a thread."""
    files = _files(body)
    try:
        deck = check_deck(json.loads(files["deck.json"]))
    except (KeyError, ValueError, RecursionError):
        raise MessageError(UNFIT) from None
    media = _Media(files)
    for side in (side for pair in deck["pairs"] for side in pair["sides"]):
        for part in ("picture", "sound"):
            if name := side.get(part):
                side[part] = media.admit(part, name)
    return Upload(deck, media.kept)


def _files(body: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(io.BytesIO(body)) as archive:
            entries = archive.infolist()
            # Entries that overlap would add up to more than was sent.
            is_plain = sum(entry.compress_size for entry in entries) <= len(body)
            if not is_plain or any(entry.compress_type != ZIP_STORED for entry in entries):
                raise MessageError(UNFIT)
            return {entry.filename: archive.read(entry) for entry in entries}
    except (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError):
        raise MessageError(UNFIT) from None


class _Media:
    """Only what a pair uses is kept, under an id that follows from its new bytes."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.kept: dict[str, bytes] = {}
        self._files = files
        self._ids: dict[tuple[str, str], str] = {}
        self._pixels = self._bytes = 0

    def admit(self, part: str, name: str) -> str:
        if (part, name) not in self._ids:
            given = self._files.get(name, b"")
            content, kind = self._picture(given) if part == "picture" else _sound(given)
            self._bytes += len(content)
            if self._bytes > LARGEST_UPLOAD:
                raise MessageError(TOO_LARGE)
            medium = f"{sha256(content).hexdigest()[:32]}.{kind}"
            self._ids[part, name], self.kept[medium] = medium, content
        return self._ids[part, name]

    def _picture(self, given: bytes) -> tuple[bytes, str]:
        """Only pixels get through, whatever else the file held."""
        from PIL import Image, ImageOps

        try:
            with Image.open(io.BytesIO(given), formats=PICTURE_FORMATS) as image:
                self._pixels += image.width * image.height
                if image.width * image.height > MOST_PIXELS or self._pixels > MOST_PIXELS_IN_ALL:
                    raise MessageError(message("upload.too_many_pixels"))
                mode = "RGBA" if image.has_transparency_data else "RGB"
                upright = ImageOps.exif_transpose(image).convert(mode)
        except (*BAD_PIXELS_OR_TAGS, Image.DecompressionBombError):
            raise MessageError(BAD_MEDIUM) from None
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright.info = {}
        encoded = io.BytesIO()
        upright.save(encoded, "WEBP", quality=82, method=1)
        return encoded.getvalue(), "webp"


def _sound(given: bytes) -> tuple[bytes, str]:
    for kind, start in SOUNDS.items():
        if re.match(start, given, re.DOTALL):
            return given, kind
    raise MessageError(BAD_MEDIUM)
