"""Rooms whose players are on two server processes, which share a real Redis."""

import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from matchflip_app.store.rooms.in_redis import RedisStorage
from matchflip_app.store.rooms.keeper import Keeper
from tests.support.guest import Guest, agreed, gather, on_turn, play_out
from tests.support.network import Network
from tests.support.servers import Server
from tests.support.services import Redis, run

CLICK_AT = """([place, at]) => void setTimeout(
  () => document.querySelector(`[data-card="${place}"]`).click(), at - Date.now())"""


class Balancer(Network):
    def fail_over(self, server):
        self._target = urlsplit(server.url)


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def processes(redis):
    with Server(REFLEX_REDIS_URL=redis.url) as one, Server(REFLEX_REDIS_URL=redis.url) as other:
        yield one, other


def gather_at_three_pairs(new_page, sites, redis):
    """For a test that plays to the end."""

    async def shorten(code):
        def change(room, now):
            room.board = dict(room.board, pairs=room.board["pairs"][:3])

        await Keeper(RedisStorage(redis.url)).change(code, change)

    return gather(new_page, sites, prepare=lambda code: run(shorten(code)))


@pytest.fixture
def guests(new_page, processes):
    one, other = processes
    return gather(new_page, [one, other, one], theme="Space", difficulty="Easy")


def test_three_browsers_finish_a_game_and_a_rematch_and_always_agree(new_page, processes, redis):
    guests = gather_at_three_pairs(new_page, [*processes, processes[0]], redis)
    for first in guests[:2]:
        assert on_turn(guests) is first
        assert agreed(guests)[0] == [""] * 6
        taken = play_out(guests)
        assert [seat[:2] for seat in agreed(guests)[1]] == [list(pair) for pair in taken.items()]
        winners = [name for name, pairs in taken.items() if pairs == max(taken.values())]
        for guest in guests:
            expect(guest.dialog.locator('[data-winner="true"] bdi')).to_have_text(winners)
        guests[0].button("Rematch").click()
        for guest in guests:
            expect(guest.dialog).to_have_count(0)


def test_of_taps_at_the_same_instant_only_the_player_on_turn_makes_one_move(guests, processes):
    ada, bo, cy = guests
    twin = Guest(ada.page.context.new_page(), processes[0], "Ada")
    twin.visit(f"?code={ada.code.text_content()}").wait_until_ready()
    ada.turn(0)
    agreed([*guests, twin])
    watched = bo.page.evaluate_handle(
        """() => {
          const shown = [];
          new MutationObserver(() => {
            const cards = document.querySelectorAll("[data-card]:not([data-state=down])");
            shown.push([...cards].map((card) => +card.dataset.card));
          }).observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
          return shown;
        }"""
    )
    instant = time.time() * 1000 + 1500
    for place, guest in enumerate([ada, twin, bo, cy], 1):
        guest.page.evaluate(CLICK_AT, [place, instant])
    expect(bo.card(0)).not_to_have_attribute("data-state", "up")
    agreed([*guests, twin])
    assert watched.json_value()[0] in ([0, 1], [0, 2])


def test_a_reload_a_latecomer_and_a_host_who_leaves_on_their_turn(guests, new_page, processes):
    ada, bo, cy = guests
    symbol = ada.turn(5)
    ada.page.reload()
    late = Guest(new_page(), processes[1], "Di").join(bo.code.text_content())
    cards, seats = agreed([*guests, late])
    assert symbol in cards[5]
    assert seats == [["Ada", 0, True], ["Bo", 0, False], ["Cy", 0, False]]
    ada.wait_until_ready()
    for idle in (bo, late):
        expect(idle.board).to_have_attribute("data-ready", "false")

    ada.button("Leave").click()
    bo.wait_until_ready()
    expect(cy.seat("Bo")).to_contain_text("host")
    assert agreed([bo, cy, late])[0] == [""] * 12

    bo.page.close()
    expect(cy.seat("Bo")).to_contain_text("away", timeout=40_000)
    expect(cy.seat("Cy")).to_contain_text("host")
    cy.wait_until_ready()

    ada.button("Join").click()
    expect(late.seat("Ada")).to_have_attribute("data-absent", "false")
    assert on_turn([ada, cy, late]) is cy


def test_a_process_killed_in_mid_move_costs_nobody_the_game(new_page, processes, redis):
    with Server(REFLEX_REDIS_URL=redis.url) as doomed, Balancer(doomed.url) as balancer:
        sites = [balancer, processes[0], processes[1]]
        ada, *others = guests = gather_at_three_pairs(new_page, sites, redis)
        matched = ada.start_move()
        doomed.kill()
        expect(ada.page.get_by_text("Reconnecting…")).to_be_visible()
        expect(others[0].seat("Ada")).to_have_attribute("data-absent", "true", timeout=40_000)
        cards, seats = agreed(others)
        assert (seats[0][1], cards.count("")) == ((1, 4) if matched else (0, 6))

        balancer.fail_over(processes[1])
        expect(others[0].seat("Ada")).to_have_attribute("data-absent", "false", timeout=40_000)
        assert sum(play_out(guests).values()) + matched == 3


def test_with_redis_stopped_players_get_a_notice_and_play_resumes_when_it_is_back(guests, redis):
    guests[0].turn(2)
    before = agreed(guests)
    with redis.stopped():
        for guest in guests:
            expect(guest.page.get_by_text("Reconnecting…")).to_be_visible()
    for guest in guests:
        expect(guest.page.locator('[data-host="live"]')).to_be_attached(timeout=60_000)
    assert agreed(guests) == before
    guests[0].move()
    agreed(guests)
