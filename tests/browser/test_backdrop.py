import pytest
from playwright.sync_api import expect

from tests.support.pages import set_hidden
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.servers import wait_until

COUNT_DRAWS = """() => {
  self.draws = 0;
  const gl = WebGL2RenderingContext.prototype, draw = gl.drawElementsInstanced;
  gl.drawElementsInstanced = function (...given) {
    self.draws += 1;
    self.gl = this;
    draw.apply(this, given);
  };
}"""
# Longer than a frame at the lowest quality, and timed by the worker's own queue.
DRAWS_IN_A_WHILE = """async () => {
  const before = self.draws;
  await new Promise((resolve) => setTimeout(resolve, 400));
  return self.draws - before;
}"""
NOTE_LONGEST_PAUSE = """() => {
  self.longestPause = 0;
  const after = setTimeout;
  self.setTimeout = (run, ms) => {
    self.longestPause = Math.max(self.longestPause, ms);
    return after(run, ms);
  };
}"""
COUNT_LIVING = """window.living = { timers: new Set() };
const { setTimeout: after, clearTimeout: cancel, setInterval: every } = window;
window.setTimeout = (run, ms, ...given) => {
  const id = after(() => { living.timers.delete(id); run(...given); }, ms);
  return living.timers.add(id) && id;
};
window.setInterval = (...given) => {
  const id = every(...given);
  return living.timers.add(id) && id;
};
window.clearTimeout = window.clearInterval = (id) => { living.timers.delete(id); cancel(id); };"""

# Frames seem to come `frameMs` apart, whatever this machine manages, and are counted.
PACE_FRAMES = """Object.assign(window, { frameMs: %s, framesAsked: 0 });
const request = requestAnimationFrame;
let real, shown = 0;
window.requestAnimationFrame = (run) => {
  framesAsked += 1;
  return request((now) => {
    if (now !== real) [real, shown] = [now, shown + frameMs];
    run(shown);
  });
};"""
ASKS_FOR_NO_FRAME = """async () => {
  const before = framesAsked;
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  return framesAsked === before + 5;
}"""
REFUSE_CONTEXTS = """for (const name of %s.filter((name) => name in self)) {
  const { getContext } = self[name].prototype;
  self[name].prototype.getContext = function (kind, ...options) {
    return %s.includes(kind) ? null : getContext.call(this, kind, ...options);
  };
}"""


def open_with_orbs(page, url):
    page.goto(f"{url}/")
    expect(page.locator("[data-backdrop]")).to_have_attribute("data-orbs", "26", timeout=60_000)
    (worker,) = page.workers
    worker.evaluate(COUNT_DRAWS)
    return worker


def test_the_orbs_are_drawn_in_a_worker_and_not_in_a_hidden_tab(new_page, site):
    page = new_page(orbs=True)
    worker = open_with_orbs(page, site.url)
    wait_until(lambda: worker.evaluate(DRAWS_IN_A_WHILE))
    set_hidden(page, True)
    wait_until(lambda: not worker.evaluate(DRAWS_IN_A_WHILE))
    set_hidden(page, False)
    wait_until(lambda: worker.evaluate(DRAWS_IN_A_WHILE))
    assert page.console_errors == []


@pytest.mark.parametrize(("frame_ms", "quality"), [(16.7, "full"), (40, "least")])
def test_the_backdrops_quality_drops_only_where_frames_are_late(
    new_page, server, frame_ms, quality
):
    page = new_page(size=(360, 640), orbs=True)
    page.add_init_script(PACE_FRAMES % frame_ms)
    open_with_orbs(page, server.url)
    Player(page).move()
    wait_until(lambda: page.evaluate(ASKS_FOR_NO_FRAME))
    expect(page.locator("html")).to_have_attribute("data-quality", quality)
    blur = page.locator("[data-board]").evaluate(
        "(board) => getComputedStyle(board).backdropFilter"
    )
    assert ("blur" in blur) == (quality == "full")


def test_frames_that_are_late_only_in_play_lower_the_quality_too(new_page, server):
    page = new_page(size=(360, 640), orbs=True)
    page.add_init_script(PACE_FRAMES % 16.7)
    open_with_orbs(page, server.url)
    wait_until(lambda: page.evaluate("framesAsked > 60") and page.evaluate(ASKS_FOR_NO_FRAME))
    page.evaluate("frameMs = 40")
    for place, quality in enumerate(["full", "lean"]):
        Player(page).turn(place)
        wait_until(lambda: page.evaluate(ASKS_FOR_NO_FRAME))
        expect(page.locator("html")).to_have_attribute("data-quality", quality)


def test_the_orbs_rest_when_a_finger_lands_even_at_full_quality(new_page, server):
    page = new_page(size=(360, 640), orbs=True)
    page.add_init_script(PACE_FRAMES % 16.7)
    worker = open_with_orbs(page, server.url)
    worker.evaluate(NOTE_LONGEST_PAUSE)
    wait_until(lambda: worker.evaluate("draws > 1"))
    assert worker.evaluate("longestPause") < 20
    page.mouse.down()
    wait_until(lambda: worker.evaluate("longestPause") > 100)
    wait_until(lambda: worker.evaluate(DRAWS_IN_A_WHILE))
    expect(page.locator("html")).to_have_attribute("data-quality", "full")


def test_with_reduced_motion_the_orbs_stand_still(new_page, server):
    worker = open_with_orbs(new_page(orbs=True, reduced_motion="reduce"), server.url)
    assert worker.evaluate(DRAWS_IN_A_WHILE) == 0


def test_a_lost_context_leaves_a_still_backdrop(new_page, server):
    page = new_page(orbs=True)
    worker = open_with_orbs(page, server.url)
    wait_until(lambda: worker.evaluate(DRAWS_IN_A_WHILE))
    worker.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()")
    expect(page.locator("[data-backdrop][data-still]:not([data-orbs])")).to_be_attached()
    Player(page).move()
    assert page.console_errors == []


def take_contexts_from(page, *canvases, kinds=("webgl2",)):
    """The painter's file, wherever it is loaded, first makes those canvases refuse."""
    refusal = REFUSE_CONTEXTS % (list(canvases), list(kinds))

    def refusing(route):
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    page.context.route("**/worker-*.js", refusing)


@pytest.mark.parametrize("lacking", ["WebGL in workers", "OffscreenCanvas"])
def test_the_page_draws_the_orbs_where_a_worker_cannot(new_page, site, lacking):
    page = new_page(orbs=True)
    if lacking == "OffscreenCanvas":
        page.add_init_script("delete HTMLCanvasElement.prototype.transferControlToOffscreen")
    else:
        take_contexts_from(page, "OffscreenCanvas")
    page.goto(f"{site.url}/")
    expect(page.locator("[data-backdrop]")).to_have_attribute("data-orbs", "26", timeout=60_000)
    page.evaluate(COUNT_DRAWS)
    wait_until(lambda: page.evaluate(DRAWS_IN_A_WHILE))
    set_hidden(page, True)
    assert page.evaluate(DRAWS_IN_A_WHILE) == 0
    assert page.workers == []
    expect(page.locator("canvas")).to_have_count(1)
    assert page.console_errors == []


@pytest.mark.parametrize("kinds", [["webgl2"], ["webgl2", "2d"]], ids=["WebGL", "any canvas"])
def test_without_webgl_the_game_plays_with_no_error(new_page, server, kinds):
    page = new_page(orbs=True)
    take_contexts_from(page, "OffscreenCanvas", "HTMLCanvasElement", kinds=kinds)
    with page.expect_worker():
        player = open_classic(page, server, pairs_left=2)
    expect(page.locator("[data-backdrop][data-still]:not([data-orbs])")).to_be_attached()
    player.miss()
    player.win()
    expect(page.locator(".confetti")).to_have_count(0)
    assert page.console_errors == []


@pytest.mark.timeout(300)
def test_fifty_page_changes_leak_no_canvas_worker_timer_or_listener(new_page, server):
    page = new_page(size=(800, 600), orbs=True, reduced_motion="reduce")
    page.add_init_script(COUNT_LIVING)
    worker = open_with_orbs(page, server.url)
    tools = page.context.new_cdp_session(page)
    links = page.get_by_role("navigation").get_by_role("link")

    def tour(changes):
        for change in range(changes, -1, -1):
            link = links.nth(change % links.count())
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
        Player(page).wait_until_ready()

    def listeners():
        tools.send("HeapProfiler.collectGarbage")
        return tools.send("Memory.getDOMCounters")["jsEventListeners"]

    tour(links.count())
    before, timers = listeners(), page.evaluate("living.timers.size")
    tour(50)
    wait_until(lambda: listeners() <= before)
    wait_until(lambda: page.evaluate("living.timers.size") <= timers)
    assert page.workers == [worker]
    expect(page.locator("canvas")).to_have_count(1)
