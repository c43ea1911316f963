"""Rooms on one process: the way in, the clock, and how they look."""

import re

from playwright.sync_api import expect

from matchflip_app.rules.together.board_choice import CLASSIC_BOARD
from matchflip_app.states import room_door
from matchflip_app.store.rooms.in_folder import FolderStorage
from matchflip_app.store.rooms.keeper import Keeper
from tests.support.guest import Guest, agreed, gather
from tests.support.openrouter import KEY, OpenRouter
from tests.support.pages import SCREENS, axe_violations, misfits, record_frames
from tests.support.servers import Server
from tests.support.services import run
from tests.support.sockets import PING

NICKNAMES = ["<b>x</b>", "'; --", "李", "مريم"]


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
            ("", room_door.NO_CODE),
            ("HELLO", room_door.BAD_CODE),
            (expired, room_door.EXPIRED),
            ("CCCCC", room_door.WRONG),
        ]:
            guest.try_code(code)
            expect(guest.problem).to_have_text(message)
        for _ in range(8):
            guest.try_code("CCCCC")
        guest.try_code(free)
        expect(guest.problem).to_have_text(room_door.TOO_MANY_CODES)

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
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"^\d$"))
    expect(bo.page.get_by_role("heading", name="Your turn")).to_be_visible()
    assert "ran out of time" in next(frame for frame in frames if frame != PING)
    assert agreed([ada, bo]) == [[""] * 16, [["Ada", 0, False], ["Bo", 0, True]]]


def test_a_player_on_another_page_shows_as_absent_until_they_are_back(new_page, server):
    ada, bo = gather(new_page, [server] * 2)
    bo.button("Menu").click()
    bo.page.get_by_role("link", name="Classic").click()
    expect(ada.seat("Bo")).to_have_attribute("data-absent", "true")
    bo.page.go_back()
    expect(ada.seat("Bo")).to_have_attribute("data-absent", "false")
    expect(bo.seat("Bo")).to_contain_text("you")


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


def test_a_models_board_is_played_in_a_room_and_on_one_device(new_page):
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
