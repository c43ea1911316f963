"""Files as Anki, H5P, spreadsheets and cameras write them."""

import io
import json
import sqlite3
import struct
import wave
import zipfile
import zlib
from xml.sax.saxutils import escape

from PIL import ExifTags, Image

ZSTD_BLOCK = 128 * 1024
OFFICE = "http://schemas.openxmlformats.org"
RELATIONS = f"{OFFICE}/officeDocument/2006/relationships"
SHEETS = f'xmlns="{OFFICE}/spreadsheetml/2006/main"'


def upload(name, data):
    """For `set_input_files`. The type is wrong for all, as nothing may go by it."""
    buffer = data.encode() if isinstance(data, str) else data
    return {"name": name, "mimeType": "text/html", "buffer": buffer}


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return file.getvalue()


def _frame(blocks):
    """A zstd frame of (is a run, size, bytes), which does not state its size."""
    parts = [b"\x28\xb5\x2f\xfd\x00\x58"]
    for at, (is_run, size, data) in enumerate(blocks, 1):
        parts += [((at == len(blocks)) | is_run << 1 | size << 3).to_bytes(3, "little"), data]
    return b"".join(parts)


def zstd(data):
    pieces = [data[at : at + ZSTD_BLOCK] for at in range(0, len(data) or 1, ZSTD_BLOCK)]
    return _frame([(False, len(piece), piece) for piece in pieces])


def zstd_of_zeros(megabytes):
    return _frame([(True, ZSTD_BLOCK, b"\0")] * (8 * megabytes))


def _collection(notes, is_newest):
    decks = list(dict.fromkeys(deck for deck, *_ in notes))
    database = sqlite3.connect(":memory:")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    database.executescript("""
        CREATE TABLE col (models, decks);
        CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);
        CREATE TABLE cards (nid, did, odid);""")
    for number, (deck, *fields) in enumerate(notes):
        database.execute("INSERT INTO notes VALUES (?, 7, ?)", (number, "\x1f".join(fields)))
        database.execute("INSERT INTO cards VALUES (?, ?, 0)", (number, decks.index(deck)))
    if is_newest:
        database.executescript("""
            CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord))
              WITHOUT ROWID;
            CREATE UNIQUE INDEX names ON fields (name, ntid);
            CREATE TABLE decks (id, name COLLATE unicase);
            INSERT INTO fields VALUES (7, 0, 'Front'), (7, 1, 'Back');""")
        paths = [deck.replace("::", "\x1f") for deck in decks]
        database.executemany("INSERT INTO decks VALUES (?, ?)", enumerate(paths))
    else:
        models = {7: {"flds": [{"name": "Front"}, {"name": "Back"}]}}
        named = {number: {"name": deck} for number, deck in enumerate(decks)}
        database.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(models), json.dumps(named)))
    database.commit()
    data = database.serialize()
    database.close()
    return data


def anki(notes, media=None, generation="anki21b"):
    """A note is its deck and its fields. `media` is bytes by name."""
    media, is_newest = media or {}, generation == "anki21b"
    pack = zstd if is_newest else bytes
    if is_newest:
        items = [b"\x0a" + bytes([len(name)]) + name.encode() + b"\x10\x90\x01" for name in media]
        listed = b"".join(b"\x0a" + bytes([len(item)]) + item for item in items)
    else:
        listed = json.dumps(dict(enumerate(media))).encode()
    return zipped(
        {
            "collection.anki2": _collection([("Default", "Please update", "Anki")], False),
            f"collection.{generation}": pack(_collection(notes, is_newest)),
            "media": pack(listed),
            **{str(number): pack(data) for number, data in enumerate(media.values())},
        }
    )


def h5p(cards, files, library="H5P.MemoryGame"):
    return zipped(
        {
            "h5p.json": json.dumps({"title": "Berries", "mainLibrary": library}),
            "content/content.json": json.dumps({"cards": cards}),
            **{f"content/{name}": data for name, data in files.items()},
        }
    )


def workbook(sheets, first_row=1, columns="ABCDEF"):
    """`sheets` is rows by name."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value!r}</v></c>'

    def sheet(rows):
        written = "".join(
            f'<row r="{number}">'
            + "".join(cell(f"{columns[at]}{number}", value) for at, value in enumerate(row))
            + "</row>"
            for number, row in enumerate(rows, first_row)
        )
        return f"<worksheet {SHEETS}><sheetData>{written}</sheetData></worksheet>"

    numbered = list(enumerate(sheets, 1))
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="s{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n, _ in numbered
    )
    return zipped(
        {
            "xl/workbook.xml": f'<workbook {SHEETS} xmlns:r="{RELATIONS}">'
            f"<sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"xl/worksheets/sheet{n}.xml": sheet(sheets[name]) for n, name in numbered},
        }
    )


def photo(orientation=1, colour="blue"):
    """1200 by 1800 as stored, with a red first corner, and with where it was taken."""
    image = Image.new("RGB", (1200, 1800), colour)
    image.paste("red", (0, 0, 300, 300))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    file = io.BytesIO()
    image.save(file, "JPEG", exif=exif)
    return file.getvalue()


def blank_png(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((1 + (side + 7) // 8) * side))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def silence():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 800)
    return file.getvalue()


def refused_files():
    """Each by its name, with words that its refusal holds."""
    whole = anki([("Deck", "a", "b"), ("Deck", "c", "d")])
    return {
        "empty.csv": (b"", "is empty"),
        "blank.csv": (b" ,\r\n,\r\n", "no pairs"),
        "cut.apkg": (whole[: len(whole) // 2], "cut off"),
        "cut.xlsx": (workbook({"A": [["a", "b"]]})[:-30], "cut off"),
        "cut_inside.apkg": (zipped({"collection.anki21b": zstd(bytes(999))[:-9]}), "cut off"),
        "no_database.apkg": (zipped({"collection.anki21": b"x" * 999}), "damaged"),
        "no_notes.apkg": (anki([]), "no cards"),
        "endless.zip": (zipped({str(n): bytes(2**25) for n in range(10)}), "unpacks to over 300"),
        "endless.apkg": (
            zipped({"collection.anki21b": zstd_of_zeros(50_000)}),
            "unpacks to over 300",
        ),
        "far.xlsx": (workbook({"A": [["a"]]}, 1_048_576, ["XFD"]), "too large"),
        "vast.png": (blank_png(8000), "over 50 megapixels"),
        "cut.jpg": (photo()[:100], "not a picture"),
        "phone.heic": (b"\0\0\0\x18ftypheic" + bytes(99), "as a JPEG"),
        "list.pdf": (b"%PDF-1.7\n", "Copy the list"),
        "list.xls": (b"\xd0\xcf\x11\xe0" + bytes(99), "save it as .xlsx"),
        "list.numbers": (zipped({"Index/Document.iwa": b""}), "Export To"),
        "list.docx": (zipped({"word/document.xml": b""}), "Copy the list"),
        "quiz.h5p": (h5p([], {}, "H5P.Quiz"), "not a Memory Game"),
        "drawing.svg": (b"<svg onload='alert(1)'/>", "cannot be read"),
        "noise.txt": (bytes(range(256)) * 9, "cannot be read"),
    }
