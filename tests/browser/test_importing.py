"""Pasted lists, files and photos, from `/decks` to a saved deck."""

import io
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import list_files as files
from tests.support.decks import add_deck, open_library, picture, stored_deck, with_library, words
from tests.support.list_files import upload
from tests.support.pages import axe_violations, cut_text

LIST = "\n".join("\t".join(pair) for pair in words(24))
SCRIPT = "<img src=x onerror=window.ran=1>"
IS_IN_REACH = """(button) => {
  const { left, top, width, height, bottom } = button.getBoundingClientRect();
  return bottom <= innerHeight
    && button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.fixture
def decks(new_page, file_server):
    return open_library(new_page((360, 640), has_touch=True), file_server)


def expect_pairs(page, count):
    page.wait_for_selector(f'[data-import][data-pairs="{count}"][aria-busy=false]')


def choose_file(page, name, data):
    page.get_by_label("Import a file").set_input_files(upload(name, data))


def previewed(page):
    return page.locator("[data-import] [data-pair]").evaluate_all(
        "(pairs) => pairs.map((pair) => [...pair.children].map((side) => side.textContent))"
    )


def save(page, button="Save deck"):
    """The deck that is then open, as it is stored."""
    page.get_by_role("button", name=button).click()
    page.wait_for_url("**deck=*")
    return stored_deck(page, parse_qs(urlsplit(page.url).query)["deck"][0])


def test_a_spreadsheets_list_is_being_played_within_four_taps(new_page, site):
    page = new_page((360, 640), has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    open_library(page, site).evaluate("(text) => navigator.clipboard.writeText(text)", LIST)
    page.get_by_label("Paste a list").tap()
    page.keyboard.press("ControlOrMeta+v")
    expect_pairs(page, 24)
    expect(page.get_by_label("Deck name")).to_have_value("word 1, word 2, word 3")
    for name in ("Save deck", "Play"):
        control = page.locator("main :is(a, button)").get_by_text(name, exact=True).first
        control = control.locator("xpath=ancestor::*[self::a or self::button]")
        assert control.evaluate(IS_IN_REACH)
        control.tap()
    page.wait_for_selector("[data-board][data-ready=true]")
    assert page.console_errors == []


def test_a_list_is_typed_mended_and_saved_by_keyboard(decks):
    decks.get_by_label("Paste a list").focus()
    decks.keyboard.type("sol - sun\nluna\nmar - sea\nsal - salt")
    decks.keyboard.press("Tab")
    decks.keyboard.press("Enter")
    expect_pairs(decks, 3)
    expect(decks.locator("[data-import]")).to_have_attribute("data-skipped", "1")
    for key in ("Tab", "Tab", "ControlOrMeta+a", "S", "Tab", "Enter"):
        decks.keyboard.press(key)
    decks.get_by_label("Paste a list").press("ControlOrMeta+End")
    decks.keyboard.type("\nflor - flower")
    expect_pairs(decks, 4)
    decks.locator("summary", has_text="1 left out").press("Enter")
    expect(decks.locator("[data-skip]")).to_be_visible()
    expect(decks.locator("[data-skip]")).to_have_text("lunaRow 2: One side is empty.")
    assert axe_violations(decks) == []
    decks.get_by_label("Deck name").press("Enter")
    expect(decks.locator("[data-deck]").first).to_have_attribute("data-pairs", "4")
    assert with_library(decks, "(library) => library.listDecks()")[0]["name"] == "S"


def test_saving_straight_after_an_edit_saves_the_edit(decks):
    decks.get_by_label("Paste a list").fill("sol - sun\nmar - sea\nsal - salt")
    expect_pairs(decks, 3)
    decks.get_by_text("Change how it is read").tap()
    decks.get_by_label("Paste a list").press("ControlOrMeta+End")
    decks.keyboard.type("\nflor - flower")
    decks.get_by_label("Deck name").press("Enter")
    expect(decks.locator("[data-deck]").first).to_have_attribute("data-pairs", "4")


def test_a_choice_made_straight_after_an_edit_keeps_the_edit(decks):
    decks.get_by_label("Paste a list").fill("sol - sun\nmar - sea\nsal - salt")
    expect_pairs(decks, 3)
    decks.get_by_text("Change how it is read").tap()
    decks.get_by_label("Paste a list").press("ControlOrMeta+End")
    decks.keyboard.type("\nflor - flower")
    decks.get_by_label("First row").select_option(label="Headings")
    expect(decks.locator("[data-import] [data-pair]").last).to_have_text("florflower")


@pytest.mark.parametrize("generation", ["anki2", "anki21", "anki21b"])
def test_an_anki_package_gives_its_notes_and_media(decks, generation):
    notes = [
        ("Cars::Fast", "<b>Car</b>", 'Auto<br><img src="a%20b.png">[sound:horn.wav]'),
        ("Cars::Slow", "A {{c1::van}} carries", "extra"),
        ("Cars::Slow", "{{c1::image-occlusion:rect:left=.1}}", '<img src="a b.png">'),
        ("Cars::Slow", "Bus", "Omnibus"),
    ]
    media = {"horn.wav": files.silence(), "a b.png": picture("red")[1]}
    choose_file(decks, "cars.apkg", files.anki(notes, media, generation))
    expect_pairs(decks, 3)
    assert previewed(decks) == [["Car", "Auto"], ["A […] carries", "van"], ["Bus", "Omnibus"]]
    deck = save(decks)
    back = deck["pairs"][0]["sides"][1]
    assert (deck["name"], set(deck["media"])) == ("Cars", {back["picture"], back["sound"]})


def test_a_long_anki_package_offers_its_first_5000_pairs_or_a_sub_deck(decks):
    notes = [(f"Big::Part {at // 5000}", *pair) for at, pair in enumerate(words(5003))]
    choose_file(decks, "big.apkg", files.anki(notes))
    expect_pairs(decks, 5000)
    expect(decks.locator("[data-doubt]")).to_contain_text("the first 5,000")
    assert len(previewed(decks)) == 30
    assert decks.get_by_role("button", name="Save deck").evaluate(IS_IN_REACH)
    decks.get_by_label("Sub-deck").select_option(label="\u2068Part 1\u2069 (3)")
    expect_pairs(decks, 3)
    assert save(decks)["name"] == "Part 1"


def test_a_workbooks_sheet_columns_and_first_row_can_be_changed(decks):
    sheets = {
        "Sums": [["Question", "Answer"], ["0.1 + 0.2", 0.1 + 0.2], ["6 x 7", 42], ["1 + 1", 2]],
        "Empty": [],
        "Words": [["ねこ", "cat", "chat"], ["いぬ", "dog", "chien"]],
    }
    choose_file(decks, "Week_3.XLSX", files.workbook(sheets))
    expect_pairs(decks, 3)
    assert previewed(decks)[:2] == [["0.1 + 0.2", "0.3"], ["6 x 7", "42"]]
    decks.get_by_label("First row").select_option(label="A pair")
    expect_pairs(decks, 4)
    decks.get_by_label("Sheet").select_option(label="Words")
    expect_pairs(decks, 2)
    decks.get_by_label("Second side").select_option("2")
    expect(decks.locator("[data-side]").nth(1)).to_have_text("chat")
    assert save(decks)["name"] == "Week 3"


def test_photos_come_out_upright_shrunk_and_without_their_location(decks):
    decks.get_by_label("Add photos").set_input_files(upload("Grandma.jpg", files.photo(6)))
    expect_pairs(decks, 1)
    expect(decks.get_by_role("button", name="Save deck")).to_be_disabled()
    more = {"b.jpg": files.photo(5), "again.jpg": files.photo(6), "c.heic": b"\0\0\0\0ftypheic"}
    decks.get_by_label("Add more photos").set_input_files([upload(*one) for one in more.items()])
    expect_pairs(decks, 2)
    expect(decks.locator("[data-skip]")).to_contain_text(["repeats", "as a JPEG"])
    deck = save(decks)
    assert (deck["name"], deck["pairs"][0]["sides"][0]["description"]) == ("My photos", "Grandma")
    read = """async (library, id) => {
      const blob = await library.readMedium(new URLSearchParams(location.search).get("deck"), id);
      return [...new Uint8Array(await blob.arrayBuffer())];
    }"""
    for pair, corner in zip(deck["pairs"], [(790, 10), (10, 10)], strict=True):
        assert pair["sides"][0] == pair["sides"][1]
        image = Image.open(
            io.BytesIO(bytes(with_library(decks, read, pair["sides"][0]["picture"])))
        )
        assert (image.size, dict(image.getexif())) == ((800, 533), {})
        assert image.getpixel(corner)[0] > 200


def test_nothing_in_a_file_runs_or_is_fetched(decks, file_server):
    requested = []
    decks.on("request", lambda request: requested.append(request.url))
    page = b"<html><script>parent.ran = 1</script>"
    media = {
        "a.svg": b'<svg xmlns="http://www.w3.org/2000/svg" onload="parent.ran = 1"/>',
        "b.png": page,
        "c.mp3": page,
        "red.png": picture("red")[1],
        "blue.png": picture("blue")[1],
    }
    paths = [*media, f"{file_server.url}/never.png"]
    cards = [{"image": {"path": path}, "imageAlt": SCRIPT} for path in paths]
    cards.append({"audio": [{"path": "c.mp3"}]})
    choose_file(decks, "berries.h5p", files.h5p(cards, media))
    expect_pairs(decks, 2)
    expect(decks.locator("[data-import]")).to_have_attribute("data-skipped", "5")
    expect(decks.locator("[data-side] img").first).to_have_attribute("alt", SCRIPT)
    decks.get_by_label("Discard this preview").click()
    choose_file(decks, f"{SCRIPT}.csv", f"{SCRIPT},=1+1\nb,{file_server.url}/never.png\n{SCRIPT},")
    expect_pairs(decks, 2)
    assert previewed(decks)[0] == [SCRIPT, "=1+1"]
    assert save(decks)["name"] == SCRIPT
    assert decks.evaluate("window.ran") is None
    assert [url for url in requested if url.endswith(("never.png", "/x"))] == []


def test_a_file_that_cannot_be_read_is_told_why_and_harms_nothing(decks, tmp_path):
    kept = add_deck(decks, words(3))
    before = stored_deck(decks, kept)
    refusal = decks.locator("[data-import-problem]")
    for name, (data, words_) in files.refused_files().items():
        choose_file(decks, name, data)
        assert words_ in refusal.filter(has_text=name).inner_text(), name
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(101 * 2**20)
    decks.get_by_label("Import a file").set_input_files(huge.name)
    expect(refusal).to_contain_text("over 100 MB")
    assert stored_deck(decks, kept) == before
    assert len(with_library(decks, "(library) => library.listDecks()")) == 1


def test_cancel_ends_a_reading_and_its_worker(decks):
    decks.context.route("**/*sql-wasm*", lambda route: None)
    with decks.expect_worker() as started:
        choose_file(decks, "slow.apkg", files.anki([("A", "a", "b")]))
    expect(decks.get_by_role("progressbar")).to_be_visible()
    with started.value.expect_event("close"):
        decks.get_by_role("button", name="Cancel").tap()
    expect(decks.locator("[data-import], [role=progressbar]")).to_have_count(0)


def test_a_dropped_file_can_update_its_namesake_and_keep_the_history(decks):
    memory = {"due": 5, "stage": 1, "difficulty": 3}
    known = {"sides": [{"text": "sol"}, {"text": "sun"}], "memory": memory}
    add_deck(decks, [known, ("mar", "see")], name="Week 3")
    dropped = decks.evaluate_handle("""() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["sol;sun\\nmar;sea\\nsal;salt"], "week 3.csv"));
      return transfer;
    }""")
    decks.dispatch_event("h1", "dragover", {"dataTransfer": dropped})
    expect(decks.get_by_text("Drop it here")).to_be_visible()
    decks.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect_pairs(decks, 3)
    deck = save(decks, "Update that deck")
    assert [pair.get("memory") for pair in deck["pairs"]] == [memory, None, None]
    assert len(with_library(decks, "(library) => library.listDecks()")) == 1


def test_a_deck_that_a_full_store_refuses_stays_and_can_be_exported(decks, file_server):
    decks.get_by_label("Paste a list").fill(LIST)
    expect_pairs(decks, 24)
    decks.evaluate("""() => {
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    decks.get_by_role("button", name="Save deck").tap()
    expect(decks.locator("[data-import] [role=alert]")).to_contain_text("full")
    with decks.expect_download() as download:
        decks.get_by_role("button", name="Export").tap()
    open_library(decks, file_server)
    decks.get_by_label("Import a file").set_input_files(download.value.path())
    expect_pairs(decks, 24)
    assert len(save(decks)["pairs"]) == 24


def test_files_of_each_kind_are_imported_offline(new_page, file_server):
    page = open_library(new_page(offline_cache=True), file_server)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    page.wait_for_selector("html[data-live]", state="attached")
    notes = [("A", "a", '<img src="a.png">'), ("A", "c", "d")]
    kinds = {"a.csv": "a,b\nc,d", "a.apkg": files.anki(notes, {"a.png": picture("red")[1]})}
    for name, data in kinds.items():
        choose_file(page, name, data)
        expect_pairs(page, 2)
        page.get_by_label("Discard this preview").click()


def test_the_preview_holds_large_text(large_text, server):
    choose_file(open_library(large_text, server), "a.csv", f"Bicho\tThing\n{LIST}\nalone")
    expect_pairs(large_text, 24)
    assert large_text.get_by_role("button", name="Save deck").evaluate(IS_IN_REACH)
    assert cut_text(large_text) == []
