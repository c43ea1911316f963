"""What version 1 stored and exported must always open. Its fixtures are never made again."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.decks import cell, open_library, stored_deck, wait_until_saved

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = json.loads((FIXTURES / "decks-1.json").read_text(encoding="utf-8"))
# With no script of the product's, as these may have changed since.
RESTORE = """({ name, version, stores }) => new Promise((resolve) => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [kind, { keyPath, indexes, records }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(kind, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const record of records) {
        record.bytes &&= Uint8Array.from(atob(record.bytes), (one) => one.charCodeAt(0)).buffer;
        store.put(record);
      }
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def from_the_store(page, site):
    page.goto(f"{site.url}/icons/icon.svg")
    page.evaluate(RESTORE, STORED)
    open_library(page, site)
    page.get_by_role("link", name="Animales").click()


def from_its_file(page, site):
    open_library(page, site)
    page.get_by_label("Import a file").set_input_files(FIXTURES / "deck-1.matchflip")
    page.get_by_role("button", name="Save deck").click()


@pytest.mark.parametrize("arrive", [from_the_store, from_its_file])
def test_a_deck_of_version_1_opens_whole_and_can_be_edited_and_practised(page, file_server, arrive):
    pairs = sorted(STORED["stores"]["pairs"]["records"], key=lambda pair: pair["order"])
    page.clock.set_system_time((pairs[0]["memory"]["last"] + 30) * 86_400)
    arrive(page, file_server)
    expect(page.get_by_label("Deck name")).to_have_value("Animales")
    expect(cell(page, 8, 0)).to_have_value("half")
    expect(page.get_by_label("First cards")).to_have_value("es")
    expect(page.get_by_text("An AI model (a-model)")).to_be_visible()
    expect(page.locator("[data-pair] img")).to_have_js_property("naturalWidth", 8)
    expect(page.locator("[data-practice] dd")).to_have_text(["0", "6", "1", "6"])
    expect(page.locator("[data-hardest]")).to_contain_text("pez")
    deck = stored_deck(page, page.locator("[data-deck]").get_attribute("data-deck"))
    assert [(pair["sides"], pair.get("memory")) for pair in deck["pairs"]] == [
        (pair["sides"], pair.get("memory")) for pair in pairs
    ]
    assert sorted(deck["media"]) == [one["id"] for one in STORED["stores"]["media"]["records"]]

    cell(page, 8, 1).fill("mitad")
    wait_until_saved(page)
    expect(page.locator("[data-deck]")).to_have_attribute("data-pairs", "8")
    page.get_by_role("link", name="Practice", exact=True).click()
    expect(page.locator("[data-board][data-ready=true]")).to_contain_text("pez")
    assert page.console_errors == []
