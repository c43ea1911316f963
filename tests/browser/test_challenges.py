import re
import secrets

from playwright.sync_api import expect

from tests.support.pages import axe_violations, cut_text, misfits
from tests.support.player import Player
from tests.support.rounds import open_classic, played_until, resume
from tests.support.servers import Server
from tests.support.themed import Themed
from tests.support.uploads import client, preview_of


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def link_on(page):
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


def comparison(page):
    expect(page.locator("[data-contender]")).to_have_count(2)
    return page.locator("[data-comparison]").inner_text()


def play(page, twins=(), misses=0):
    press(page, "Start")
    player = Player(page).wait_until_ready()
    player.twins = twins
    for _ in range(misses):
        player.miss()
    while player.places("down"):
        player.move()
    expect(page.locator("[data-comparison]")).to_be_visible()


def test_a_challenge_outlasts_a_restart_and_its_rematch_goes_back(new_page):
    ada, bo = new_page((320, 568), has_touch=True, is_mobile=True), new_page()
    with Server() as server:
        game = played_until(Themed("tiny", secrets.token_hex()))
        twins = [game.twins(pair) for pair in range(len(game.saved["deck"]) // 2)]
        resume(ada, "themed", game.saved, server)
        ada.goto(f"{server.url}/themes")
        Player(ada, "tap").win()
        press(ada, "Challenge a friend")
        ada.get_by_label("Nickname").fill("Ada")
        press(ada, "Get the link")
        link = link_on(ada)
        assert (axe_violations(ada), cut_text(ada)) == ([], [])
        ada.close()
        server.kill()
        server.start()

        with client(server) as web:
            preview = preview_of(web, link)
            assert preview["og:title"] == "\u2068Ada\u2069 challenges you on Match Flip"
            assert web.get(preview["og:image"]).headers["content-type"] == "image/jpeg"
        bo.goto(link)
        expect(bo.locator("[data-to-beat]")).to_contain_text(re.compile(f"Ada.*{len(twins)} moves"))
        assert axe_violations(bo) == []
        bo.get_by_label("Nickname").fill("Bo")
        press(bo, "Join")
        # Only on Ada's own layout is each of these moves the match or the miss that it means to be.
        play(bo, twins, misses=1)
        assert re.search(r"Ada\W* wins by 1 move", comparison(bo))

        ada = ada.context.new_page()
        ada.goto(f"{server.url}/join")
        listed = ada.locator("[data-my-race]")
        expect(listed).to_contain_text("New result")
        listed.tap()
        press(ada, "Join another race")
        expect(listed).to_have_attribute("data-new", "false")
        listed.tap()
        assert comparison(ada) == comparison(bo)
        assert (axe_violations(ada), cut_text(ada)) == ([], [])

        press(bo, "Rematch")
        play(bo)
        assert link_on(bo) != link
        expect(ada.get_by_text("wants a rematch")).to_contain_text("Bo")
        press(ada, "Rematch")
        play(ada)
        assert comparison(ada) == comparison(bo)
        expect(ada.locator("[data-contender] h3")).to_have_text(["Bo", "Ada"])

        ada.goto(f"{server.url}/race")
        expect(ada.locator('[data-my-race][data-new="false"]')).to_have_count(2)


def test_a_nickname_in_the_win_dialog_makes_the_challenge_one_tap(new_page, server):
    page = new_page((320, 568))
    open_classic(page, server).win()
    assert misfits(page) == []
    page.get_by_label("Nickname").fill("Cy")
    press(page, "Challenge a friend")
    link = link_on(page)
    expect(page.locator("[data-contender]")).to_contain_text("Cy")
    page.go_back()
    press(page, "Challenge a friend")
    assert link_on(page) == link


def test_a_round_on_the_device_offers_no_challenge(page, file_server):
    player = open_classic(page, file_server)
    player.win()
    expect(player.button("Play Again")).to_be_visible()
    expect(player.button("Challenge a friend")).to_have_count(0)
