"""The library: the first deck, tiles, the ways on, themes, files and paper."""

import csv
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.decks import (
    add_deck,
    cell,
    open_deck,
    open_library,
    picture,
    stored_deck,
    texts_of,
    wait_until_saved,
    words,
)
from tests.support.pages import axe_violations
from tests.support.servers import FileServer, Server
from tests.support.theme_player import ThemePlayer

MARKUP = "<img src=x onerror=alert(1)>"
AWKWARD = [
    (MARKUP, "<script>alert(1)</script>"),
    ("=1+1", "+34 600"),
    ("-ing", "@home"),
    ("'=quoted", "'tis"),
    ('say "hi", twice; or =not', "שלום"),
]
OVERFLOWING = """() => [...document.querySelectorAll("[data-sheet] b")].filter((text) => {
  const [inner, card] = [text, text.parentElement].map((one) => one.getBoundingClientRect());
  return inner.width > card.width || inner.height > card.height;
}).map((text) => text.textContent)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def download(page, name, folder):
    with page.expect_download() as started:
        button(page, name).click()
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    return file


def save_preview(page):
    button(page, "Save deck").click()
    page.wait_for_selector("[data-editor]")
    return stored_deck(page, page.locator("[data-deck]").get_attribute("data-deck"))


def imported(page, site, file):
    open_library(page, site)
    page.get_by_label("Import a file").set_input_files(file)
    return save_preview(page)


def lay_out_for_print(page):
    page.evaluate("window.print = () => { window.printed = true }; window.printed = false")
    button(page, "Print").click()
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")


def test_a_pasted_list_is_played_within_four_taps_with_no_scrolling(new_page, site):
    page = new_page((360, 640), has_touch=True)
    open_library(page, site)

    def tap(control):
        expect(control).to_be_in_viewport(ratio=1)
        control.tap()

    tap(page.get_by_label("Paste a list"))
    # The second tap is on the phone's own "Paste".
    page.keyboard.insert_text("\n".join(map("\t".join, words(24))))
    tap(button(page, "Save deck"))
    expect(page.locator("[data-deck]")).to_have_attribute("data-pairs", "24")
    tap(link(page, "Play"))
    page.wait_for_selector("[data-board][data-ready=true]")

    page.go_back()
    expect(cell(page, 24, 1)).to_have_value("answer 24")
    page.go_back()
    expect(page.locator("li[data-deck]")).to_have_attribute("data-pairs", "24")
    assert page.console_errors == []


def test_tiles_show_what_is_due_and_a_deleted_deck_comes_back_whole(page, file_server):
    open_library(page, file_server)
    memory = {"due": 1, "stage": "known", "difficulty": 5}
    pairs = [
        {"sides": [{"text": "perro"}, {"text": "dog"}], "memory": memory},
        *words(2),
        ("x", ""),
    ]
    deck_id = add_deck(page, pairs, "Pets", model="a-model")
    before = stored_deck(page, deck_id)
    tile = page.locator("[data-deck]")
    expect(tile).to_have_attribute("data-pairs", "3")
    expect(tile).to_have_attribute("data-due", "1")
    expect(tile).to_contain_text(re.compile("3 pairs.*1 due.*Drafted by AI.*perro.*dog"))
    assert axe_violations(page) == []

    link(page, "Pets").click()
    expect(page.get_by_text("An AI model (a-model) drafted this deck")).to_be_visible()
    expect(page.get_by_text("may erase your decks")).to_be_visible()
    expect(page.locator("[data-practice] dd")).to_have_text(["1", "0", "2", "1"])
    expect(link(page, "Practice")).to_have_accessible_description("1 due")
    assert axe_violations(page) == []
    button(page, "Delete deck").click()
    expect(button(page, "Undo")).to_be_in_viewport()
    expect(tile).to_have_count(0)
    assert stored_deck(page, deck_id) is None
    assert axe_violations(page) == []
    button(page, "Undo").click()
    expect(cell(page, 1, 0)).to_have_value("perro")
    assert stored_deck(page, deck_id) == before


def test_a_decks_page_leads_to_every_way_to_play_that_its_edition_has(page, site):
    open_deck(page, site, words(8), "Pets")
    has_server = isinstance(site, Server)
    arrivals = {
        "Match": page.locator("[data-way=match] [data-ready=true]"),
        "Practice": page.locator("[data-way=practice] [data-ready=true]"),
        "Together": page.get_by_text("With your deck"),
    }
    expect(link(page, "Race")).to_have_count(int(has_server))
    if has_server:
        arrivals["Race"] = page.get_by_label("Pairs to race on")
    for name, arrival in arrivals.items():
        link(page, name).click()
        expect(arrival).to_be_visible()
        page.go_back()
    button(page, "Share deck").click()
    page.wait_for_selector(f"[data-sharing={'asking' if has_server else 'in_link'}]")
    assert page.console_errors == []


def test_in_a_long_library_a_new_deck_is_one_tap_away(new_page, file_server):
    page = new_page((360, 640))
    open_library(page, file_server)
    for number in range(7):
        add_deck(page, words(2), f"Week {number}")
    expect(page.get_by_role("heading", name="7 decks")).to_be_visible()
    expect(page.get_by_label("Paste a list")).not_to_be_in_viewport()
    assert axe_violations(page) == []
    button(page, "New deck").click()
    expect(page.get_by_label("Paste a list")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Tab")
    expect(page.get_by_label("Paste a list")).to_be_focused()


def test_a_theme_becomes_a_deck_and_only_the_chosen_language_is_fetched(page, file_server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    ThemePlayer(page, file_server.url).create("🐶 🍎", "Easy")
    link(page, "Make it a deck").click()
    page.get_by_label("Pair each emoji with").select_option("es")
    assert axe_violations(page) == []
    button(page, "Make deck").click()
    deck = save_preview(page)
    assert deck["languages"] == ["", "es"]
    assert {("", "manzana roja"), ("", "cara de perro")} < set(texts_of(deck))
    assert set(re.findall(r"emoji_names\.(\w+)-", " ".join(fetched))) == {"es"}

    page.go_back()
    button(page, "From a theme").click()
    page.get_by_label("Theme", exact=True).fill("qzxqzxqzx")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No emoji were found")).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_label("Theme", exact=True).fill("fruit")
    page.keyboard.press("Enter")
    expect(page.locator("[data-import]")).to_have_attribute("data-pairs", "12")


def test_an_exported_deck_imports_elsewhere_with_its_media_and_history(
    new_page, file_server, tmp_path
):
    page, red = new_page(), picture("red")
    memory = {"due": 20_000, "stage": "known", "difficulty": 5.25}
    pictured = {"sides": [{"picture": red[0], "description": MARKUP}, {"emoji": "🟥"}]}
    pairs = [{**pictured, "memory": memory}, *AWKWARD, ("half", "")]
    deck_id = open_deck(page, file_server, pairs, MARKUP, media=[red], languages=["es", "he"])
    file = download(page, "Export", tmp_path)
    assert file.name == "img src=x onerror=alert(1).matchflip"
    elsewhere = new_page()
    assert imported(elsewhere, file_server, file) == stored_deck(page, deck_id)
    (tmp_path / "again").mkdir()
    again = zipfile.ZipFile(download(elsewhere, "Export", tmp_path / "again"))
    assert again.read(f"media/{red[0]}") == red[1]


def test_markup_and_formulas_stay_text_on_the_page_on_paper_and_in_the_csv(
    new_page, file_server, tmp_path
):
    page = new_page()
    page.on("dialog", lambda dialog: pytest.fail(dialog.message))
    open_deck(page, file_server, AWKWARD, MARKUP)
    expect(cell(page, 1, 0)).to_have_value(MARKUP)
    file = download(page, "Save as CSV", tmp_path)
    cells = [cell for row in csv.reader(file.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert texts_of(imported(new_page(), file_server, file)) == AWKWARD

    lay_out_for_print(page)
    assert page.locator("[data-sheet] b").all_inner_texts() == [*sum(AWKWARD, ())]
    expect(page.locator("[data-sheet] p")).to_have_text(MARKUP)
    expect(page.locator("main img, main script, [data-sheet] img")).to_have_count(0)


@pytest.mark.parametrize(
    ("pairs", "sheets"),
    [(words(21), 3), ([("Why is it so? " * 21, "W" * 40), ("語" * 300, "a\n" * 12), *words(8)], 2)],
    ids=["short", "long"],
)
def test_cards_are_printed_whole_on_as_few_sheets_of_a4_as_of_letter(
    page, file_server, pairs, sheets
):
    open_deck(page, file_server, pairs)
    lay_out_for_print(page)
    expect(page.locator("[data-editor]")).to_be_hidden()
    assert page.evaluate(OVERFLOWING) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets


def test_after_one_visit_a_deck_is_made_edited_and_exported_offline(new_page, tmp_path):
    page = new_page(offline_cache=True)
    with FileServer() as site:
        page.goto(f"{site.url}/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    open_library(page, site)
    button(page, "From a theme").click()
    page.get_by_label("Theme", exact=True).fill("fruit")
    page.get_by_label("Pair each emoji with").select_option("tr")
    button(page, "Make deck").click()
    save_preview(page)
    cell(page, 1, 1).fill("elma")
    wait_until_saved(page)
    page.reload()
    assert "elma" in download(page, "Save as CSV", tmp_path).read_text("utf-8")
    assert download(page, "Export", tmp_path).stat().st_size > 0
