from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.pages import SCREENS, axe_violations, misfits, set_hidden
from tests.support.rounds import resume_simon
from tests.support.simon_player import KEYS, SimonPlayer

RELAXED = 'localStorage["matchflip.settings"] = \'{"version": 1, "relaxed": true}\''


def check_each_screen(page):
    """Returns where the pads are on each."""
    places = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert misfits(page) == []
        places.append(page.locator("[data-pads]").bounding_box())
    assert axe_violations(page) == []
    return places


@pytest.fixture
def resumed(new_page, file_server):
    """Opens a game that is about to play the given pads."""

    def open_game(*sequence, press="click", **options):
        page = new_page(has_touch=press == "tap", **options)
        resume_simon(page, list(sequence))
        return SimonPlayer(page, file_server.url, press)

    return open_game


@pytest.mark.parametrize(("edition", "press"), [("server", "tap"), ("file_server", "keys")])
def test_a_player_reaches_level_5_loses_reloads_and_finds_their_best(
    request, new_page, edition, press
):
    page = new_page(has_touch=press == "tap", is_mobile=press == "tap")
    simon = SimonPlayer(page, request.getfixturevalue(edition).url, press)
    expect(simon.hub).to_have_text("SIMON")
    simon.start()
    simon.complete(4)
    assert len(simon.watch()) == 5
    expect(simon.hub).to_have_text("YOUR TURN")
    expect(simon.stat("sequence")).to_have_text("5")
    simon.lose()
    expect(simon.hub).to_have_text("Game Over")
    expect(simon.stat("score")).to_have_text("4")
    expect(page.locator(".simon-alarm")).to_have_count(1)

    page.reload()
    simon.wait_for("over")
    expect(page.locator(".simon-alarm")).to_have_count(0)
    simon.start("Play Again")
    assert len(simon.watch()) == 1
    expect(simon.stat("best")).to_have_text("4")
    assert page.console_errors == []


def test_the_best_is_saved_as_each_level_is_completed(page, server):
    simon = SimonPlayer(page, server.url)
    simon.start()
    simon.complete(1)
    other = page.context.new_page()
    page.close()
    other.goto(f"{server.url}/scores")
    expect(other.locator("[data-stat=best]")).to_have_text("1")


@pytest.mark.parametrize("hold_ms", [0, 1000], ids=["short", "long"])
def test_a_touch_counts_once(resumed, hold_ms):
    simon = resumed("red", "green", press="tap")
    simon.watch()
    box = simon.page.locator("#red").bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = simon.page.context.new_cdp_session(simon.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    simon.page.wait_for_timeout(hold_ms)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    simon.press("green")
    expect(simon.stat("level")).to_have_text("3")


def test_a_pad_answers_to_enter_space_and_a_screen_readers_click(resumed):
    simon = resumed("red", "yellow", "green")
    simon.watch()
    simon.button("Red triangle").press("Enter")
    simon.page.keyboard.press("Tab")
    simon.page.keyboard.press("Space")
    simon.button("Green square").dispatch_event("click")
    expect(simon.stat("level")).to_have_text("4")


def test_fast_presses_on_a_slow_network_light_at_once_and_all_count(page, network):
    simon = SimonPlayer(page, network.url)
    simon.start()
    network.round_trip_ms = 300
    simon.complete(2)
    pads = simon.watch()
    lit = page.evaluate(
        """async (pads) => {
          const lit = [];
          for (const id of pads) {
            const pad = document.getElementById(id);
            pad.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            await null;
            lit.push(document.querySelector(".userFlash")?.id);
          }
          return lit;
        }""",
        pads,
    )
    assert lit == pads
    expect(simon.stat("level")).to_have_text("4")


def test_a_press_made_while_the_connection_is_down_counts_when_it_is_back(page, network):
    simon = SimonPlayer(page, network.url)
    simon.start()
    pads = simon.watch()
    network.cut()
    expect(page.locator("[data-host]")).not_to_have_attribute("data-host", "live")
    simon.press(*pads)
    network.restore()
    expect(simon.stat("level")).to_have_text("2")


def test_a_press_during_playback_does_nothing_now_or_later(resumed):
    simon = resumed("red", "green", "red", "green", "red", "green")
    simon.wait_for("watch")
    expect(simon.hub).to_have_text("Watch…")
    simon.press("purple")
    simon.page.keyboard.press(KEYS["yellow"])
    pads = simon.watch()
    assert simon.lights("userFlash") == []
    simon.press(*pads)
    expect(simon.stat("level")).to_have_text("7")


def test_the_same_pad_twice_is_two_flashes_even_when_the_page_stalls(resumed):
    simon = resumed("red", "red", "red", "red")
    simon.page.wait_for_function("() => lights.length > 0")
    simon.page.evaluate("for (const end = performance.now() + 900; performance.now() < end; );")
    assert simon.watch() == ["red"] * 4
    lights = simon.lights()
    assert [light["on"] for light in lights] == [True, False] * 4
    assert min(after["at"] - before["at"] for before, after in pairwise(lights)) > 50


def test_with_reduced_motion_steps_stay_350_ms_apart_and_the_screen_does_not_flash(resumed):
    simon = resumed(*["red", "green"] * 7, reduced_motion="reduce")
    simon.lose()
    starts = [light["at"] for light in simon.lights(on=True)]
    assert (starts[-1] - starts[0]) / 13 > 340
    expect(simon.page.locator(".simon-alarm")).to_be_hidden()


def test_a_reload_or_a_hidden_tab_during_playback_plays_the_level_again(resumed):
    sequence = ["purple", "red", "yellow", "green", "red"]
    simon = resumed(*sequence)
    simon.page.wait_for_function("() => lights.length > 1")
    simon.page.reload()
    simon.page.wait_for_function("() => lights.length > 1")
    set_hidden(simon.page, True)
    assert simon.lights()[0]["pad"] == "purple"
    expect(simon.page.locator(".flash")).to_have_count(0)
    simon.page.evaluate("lights.length = 0")
    set_hidden(simon.page, False)
    assert simon.watch() == sequence


def test_sound_waits_for_a_gesture_unlocks_and_can_be_muted(resumed):
    simon = resumed("red", "yellow", "green", "purple")
    page = simon.page
    simon.press(*simon.watch()[:1])
    page.wait_for_function("() => window.audio?.state === 'running'")
    # As iOS does after a call or a locked screen.
    page.evaluate("audio.suspend()")
    simon.press("yellow", "green", "red")
    page.wait_for_function("() => audio.state === 'running' && tones.at(-1) < 100")
    assert page.evaluate("tones")[-5:-1] == [310, 252, 415, 310]

    simon.button("Menu").click()
    page.get_by_role("switch", name="Sound").click()
    page.reload()
    simon.start("Play Again")
    simon.lose()
    assert page.evaluate("tones") == []


def test_the_touch_that_starts_a_game_unlocks_simons_own_tones(new_page, server):
    page = new_page(has_touch=True)
    page.add_init_script(
        """window.AudioContext = class extends AudioContext {
          constructor() { super(); window.gesture = navigator.userActivation.hasBeenActive; }
        }"""
    )
    simon = SimonPlayer(page, server.url, "tap")
    assert page.evaluate("window.gesture") is None
    simon.start()
    [pad] = simon.watch()
    hertz = {"red": 310, "yellow": 252, "green": 415, "purple": 209}[pad]
    assert page.evaluate("[gesture, audio.state, tones]") == [True, "running", [hertz]]


def test_a_start_key_pressed_twice_runs_one_game_and_is_no_pad_press(page, network):
    simon = SimonPlayer(page, network.url, "keys")
    network.round_trip_ms = 300
    simon.press("red", "red", "green")
    simon.complete(1)
    assert len(simon.lights(on=True, level=1)) == 1
    assert len(simon.lights("userFlash", on=True)) == 1
    assert len(simon.watch()) == 2


def test_keys_of_the_browser_or_of_a_control_start_no_game(page, file_server):
    simon = SimonPlayer(page, file_server.url, "keys")
    for key in ["Tab", "Escape", "Shift", "Control", "Alt", "CapsLock", "F2", "Control+c"]:
        page.keyboard.press(key)
    simon.button("Menu").press("Enter")
    page.get_by_role("switch", name="Sound").press("Space")
    page.keyboard.press("Escape")
    expect(simon.hub).to_have_text("SIMON")
    simon.start()
    simon.lose()
    simon.press(*KEYS)
    expect(simon.hub).to_have_text("Game Over")
    page.keyboard.press("Space")
    simon.wait_for("turn")


def test_relaxed_says_the_sequence_repeats_it_and_sets_no_best(page, server):
    page.add_init_script(RELAXED)
    simon = SimonPlayer(page, server.url)
    simon.start()
    [pad] = simon.watch()
    expect(page.locator("main")).to_contain_text(f"Simon says {pad}.")
    simon.button("Repeat").click()
    page.wait_for_function("() => lights.length === 4")
    assert simon.watch() == [pad, pad]
    simon.press(pad)
    expect(simon.stat("level")).to_have_text("2")
    expect(simon.stat("best")).to_have_text("0")


def test_the_game_fits_each_screen_and_its_pads_stay_in_place(page, server):
    page.add_init_script(RELAXED)
    simon = SimonPlayer(page, server.url)
    idle = check_each_screen(page)
    simon.start()
    simon.watch()
    assert check_each_screen(page) == idle, "The pads moved"


def test_a_lost_game_fits_each_screen_and_its_score_can_be_posted(page, server):
    simon = SimonPlayer(page, server.url)
    simon.start()
    simon.complete(1)
    simon.lose()
    expect(page.locator("[data-posting]")).not_to_have_attribute("data-posting", "opening")
    check_each_screen(page)
    page.get_by_label("Nickname").press_sequentially("Pad 1 fan")
    page.keyboard.press("Enter")
    expect(page.locator("[data-posting]")).to_have_attribute("data-posting", "posted")
    expect(simon.hub).to_have_text("Game Over")
