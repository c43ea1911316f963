"""Decks put into a page's library, and read from it, by the product's own script."""

import base64
import functools
import hashlib
import io
import os
import subprocess

from PIL import Image

from matchflip_app.bridge.packages import INDEXED_DB
from matchflip_app.hosting.bun import find_bun
from matchflip_app.rules.decks.deck import MEDIA_TYPES
from tests.support.npm import ROOT, npm_package


@functools.cache
def _library_script():
    bundle = subprocess.run(
        [find_bun(), "build", "--format=cjs", ROOT / "assets/decks/library.js"],
        env={**os.environ, "NODE_PATH": str(npm_package(INDEXED_DB).parent)},
        check=True,
        capture_output=True,
        encoding="utf-8",
    ).stdout
    return f"(() => {{ const module = {{}};\n{bundle}\nreturn module.exports; }})()"


def with_library(page, function, argument=None):
    """Run `function(library, argument)`, given as JavaScript, in a page of the site."""
    return page.evaluate(f"(argument) => ({function})({_library_script()}, argument)", argument)


def words(count):
    return [(f"word {number}", f"answer {number}") for number in range(1, count + 1)]


def picture(colour, size=(96, 96)):
    """A plain PNG's id and bytes."""
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return medium(file.getvalue(), "png")


def medium(data, extension):
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{extension}", data


def draft(pairs, name="Words", media=(), **fields):
    """A pair is two texts or `Side`s, or a dict with `sides`. `media` is ids with their bytes."""

    def as_pair(pair):
        if isinstance(pair, dict):
            return pair
        return {"sides": [{"text": side} if isinstance(side, str) else side for side in pair]}

    files = [
        [id_, MEDIA_TYPES[id_.partition(".")[2]], base64.b64encode(data).decode()]
        for id_, data in dict(media).items()
    ]
    return {"name": name, "pairs": [as_pair(pair) for pair in pairs], "media": files, **fields}


def add_deck(page, pairs, name="Words", **fields):
    """Save a `draft` in the library of a page that is on the site, and return its id."""
    save = """(library, draft) => library.createDeck({
      ...draft,
      media: draft.media.map(([id, type, digits]) => [
        id, new Blob([Uint8Array.from(atob(digits), (one) => one.charCodeAt(0))], { type }),
      ]),
    })"""
    return with_library(page, save, draft(pairs, name, **fields))


def stored_deck(page, deck_id):
    """The deck as a draft, half-filled pairs too, whose `media` has each id's size."""
    read = """async (library, id) => {
      const draft = await library.readDraft(id, { unfinished: true });
      const sizes = draft && [...draft.media].map(([name, blob]) => [name, blob.size]);
      return draft && { ...draft, media: Object.fromEntries(sizes) };
    }"""
    return with_library(page, read, deck_id)


def open_library(page, site):
    page.goto(f"{site.url}/decks")
    page.wait_for_selector("html[data-live]", state="attached")
    return page


def open_deck(page, site, pairs, name="Words", **fields):
    """Save a `draft`, open its page, and return its id."""
    open_library(page, site)
    deck_id = add_deck(page, pairs, name, **fields)
    page.locator(f'[data-deck="{deck_id}"]').get_by_role("link", name=name, exact=True).click()
    page.wait_for_selector("[data-editor]")
    return deck_id


def cell(page, number, side):
    """The editor's field for a `side`, 0 or 1, of the pair with this number."""
    return page.get_by_label(f"Pair {number:,}, {('first', 'second')[side]} card", exact=True)


def wait_until_saved(page):
    page.wait_for_selector("[data-saving=saved]")


def texts_of(deck):
    return [tuple(side.get("text", "") for side in pair["sides"]) for pair in deck["pairs"]]
