"""Rooms on one process: the way in, the clock, and how they look."""

import re

import pytest
from playwright.sync_api import expect

from matchflip_app.rules.together.board_choice import CLASSIC_BOARD
from matchflip_app.states import admission
from matchflip_app.store.rooms.in_folder import FolderStorage
from matchflip_app.store.rooms.keeper import Keeper
from tests.support.guest import Guest, agreed, cut_or_spilt, gather
from tests.support.menu import toggle_setting
from tests.support.openrouter import KEY, OpenRouter, keeping_alive
from tests.support.pages import SCREENS, axe_violations, misfits, record_frames
from tests.support.servers import ClockedServer, Server, wait_until
from tests.support.services import run
from tests.support.sockets import PING
from tests.support.views import english

NICKNAMES = ["<b>x</b>", "'; --", "李", "مريم"]


@pytest.fixture(scope="module")
def server():
    with ClockedServer() as running:
        yield running


def let_pass(seconds, server, *guests):
    """In steps that give each page time to answer the server's pings."""
    for _ in range(seconds // 5):
        server.clock.run_for(5)
        for guest in guests:
            guest.page.evaluate("() => new Promise(requestAnimationFrame)")


def test_a_link_or_a_loosely_typed_code_leads_in_and_nicknames_show_as_typed(new_page, server):
    host, linked, *typing = [Guest(new_page(), server, name) for name in [*NICKNAMES, "👩‍🚀"]]
    code = host.create()
    expect(host.page).to_have_url(re.compile(rf"/rooms/?\?code={code}$"))
    expect(host.page.get_by_text(host.page.url)).to_be_visible()
    expect(host.page.get_by_role("img", name="QR code").locator("path")).to_be_visible()

    linked.visit(f"?code={code}")
    expect(linked.field("Room code")).to_have_value(code)
    for name, message in [("", "Type a"), ("\u200b\u3164", "can see"), ("x" * 21, "at most 20")]:
        linked.field("Nickname").fill(name)
        linked.button("Join").click()
        expect(linked.problem).to_contain_text(message)
    linked.field("Nickname").fill(linked.name)
    linked.page.keyboard.press("Enter")
    expect(host.seats).to_have_count(2)
    for guest in typing:
        guest.join(f" {code[:2].lower()} {code[2:]} ")

    for guest in (host, typing[-1]):
        expect(guest.seats.locator("bdi")).to_have_text(NICKNAMES)
        expect(guest.page.get_by_text("1 watching")).to_be_visible()
    host.button("Leave").click()
    expect(host.page).to_have_url(re.compile("/rooms/?$"))
    expect(linked.seats.locator("bdi")).to_have_text([*NICKNAMES[1:], "👩‍🚀"])
    expect(linked.button("Start")).to_be_visible()


def test_a_code_that_leads_nowhere_says_why_and_guessing_is_limited(page):
    async def prepare(folder):
        keeper = Keeper(FolderStorage(folder))
        expired, free = [await keeper.open(CLASSIC_BOARD, "0", "Host") for _ in range(2)]
        await keeper.change(expired, lambda room, now: setattr(room, "expires", now))
        return expired, free

    site = Server(MATCHFLIP_PUBLIC_URL="https://games.example/flip")
    expired, free = run(prepare(site.data / "rooms"))
    with site:
        guest = Guest(page, site, "Ada").visit()
        for code, message in [
            ("", admission.NO_CODE),
            ("HELLO", admission.BAD_CODE),
            (expired, admission.EXPIRED),
            ("CCCCC", admission.WRONG),
        ]:
            guest.try_code(code)
            expect(guest.problem).to_have_text(english(message))
        for _ in range(8):
            guest.try_code("CCCCC")
        guest.try_code(free)
        expect(guest.problem).to_have_text(english(admission.TOO_MANY_CODES))

        guest.button("Create room").click()
        link = f"https://games.example/flip/rooms?code={guest.code.text_content()}"
        expect(page.get_by_text(link)).to_be_visible()


def test_a_turn_runs_out_and_until_then_a_still_room_sends_nothing(new_page, server):
    pages = [new_page(), new_page()]
    frames = record_frames(pages[1])
    ada, bo = gather(iter(pages).__next__, [server] * 2, clock=True)
    ada.turn(0)
    expect(bo.cards("up")).to_have_count(1)
    frames.clear()
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"^1[0-8]$"))
    server.clock.run_for(20)
    expect(bo.page.get_by_role("heading", name="Your turn")).to_be_visible()
    assert "room.late" in next(frame for frame in frames if frame != PING)
    assert agreed([ada, bo]) == [[""] * 16, [["Ada", 0, False], ["Bo", 0, True]]]


def test_a_player_on_another_page_shows_as_absent_until_they_are_back(new_page, server):
    ada, bo = gather(new_page, [server] * 2)
    bo.button("Menu").click()
    bo.page.get_by_role("link", name="Classic").click()
    expect(ada.seat("Bo")).to_have_attribute("data-absent", "true")
    bo.page.go_back()
    expect(ada.seat("Bo")).to_have_attribute("data-absent", "false")
    expect(bo.seat("Bo")).to_contain_text("you")


def test_create_room_pressed_before_the_page_is_live_makes_one_room(page, server):
    held, before = [], set(server.data.glob("rooms/*.json"))
    page.route("**/assets/*.js", lambda route: held.append(route))
    page.goto(f"{server.url}/rooms", wait_until="commit")
    ada = Guest(page, server)
    ada.field("Nickname").fill("Ada")
    ada.button("Create room").dblclick()
    expect(ada.button("Create room")).to_have_attribute("data-early", re.compile("."))
    page.route("**/assets/*.js", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(ada.seats.locator("bdi")).to_have_text(["Ada"])
    made = set(server.data.glob("rooms/*.json")) - before
    assert [file.stem for file in made] == [ada.code.text_content()]


def test_a_creator_whose_socket_dies_loses_the_seat_and_gets_all_back(new_page, server, network):
    ada = Guest(new_page(), network, "Ada")
    bo = Guest(new_page(), server, "Bo").join(ada.create())
    network.cut()
    expect(bo.seat("Ada")).to_contain_text("host · reconnecting")
    let_pass(15, server, bo)
    expect(bo.seat("Ada")).to_contain_text("host · away")
    let_pass(35, server, bo)
    expect(bo.seats).to_have_count(1)
    network.restore()
    expect(bo.seat("Ada")).to_contain_text("host")
    ada.button("Start").click()
    assert agreed([ada, bo])[1] == [["Ada", 0, True], ["Bo", 0, False]]


def test_the_host_tells_two_sams_apart_and_removes_each(new_page, server):
    host, first, second, third = [Guest(new_page(), server, name) for name in ["Ada", *["Sam"] * 3]]
    code = host.create()
    for sam in (first, second, third):
        sam.join(code)
    expect(first.button("Remove")).to_have_count(0)
    host.seats.filter(has_text="Sam (3)").get_by_role("button", name="Remove").click()
    expect(third.problem).to_have_text("The host has removed you from that room.")
    third.visit(f"?code={code}")
    expect(third.problem).to_have_text("The host has removed you from that room.")

    host.button("Start").click()
    host.button("People").click()
    assert axe_violations(host.page) == []
    host.dialog.get_by_role("listitem").filter(has_text="Sam (2)").get_by_role("button").click()
    expect(second.problem).to_contain_text("removed you")
    expect(first.seats.nth(2)).to_contain_text("removed")
    expect(first.seat("Sam")).to_contain_text("you")


def test_a_host_who_sits_out_reaches_the_clock_and_relaxed_makes_no_promise(new_page, server):
    ada, bo = gather(new_page, [server] * 2, clock=True)
    let_pass(65, server, ada, bo)
    expect(ada.button("I’m back")).to_be_visible()
    ada.page.get_by_role("switch", name="Clock").click()
    expect(bo.page.locator(".turn-clock")).to_have_count(0)
    toggle_setting(bo.page, "Relaxed")
    expect(bo.page.get_by_text("Relaxed does not apply in a room.")).to_be_visible()


def test_a_room_outlives_a_restart_of_its_only_process(new_page):
    with Server() as site:
        guests = gather(new_page, [site] * 2)
        guests[0].turn(3)
        before = agreed(guests)
        assert site.stop() == 0
        expect(guests[1].page.get_by_text("Reconnecting…")).to_be_visible()
        site.start()
        for guest in guests:
            expect(guest.page.locator("[data-host]")).to_have_attribute("data-host", "live")
        assert agreed(guests) == before
        guests[0].move()
        assert "Traceback" not in site.log, site.log


def test_a_room_and_one_device_get_a_models_board_or_a_way_out_of_the_wait(new_page):
    with OpenRouter() as model, Server(MATCHFLIP_LLM_URL=model.url, MATCHFLIP_LLM_KEY=KEY) as site:
        ada, _ = gather(new_page, [site] * 2, theme="Ocean", difficulty="Easy")
        ada.turn(0)
        expect(ada.card(0)).to_have_accessible_name(re.compile(r"column 1: \w+, face up"))

        alone = Guest(new_page(), site).visit("?on=device")
        alone.choose_board("Reef", "Easy")
        alone.button("Start").click()
        for guest in (ada, alone):
            name = guest.page.locator('[data-board-name][data-source="model"]')
            expect(name).to_have_text("Coral Court")
            expect(guest.page.locator("[data-card]")).to_have_count(12)

        model.answer = keeping_alive
        for query, button in [("", "Create room"), ("?on=device", "Start")]:
            guest = Guest(new_page(), site)
            guest.page.clock.install()
            guest.visit(query).choose_board("Farm", "Easy")
            if not query:
                guest.field("Nickname").fill("Cy")
            guest.button(button).click()
            expect(guest.page.get_by_text("Making the board…")).to_be_visible()
            wait_until(lambda: any(call.is_open for call in model.calls))
            guest.page.clock.fast_forward(8000)
            guest.button("Use the built-in board").click()
            expect(guest.page.locator('[data-board-name][data-source="built-in"]')).to_be_visible()


def test_every_screen_of_a_room_fits_and_passes_axe(new_page, server):
    def check(guest):
        for width, height in SCREENS:
            guest.page.set_viewport_size({"width": width, "height": height})
            assert misfits(guest.page) == [], (width, height)
        assert axe_violations(guest.page) == []

    host, *others = guests = [Guest(new_page(), server, "W" * 19 + end) for end in "ABCD"]
    assert axe_violations(host.visit().page) == []
    code = host.create("Ocean", "Expert")
    for guest in others:
        guest.join(code)
    check(host)
    host.button("Start").click()
    agreed(guests)
    check(host)


def test_without_a_server_the_page_says_that_rooms_need_one(new_page, file_server, network):
    static, cut_off = new_page(), Guest(new_page(), network).visit()
    static.goto(f"{file_server.url}/rooms")
    cut_off.field("Nickname").fill("Ada")
    network.cut()
    for page in (static, cut_off.page):
        expect(page.get_by_role("heading", name="Rooms need a server")).to_be_visible()
        expect(page.get_by_role("button", name="Create room")).to_have_count(0)
    network.restore()
    expect(cut_off.button("Create room")).to_be_visible()
    expect(cut_off.field("Nickname")).to_have_value("Ada")


def test_blocked_sockets_are_named(page, server):
    page.route_web_socket(re.compile("_event"), lambda socket: socket.close())
    page.goto(f"{server.url}/rooms")
    expect(page.get_by_text("(WebSocket) is blocked")).to_be_visible()
    expect(page.get_by_text("Rooms need a server")).to_have_count(0)


def test_large_text_is_cut_on_no_screen_of_a_room(large_text, new_page, server):
    host = Guest(large_text, server, "Wilhelmina Wordsmith")
    assert cut_or_spilt(host.visit().page) == []
    Guest(new_page(), server, host.name).join(host.create("Ocean", "Easy"))
    for button in ("Start", "People", "Done"):
        expect(host.button(button)).to_be_visible()
        assert cut_or_spilt(host.page) == []
        host.button(button).click()
