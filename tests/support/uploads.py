"""Uploads as a browser sends them."""

import io
import json
import zipfile
from html.parser import HTMLParser

import httpx2
from PIL import Image

SOUND = b"RIFF\x24\x00\x00\x00WAVEfmt "


def picture(colour="red", size=(40, 30), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def words(name="Animals", count=3):
    pairs = [{"sides": [{"text": f"perro {n}"}, {"text": f"dog {n}"}]} for n in range(count)]
    return {"name": name, "pairs": pairs}


def packed(deck, media=None, compression=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        archive.writestr("deck.json", json.dumps(deck))
        for name, content in (media or {}).items():
            archive.writestr(name, content)
    return file.getvalue()


def with_medium(content, part="picture"):
    deck = words()
    deck["pairs"][0]["sides"][0][part] = "medium"
    return packed(deck, {"medium": content})


def client(server, **headers):
    return httpx2.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False)


def preview_of(web, link):
    """What a chat app reads of a link, and the `target` that a browser is sent to."""
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            given = dict(attributes)
            if "property" in given:
                found[given["property"]] = given["content"]
            elif tag == "a":
                found["target"] = given["href"]

    Reader().feed(web.get(link).text)
    return found
