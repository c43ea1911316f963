"""Two to four players round one device, in both editions."""

from playwright.sync_api import expect

from tests.support.guest import Guest
from tests.support.pages import SCREENS, axe_violations, misfits


def set_up(page, site, *kinds):
    page.goto(f"{site.url}/rooms")
    page.get_by_role("link", name="Play on one device").click()
    player = Guest(page, site)
    for number, kind in enumerate(kinds, 1):
        player.field(f"Seat {number}").select_option(label=kind)
    return player


def test_two_people_play_a_game_through_a_reload_and_ask_for_a_rematch(page, site):
    player = set_up(page, site, "Person", "Nobody")
    player.field("Name of player 1").fill("<b>Ada</b>")
    player.choose_board("Farm", "Easy")
    player.button("Start").click()
    expect(player.problem).to_have_text("Choose at least two players.")
    player.field("Seat 2").select_option(label="Person")
    player.button("Start").click()

    pairs, turn = [0, 0], 0
    symbol = player.turn(0)
    page.reload()
    expect(player.card(0)).to_contain_text(symbol)
    while sum(pairs) < 6:
        expect(player.seats.nth(turn)).to_have_attribute("data-turn", "true")
        if player.move():
            pairs[turn] += 1
        else:
            turn = 1 - turn
    expect(player.dialog).to_be_visible()
    assert player.table()[1] == [["<b>Ada</b>", pairs[0], False], ["Player 2", pairs[1], False]]
    player.button("Rematch").click()
    expect(player.seats.nth(1)).to_have_attribute("data-turn", "true")
    expect(page.get_by_text("No server")).to_have_count(0)


def test_the_computer_plays_with_the_network_cut(new_page, network):
    page = new_page(offline_cache=True)
    page.goto(network.url)
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    network.cut()
    player = set_up(page, network, "Computer, hard", "Person")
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
    player = set_up(page, file_server, *["Computer, hard"] * 4)
    assert axe_violations(page) == []
    player.button("Start").click()
    expect(player.seats).to_have_count(4)
    page.clock.run_for(120_000)
    expect(player.dialog).to_be_visible()
    check()
    player.dialog.get_by_role("button", name="Leave").click()
    for difficulty in ("Hard", "Expert"):
        player.field("Seat 3").select_option(label="Person")
        player.choose_board("Ocean", difficulty)
        player.button("Start").click()
        expect(player.seats).to_have_count(3)
        check()
        player.button("Leave").click()
