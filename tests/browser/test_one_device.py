"""Two to four players round one device, in both editions."""

from playwright.sync_api import expect

from matchflip_app.rules.chance import Chance
from matchflip_app.rules.games.one_device import Game
from tests.support.guest import Guest, cut_or_spilt
from tests.support.menu import toggle_setting
from tests.support.pages import SCREENS, axe_violations, misfits
from tests.support.rounds import resume
from tests.support.words import texts_of, word_board


def set_up(page, site, *kinds):
    page.goto(f"{site.url}/rooms")
    page.get_by_role("link", name="Play on one device").click()
    player = Guest(page, site)
    player.fill_seats(*kinds)
    return player


def sit_down(page, site, board, **levels):
    """A player who knows the deal, at a game between these names and their levels."""
    seats = [{"name": name, "level": level} for name, level in levels.items()]
    game = Game.deal(board, seats, Chance("seed"), None)
    resume(page, "together.one_device", game.save())
    player = Guest(page, site).visit("?on=device")
    round_ = game.table.round
    player.twins = [(place, round_.twin(place)) for place in range(len(round_.deck))]
    return player


def test_two_people_play_a_game_through_a_reload_and_ask_for_a_rematch(page, site):
    page.clock.install()
    player = set_up(page, site, "person", "easy", "person")
    player.field("Name of player 1").fill("<b>Ada</b>")
    player.choose_board("Farm", "Easy")
    player.button("Remove seat 2").click()
    expect(player.field("Name of player 2")).to_be_visible()
    expect(page.get_by_role("button", name="Remove seat")).to_have_count(0)
    player.button("Start").click()

    pairs, turn = [0, 0], 0
    symbol = player.turn(0)
    page.reload()
    expect(player.card(0)).to_contain_text(symbol)
    while sum(pairs) < 6:
        expect(player.seats.nth(turn)).to_have_attribute("data-turn", "true")
        matched = player.start_move()
        page.clock.run_for(850)
        player.wait_until_settled()
        if matched:
            pairs[turn] += 1
        else:
            turn = 1 - turn
    expect(player.dialog).to_be_visible()
    assert player.table()[1] == [["<b>Ada</b>", pairs[0], False], ["Player 2", pairs[1], False]]
    player.button("Rematch").click()
    expect(player.seats.nth(1)).to_have_attribute("data-turn", "true")
    expect(page.get_by_text("No server")).to_have_count(0)


def test_leave_asks_first_and_keeps_the_names_but_not_one_that_the_computer_took(page, file_server):
    player = set_up(page, file_server, "person", "person", "person")
    for number, name in enumerate(["Ada", "Bo", "Cy"], 1):
        player.field(f"Name of player {number}").fill(name)
    player.fill_seats("person", "person", "easy")
    player.button("Start").click()
    expect(player.seats.locator("bdi")).to_have_text(["Ada", "Bo", "Computer"])
    player.turn(0)
    player.button("Leave").click()
    player.button("Keep playing").click()
    expect(player.cards("up")).to_have_count(1)
    player.button("Leave").click()
    player.dialog.get_by_role("button", name="Leave").click()
    for _ in range(2):
        expect(player.field("Name of player 2")).to_have_value("Bo")
        expect(player.field("Seat 3")).to_have_attribute("data-sitter", "easy")
        page.reload()
    expect(player.field("Name of player 1")).to_have_value("Ada")
    player.button("Start").click()
    expect(player.seats.locator("bdi")).to_have_text(["Ada", "Bo", "Computer"])
    expect(player.dialog).to_have_count(0)


def test_a_relaxed_miss_waits_for_a_tap_the_computers_too(new_page, file_server):
    page = new_page(has_touch=True)
    page.clock.install()
    player = sit_down(page, file_server, word_board(18), Ada="", Bot="easy")
    player.press = "tap"
    toggle_setting(page, "Relaxed")
    player.start_miss()
    for status in ("Tap any card to go on", "’s turn"):
        page.clock.run_for(60_000)
        expect(page.get_by_role("heading", level=1)).to_contain_text(status)
        expect(player.cards("up")).to_have_count(2)
        player.cards("down").first.tap()
    expect(player.cards("up")).to_have_count(1)
    expect(player.seat("Ada")).to_have_attribute("data-turn", "true")


def test_the_computer_wins_a_board_of_words_and_each_fits_its_card(new_page, file_server):
    page, board = new_page((360, 640)), word_board(9)
    # With a long text, each miss would wait for a tap.
    board["pairs"] = [one for one in board["pairs"] if one["faces"][0]["text"] != "photosynthesis"]
    page.clock.install()
    player = sit_down(page, file_server, board, Ada="", Bot="hard")
    while player.places("down"):
        player.start_miss()
        page.clock.run_for(60_000)
    expect(player.dialog.locator('[data-winner="true"] bdi')).to_have_text(["Bot"])
    player.button("Close").click()
    assert sorted(page.locator("[data-face]").all_text_contents()) == texts_of(board)
    assert cut_or_spilt(page) == []


def test_large_text_is_cut_on_no_screen(large_text, file_server):
    page, name = large_text, "Wilhelmina Wordsmith"
    player = sit_down(page, file_server, word_board(2), **{name: "", name.lower(): ""})
    player.turn(0)
    assert cut_or_spilt(page) == []
    player.button("Leave").click()
    expect(player.dialog).to_be_visible()
    assert cut_or_spilt(page) == []
    player.button("Keep playing").click()
    player.win()
    assert cut_or_spilt(page) == []
    player.button("Leave").click()
    expect(player.field("Seat 1")).to_be_visible()
    assert cut_or_spilt(page) == []


def test_the_computer_plays_with_the_network_cut(new_page, network):
    page = new_page(offline_cache=True)
    page.goto(network.url)
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    network.cut()
    player = set_up(page, network, "hard", "person")
    player.button("Start").click()
    expect(player.seat("Computer")).to_have_attribute("data-turn", "true")
    expect(player.cards("up")).not_to_have_count(0)
    player.turn(player.wait_until_ready().places("down")[0])
    expect(player.seat("Player 2")).to_have_attribute("data-turn", "true")


def test_the_form_the_largest_boards_and_the_result_fit_and_pass_axe(page, file_server):
    def check():
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert misfits(page) == [], (width, height)
        assert axe_violations(page) == []

    page.clock.install()
    player = set_up(page, file_server, *["hard"] * 4)
    assert axe_violations(page) == []
    player.button("Start").click()
    expect(player.seats).to_have_count(4)
    page.clock.run_for(120_000)
    expect(player.dialog).to_be_visible()
    check()
    player.dialog.get_by_role("button", name="Leave").click()
    for difficulty in ("Hard", "Expert"):
        player.fill_seats("person")
        player.choose_board("Ocean", difficulty)
        player.button("Start").click()
        expect(player.seats).to_have_count(4)
        check()
        player.button("Leave").click()
