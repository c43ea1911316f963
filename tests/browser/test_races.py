import csv
import io
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from matchflip_app.states.rooms import RoomState
from tests.support.decks import add_deck, picture, stored_deck
from tests.support.pages import SCREENS, axe_violations, cut_text, misfits
from tests.support.player import Player
from tests.support.races import Racer, twins_in
from tests.support.sockets import Tab

SPANISH = {"perro": "dog", "gato": "cat", "casa": "house", "niño": "child"}
ROWS = """(rows) => rows.map((row) =>
  [row.querySelector("bdi").textContent, row.dataset.pairs, row.dataset.place ?? ""])"""
UNSEEN = """(rows) => rows.filter((row) => {
  const { top, bottom, height } = row.getBoundingClientRect();
  const list = row.parentElement.getBoundingClientRect(), name = row.querySelector("bdi");
  const isInside = top >= list.top - 1 && bottom <= Math.min(list.bottom, innerHeight) + 1;
  return !isInside || height < 30 || name.scrollWidth > name.clientWidth;
}).map((row) => row.textContent)"""


class Pupil(Player):
    def __init__(self, page):
        super().__init__(page, press="tap")

    def join(self, site, code, nickname):
        self.page.goto(f"{site.url}/join")
        self.page.get_by_label("Code", exact=True).fill(code.lower())
        self.page.get_by_label("Nickname").fill(nickname)
        self.button("Join").tap()
        return self

    def choose(self, *texts):
        for text in texts:
            self.wait_until_ready().button(text).tap()

    def find(self, *questions):
        for question in questions:
            self.choose(question, SPANISH[question])

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()


def phone(new_page):
    return Pupil(new_page((320, 568), has_touch=True))


def create(host):
    host.button("Create race").click()
    return host.page.locator("[data-race-code]").inner_text()


def racer_row(host, name):
    return host.page.locator("[data-racer]").filter(has_text=name)


def test_a_class_races_a_pasted_deck_and_the_standings_report_and_file_agree(new_page, server):
    host = Player(new_page((1920, 1080)))
    page = host.page
    page.goto(f"{server.url}/decks")
    page.get_by_label("Paste a list").focus()
    page.keyboard.insert_text("\n".join(f"{one}\t{other}" for one, other in SPANISH.items()))
    page.get_by_label("Deck name").fill("Spanish")
    host.button("Save deck").click()
    page.get_by_role("main").get_by_role("link", name="Race").click()
    expect(page.get_by_role("heading", name="Spanish")).to_be_visible()
    code = create(host)

    names = ["Zoë", "=1+1", "Pest"]
    zoe, formula, pest = (phone(new_page).join(server, code, name) for name in names)
    expect(page.locator("[data-racer]")).to_have_count(3)
    host.button("Start").click()
    pest.choose("perro", "house")
    racer_row(host, "Pest").get_by_role("button", name="Remove").click()
    pest.sees("The host has removed you from that race.")

    zoe.choose("perro", "cat")
    zoe.find(*SPANISH)
    zoe.sees("1st so far")
    expect(zoe.page.locator("[data-own-miss]")).to_have_text(["perro=dog"])

    formula.choose("perro", "cat", "casa", "child")
    formula.find("gato")
    expect(racer_row(host, "=1+1")).to_have_attribute("data-pairs", "1")
    layout = formula.page.locator("[data-card]").all_text_contents()
    formula.page.reload()
    page.reload()
    formula.wait_until_ready()
    assert formula.page.locator("[data-card]").all_text_contents() == layout
    expect(formula.stat("misses")).to_have_text("2")
    expect(racer_row(host, "Zoë")).to_have_attribute("data-place", "1")
    assert not re.search(rf"\b({'|'.join(SPANISH)})\b", page.content())

    late = phone(new_page).join(server, code, "Late")
    late.wait_until_ready()
    formula.find("perro", "casa", "niño")
    late.find(*SPANISH)
    expect(page.locator("[data-podium] > li")).to_have_count(3)

    seconds = {}
    for name, pupil in {"Zoë": zoe, "=1+1": formula, "Late": late}.items():
        pupil.sees("of 3")
        seconds[name] = float(pupil.stat("time").inner_text().removesuffix("s"))
    places = {one: str(1 + sum(t < seconds[one] for t in seconds.values())) for one in seconds}
    standings = page.locator("[data-racer]").evaluate_all(ROWS)
    assert sorted(standings) == sorted([name, "4", place] for name, place in places.items())
    assert [row[2] for row in standings] == sorted(places.values())
    late.sees(re.compile(f"^{places['Late']}.. of 3"))

    missed = page.locator("[data-missed]")
    expect(missed).to_have_text([re.compile("perro=dog.*2 chose cat"), re.compile("1 chose child")])
    assert missed.evaluate_all("(all) => all.map((one) => one.dataset.count)") == ["2", "1"]
    assert axe_violations(page) == []
    with page.expect_download() as download:
        host.button("Download results").click()
    content = download.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    told = {
        row["Name"]: (row["Place"], row["Pairs found"], float(row["Seconds"]), row["Misses"])
        for row in rows
    }
    assert told == {
        cell: (places[name], "4", seconds[name], misses)
        for cell, name, misses in [
            ("Zoë", "Zoë", "1"),
            ("'=1+1", "=1+1", "2"),
            ("Late", "Late", "0"),
        ]
    }

    late.page.goto(f"{server.url}/join")
    expect(late.page.locator("[data-my-race]")).to_contain_text("You came")

    for player, button, kept in [(host, "Practise these", 2), (zoe, "Keep this deck", 4)]:
        player.button(button).click()
        player.page.wait_for_url(re.compile(r"/decks/?\?deck="))
        deck = stored_deck(player.page, player.page.url.rpartition("=")[2])
        pairs = {pair["sides"][0]["text"]: pair["sides"][1]["text"] for pair in deck["pairs"]}
        assert len(pairs) == kept
        assert {"perro": "dog", "casa": "house"}.items() <= pairs.items() <= SPANISH.items()


def test_homework_with_pictures_fits_each_screen_and_is_one_round_in_two_tabs(new_page, server):
    host = Player(new_page())
    host.page.goto(f"{server.url}/race")
    media = [picture(colour) for colour in ("red", "blue", "green")]
    pairs = [
        [{"picture": id_, "description": f"Dot {at}"}] * 2 for at, (id_, _) in enumerate(media)
    ]
    host.page.goto(f"{server.url}/race?deck={add_deck(host.page, pairs, media=media)}")
    host.page.get_by_label("Pairs to race on").select_option("2")
    for label in ("Play", "Open", "Give out names"):
        host.page.get_by_label(label, exact=True).check()
    code = create(host)
    expect(host.page.get_by_text("Closes in 7 days")).to_be_visible()

    pupil = phone(new_page)

    def check_screen():
        for width, height in SCREENS:
            pupil.page.set_viewport_size({"width": width, "height": height})
            assert misfits(pupil.page) == [], f"{width}×{height}"
        assert axe_violations(pupil.page) == []

    pupil.page.goto(f"{server.url}/join?code={code}")
    pupil.sees("You will be given a name.")
    pupil.button("Join").tap()
    name = pupil.page.locator("[data-own-name]").inner_text()
    check_screen()
    pupil.button("Start").tap()
    pupil.wait_until_ready()
    check_screen()
    first = pupil.turn(0)
    other = Pupil(pupil.page.context.new_page())
    other.page.goto(f"{server.url}/join?code={code}")
    expect(other.card(0).locator("img")).to_have_attribute("alt", first)
    other.page.close()
    pupil.turn(1)
    pupil.wait_until_settled()
    while pupil.places("down"):
        pupil.move()
    pupil.sees("1st so far")
    expect(racer_row(host, name)).to_have_attribute("data-place", "1")

    host.button("Report").click()
    host.button("Delete race").click()
    host.dialog.get_by_role("button", name="Delete race").click()
    pupil.sees("That race has been deleted.")
    expect(host.button("Create race")).to_be_visible()


def test_the_projector_shows_all_of_35_and_the_host_can_hide_end_and_race_again(new_page, server):
    host = Player(new_page((1920, 1080)))
    page, rows = host.page, host.page.locator("[data-racer]")
    page.goto(f"{server.url}/race")
    page.get_by_label("Match", exact=True).check()
    code = create(host)
    with ExitStack() as tabs:
        racers = [tabs.enter_context(Racer(server.url)) for _ in range(35)]
        for number, racer in enumerate(racers):
            racer.join(code, f"Maximilian {number}")
        expect(rows).to_have_count(35)
        assert axe_violations(page) == []
        host.button("Start").click()
        racers[0].reach("playing")
        racers[0].finish()
        expect(rows.first).to_have_attribute("data-place", "1")
        for width, height in [(1024, 768), (1280, 720), (1920, 1080)]:
            page.set_viewport_size({"width": width, "height": height})
            assert "page" not in misfits(page)
            assert rows.evaluate_all(UNSEEN) == [], f"{width}×{height}"

        page.get_by_label("Hide standings").click()
        expect(rows).to_have_count(0)
        host.button("End race").click()
        host.dialog.get_by_role("button", name="End race").click()
        racers[1].reach("over")
        expect(page.get_by_text("The race is over")).to_be_visible()
        assert "Maximilian" not in page.content()
        page.get_by_label("Hide standings").click()
        expect(page.locator("[data-podium]")).to_contain_text("Maximilian 0")

        rows.first.get_by_role("button", name="Remove").click()
        expect(rows).to_have_count(34)
        host.button("Undo").click()
        expect(rows.first).to_have_attribute("data-place", "1")
        host.button("Race again").click()
        host.dialog.get_by_role("button", name="Race again").click()
        expect(page.locator("[data-racer][data-pairs='0']")).to_have_count(35)
        racers[1].reach("waiting")


def test_a_rooms_code_at_the_races_door_leads_into_the_room(new_page, server):
    with Tab(server.url, RoomState.get_full_name()) as owner:
        code = owner.act("create", form={"nickname": "Ada"})["door"]["code"]
        page = phone(new_page).join(server, code, "Bo").page
        expect(page.locator("[data-seat]")).to_contain_text(["Ada", "Bo"])


def test_no_words_are_cut_off_in_large_text(large_text, server):
    host = Player(large_text)
    large_text.goto(f"{server.url}/race")
    assert cut_text(large_text) == []
    large_text.get_by_label("Match", exact=True).check()
    code = create(host)
    pupil = Player(large_text.context.new_page())
    session = large_text.context.new_cdp_session(pupil.page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    pupil.page.goto(f"{server.url}/join?code={code}")
    expect(pupil.page.get_by_text("You are invited")).to_be_visible()
    pupil.page.get_by_label("Nickname").fill("Wolfgang")
    assert cut_text(pupil.page) == []
    pupil.button("Join").click()
    expect(racer_row(host, "Wolfgang")).to_be_visible()
    assert cut_text(pupil.page) == cut_text(large_text) == []
    host.button("Start").click()
    pupil.wait_until_ready()
    assert cut_text(pupil.page) == []
    twins = twins_in(dict(enumerate(pupil.page.locator("[data-card]").all_text_contents())))
    for place in (twins[0][0], twins[1][1], *(place for pair in twins for place in pair)):
        pupil.card(place).click()
    expect(large_text.locator("[data-missed]")).to_have_count(1)
    expect(pupil.page.get_by_text("You finished!")).to_be_visible()
    # The report's table scrolls sideways within its panel.
    large_text.add_style_tag(content=".race-results { display: none }")
    assert cut_text(pupil.page) == cut_text(large_text) == []


def test_the_static_edition_says_that_races_need_a_server(page, file_server):
    for route in ("race", "join"):
        page.goto(f"{file_server.url}/{route}/")
        expect(page.get_by_role("heading", name="Races need a server")).to_be_visible()
