import json
import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.pages import axe_violations, misfits
from tests.support.player import Player
from tests.support.progress import FIRST_FORMAT
from tests.support.rounds import open_classic, played_until, resume
from tests.support.simon_player import SimonPlayer
from tests.support.solo import Solo

KEY = "matchflip.progress.v1"
UNSAVED = "Progress is not being saved"
BLOCK = """Object.defineProperty(window, "localStorage", {
  configurable: true,
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage["~" + n] = "x".repeat(size); } catch { size /= 2; }
  }
}"""


def open_last_pair(page, site):
    game = played_until(Solo(secrets.token_hex()))
    resume(page, "classic", game.saved)
    page.goto(f"{site.url}/")
    return Player(page).wait_until_ready(), game.twins(7)


def win(page, site):
    player, places = open_last_pair(page, site)
    for place in places:
        player.card(place).click()
    expect(player.stat("wins")).to_be_visible()
    return player


def stored(page):
    return page.evaluate("({ ...localStorage })")


def go_to(page, label):
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name=label, exact=True).click()


def load(page, content, name="progress.json"):
    """Load a file on /scores, and return the message."""
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    page.get_by_label("Load progress").set_input_files(file)
    message = page.locator("[data-transfer]")
    expect(message).to_contain_text(name)
    return message.text_content()


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save progress").click()
    return download.value.path().read_bytes()


def open_scores(page, site):
    """Return once the page is done with storage. Its totals can show before that."""
    page.goto(f"{site.url}/scores")
    chart = page.get_by_role("region", name="Memory in recent rounds")
    expect(chart.or_(page.get_by_text("Your wins will show here."))).to_be_visible()


def test_a_win_counts_once_however_often_the_page_is_reloaded(page, site):
    player = open_classic(page, site)
    player.win()
    score = player.stat("score").text_content()
    for _ in range(2):
        page.reload()
        expect(player.stat("wins")).to_have_text("1")
        expect(player.stat("streak")).to_have_text("1")
    go_to(page, "Scores")
    row = page.get_by_role("region", name="Your top ten").locator("tbody tr")
    expect(row.locator("td").nth(1)).to_have_text(score)
    expect(row.locator("td").nth(2)).to_have_text("8")
    expect(page.locator('[data-lapses="0"]')).to_have_count(1)
    expect(player.stat("wins")).to_have_text("1")
    assert page.console_errors == []


def test_a_page_shows_stored_figures_without_the_engine(page, server):
    open_scores(page, server)
    load(page, FIRST_FORMAT.read_bytes())
    other = page.context.new_page()
    requests = []
    other.on("request", lambda request: requests.append(request.url))
    expect(SimonPlayer(other, server.url).stat("best")).to_have_text("9")
    assert [url for url in requests if "micropython" in url] == []


def test_a_best_is_kept_while_the_engine_cannot_be_downloaded(page, server):
    page.route("**/*.wasm", lambda route: route.abort())
    simon = SimonPlayer(page, server.url)
    simon.start()
    simon.complete(1)
    go_to(page, "Scores")
    expect(page.get_by_text("cannot be shown until there is a connection")).to_be_visible()
    page.unroute("**/*.wasm")
    page.reload()
    expect(simon.stat("best")).to_have_text("1")


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
def test_the_streak_follows_the_players_own_calendar(new_page, file_server, zone):
    page = new_page(timezone_id=zone)

    def set_clock(local):
        page.clock.set_system_time(datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)))

    for local, streak in [("2026-06-01 23:59", "1"), ("2026-06-02 00:01", "2")]:
        set_clock(local)
        expect(win(page, file_server).stat("streak")).to_have_text(streak)
        assert sum(".journal." in key for key in stored(page)) == 1, "An old entry was left"
    for local, streak in [("2026-06-03 23:59", "2"), ("2026-06-04 00:01", "0")]:
        set_clock(local)
        page.goto(f"{file_server.url}/scores")
        expect(page.locator("[data-stat=streak]")).to_have_text(streak)


def test_two_tabs_that_win_at_the_same_time_keep_both_wins(page, file_server):
    tabs = [open_last_pair(tab, file_server) for tab in (page, page.context.new_page())]
    moment = page.evaluate("Date.now()") + 500
    for player, places in tabs:
        player.page.evaluate(
            """([places, moment]) => places.forEach((place) => {
              const card = document.querySelector(`[data-card="${place}"]`);
              setTimeout(() => card.click(), moment - Date.now());
            })""",
            [places, moment],
        )
    for player, _ in tabs:
        expect(player.stat("wins")).to_have_text("2")
    open_scores(page, file_server)
    expect(page.locator("[data-lapses]")).to_have_count(2)


def test_a_win_that_another_tab_writes_over_comes_back(page, file_server):
    win(page, file_server)
    without_it = stored(page)[KEY]
    expect(win(page.context.new_page(), file_server).stat("wins")).to_have_text("2")
    with_it = page.wait_for_function(
        "([key, old]) => localStorage[key] !== old && localStorage[key]", arg=[KEY, without_it]
    ).json_value()
    page.evaluate("([key, old]) => (localStorage[key] = old)", [KEY, without_it])
    page.wait_for_function("([key, text]) => localStorage[key] === text", arg=[KEY, with_it])


@pytest.mark.parametrize(
    "value",
    [
        '{"format": "matchflip-progress", "version": 1, "da',
        "null",
        '{"format": "matchflip-progress", "version": 2, "wins": 500}',
    ],
    ids=["cut short", "null", "newer"],
)
def test_a_damaged_or_newer_value_is_set_aside_and_never_overwritten(page, file_server, value):
    open_scores(page, file_server)
    page.evaluate("([key, value]) => (localStorage[key] = value)", [KEY, value])
    for wins in ["1", "2"]:
        expect(win(page, file_server).stat("wins")).to_have_text(wins)
    assert [text for key, text in stored(page).items() if ".aside." in key] == [value]
    go_to(page, "Scores")
    expect(page.get_by_text("set aside in this browser")).to_be_visible()


def test_with_storage_full_a_game_says_so_and_its_win_is_stored_once_there_is_room(
    page, file_server
):
    open_scores(page, file_server)
    # A summary left here would later be dropped, which makes room to set the value aside.
    page.evaluate(f"localStorage.clear(); localStorage['{KEY}'] = 'damaged'")
    page.evaluate(FILL)
    page.set_viewport_size({"width": 320, "height": 568})
    player = win(page, file_server)
    expect(player.dialog).to_contain_text(UNSAVED)
    assert misfits(page) == []
    assert stored(page)[KEY] == "damaged"

    page.evaluate("localStorage.removeItem('~0')")
    go_to(page, "Scores")
    expect(page.locator("[data-lapses]")).to_have_count(1)
    expect(page.get_by_text(UNSAVED)).to_have_count(0)
    page.reload()
    expect(player.stat("wins")).to_have_text("1")


def test_with_storage_blocked_the_games_play_and_say_so(page, site):
    page.add_init_script(BLOCK)
    expect(win(page, site).dialog).to_contain_text(UNSAVED)
    go_to(page, "Scores")
    expect(page.get_by_text(UNSAVED)).to_be_visible()
    assert [device["wins"] for device in json.loads(save(page))["devices"]] == [1]
    simon = SimonPlayer(page, site.url)
    expect(page.get_by_text(UNSAVED)).to_be_visible()
    simon.start()
    simon.complete(1)
    expect(simon.stat("best")).to_have_text("1")


def test_a_saved_file_merges_into_another_browser_once(new_page, server, file_server):
    phone, laptop = new_page(size=(320, 568)), new_page()
    open_scores(laptop, file_server)
    load(laptop, FIRST_FORMAT.read_bytes())
    file = save(laptop)
    assert file.isascii()
    win(phone, server)
    go_to(phone, "Scores")
    assert load(phone, file, "a.json") == "Loaded a.json, with 7 new wins."
    before = stored(phone)[KEY]
    assert load(phone, file, "b.json") == "Everything in b.json was here already."
    assert stored(phone)[KEY] == before
    expect(phone.locator("[data-stat=wins]")).to_have_text("8")
    expect(phone.get_by_role("region", name="Bests by board")).to_contain_text("Café 🐙 海")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_violations(phone) == []


def test_a_file_gives_the_same_result_however_an_editor_saved_it(page, file_server):
    content = json.loads(FIRST_FORMAT.read_bytes())
    text = json.dumps(content, indent="\t", ensure_ascii=False)
    forms = {
        "bom": text.encode("utf-8-sig"),
        "crlf": text.replace("\n", "\r\n").encode(),
        "notepad": ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
        "utf-16-be": ("\ufeff" + text).encode("utf-16-be"),
        "utf-16-le-unmarked": text.encode("utf-16-le"),
        "utf-16-be-unmarked": text.encode("utf-16-be"),
        "reordered": json.dumps(dict(reversed(content.items())), separators=(",", ":")).encode(),
        "padded-to-1-mb": text.encode().ljust(1024 * 1024),
    }
    open_scores(page, file_server)
    for name, form in forms.items():
        page.evaluate("localStorage.clear()")
        assert load(page, form, name) == f"Loaded {name}, with 7 new wins."
        assert json.loads(stored(page)[KEY]) == {**content, "device": "", "dailies": []}


def test_a_wrong_file_gets_a_message_that_names_the_cause(page, file_server):
    good = FIRST_FORMAT.read_bytes()
    causes = {
        "larger than 1 MB": good.ljust(1024 * 1024 + 1),
        "empty": b"\xef\xbb\xbf\r\n",
        "not text in UTF-8 or UTF-16": b"\x89PNG\r\n\x1a\n",
        "rich text": b"{\\rtf1\\ansi " + good,
        "cut short": good[:-40],
        "not valid JSON at line 2": good.replace(b"{\n", b"{\n// mine\n", 1),
        "not Match Flip progress, which is a JSON file": b"name,score\nAda,900\n",
        "not Match Flip progress": b'{"name": "\\ud83d"}',
        "newer version": good.replace(b'"version": 1', b'"version": 2'),
        "“simon” should be a whole number": good.replace(b'"simon": 9', b'"simon": "9"'),
    }
    open_scores(page, file_server)
    for number, (cause, content) in enumerate(causes.items()):
        assert cause in load(page, content, f"{number}.json")
    assert KEY not in stored(page)


def answer_persistence(page, granted):
    """A headless browser always refuses, so the answer is played."""
    page.add_init_script(
        f"""navigator.storage.persisted = async () => sessionStorage.asked === "true";
        navigator.storage.persist = async () => (sessionStorage.asked = {json.dumps(granted)});"""
    )


def test_a_win_asks_the_browser_to_keep_progress_and_the_page_gives_its_answer(page, file_server):
    answer_persistence(page, granted=True)
    open_scores(page, file_server)
    expect(page.locator("[data-persistence=unasked]")).to_contain_text("can erase your progress")
    win(page, file_server)
    open_scores(page, file_server)
    expect(page.locator("[data-persistence]")).to_contain_text("has agreed to keep")


def test_a_browser_that_would_prompt_is_asked_only_at_a_press(new_page, file_server):
    page = new_page(user_agent="Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0")
    answer_persistence(page, granted=False)
    win(page, file_server)
    go_to(page, "Scores")
    assert page.evaluate("sessionStorage.asked") is None
    page.get_by_role("button", name="Ask this browser to keep it").click()
    expect(page.locator("[data-persistence]")).to_contain_text("has not agreed")


def test_a_practice_round_of_the_daily_is_not_listed_as_the_daily(page, server):
    page.goto(f"{server.url}/daily")
    player = Player(page).wait_until_ready()
    player.turn(0)
    player.button("Restart").click()
    player.button("Give up").click()
    expect(page.get_by_text("· Practice")).to_be_visible()
    Player(page).win()
    expect(player.stat("wins")).to_have_text("1")
    go_to(page, "Scores")
    for table in ("Your top ten", "Bests by board"):
        expect(page.get_by_role("region", name=table).locator("bdi")).to_have_text(["Practice"])
    assert [best["name"] for best in json.loads(stored(page)[KEY])["bests"]] == ["practice"]
