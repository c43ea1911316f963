"""Installing, offline play, new releases, and the browser's engine."""

import gzip
import shutil
import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.checkouts import copy_checkout, export
from tests.support.pages import NOTE_PLAYABLE
from tests.support.player import Player
from tests.support.rounds import open_classic
from tests.support.servers import SUB_PATH, FileServer, Server, static_site, wait_until

STATIC_BUDGET = 480_000


@pytest.fixture
def next_release(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    catalogue = checkout / "matchflip_app" / "messages" / "en.po"
    words = catalogue.read_text("utf-8").replace(" to find every pair.", ", in the next release.")
    catalogue.write_text(words, "utf-8")
    return export(checkout, REFLEX_FRONTEND_PATH=SUB_PATH)


def wait_for_offline_cache(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def test_the_app_can_be_installed(new_page, site):
    page = new_page(offline_cache=True)
    page.goto(f"{site.url}/")
    wait_for_offline_cache(page)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert manifest["startUrl"] == f"{site.url}/"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(page.request.get(icon["url"]).ok for icon in manifest["icons"])


@pytest.mark.parametrize("edition", [Server, FileServer], ids=["server", "static"])
def test_after_one_visit_a_new_tab_wins_with_the_server_stopped(new_page, edition):
    page = new_page(offline_cache=True)
    with edition() as site:
        page.goto(f"{site.url}/")
        wait_for_offline_cache(page)
    tab = page.context.new_page()
    page.close()
    tab.goto(f"{site.url}/")
    Player(tab).move()
    open_classic(tab, None, url=site.url).win()
    for link in tab.locator("nav li a").evaluate_all("(all) => [...new Set(all.map(a => a.href))]"):
        tab.goto(link)
        expect(tab.locator('nav [aria-current="page"]').first).to_have_js_property("href", link)


def test_the_static_edition_opens_no_socket_and_is_playable_within_its_budget(page, file_server):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.add_init_script(NOTE_PLAYABLE)
    page.goto(f"{file_server.url}/")
    Player(page).move()
    needed = page.evaluate(
        """() => {
          const files = performance.getEntriesByType("resource");
          const engineAt = files.find((file) => file.name.endsWith(".wasm")).responseEnd;
          // These are asked for as the game opens, and on loopback may beat its first render.
          const hasWaited = (file) =>
            /\\/worker-|\\.woff2$/.test(file.name) && file.startTime > engineAt;
          return files
            .filter((file) => file.responseEnd < playableAt && file.name.startsWith("http"))
            .filter((file) => !hasWaited(file))
            .map((file) => file.name);
        }"""
    )
    paths = {urlsplit(url).path for url in needed} | {f"{SUB_PATH}/index.html"}
    assert any(path.endswith(".wasm") for path in paths)
    size = sum(len(gzip.compress((file_server.files / path[1:]).read_bytes())) for path in paths)
    assert size <= STATIC_BUDGET
    assert (sockets, page.console_errors) == ([], [])


@pytest.mark.parametrize("lost", ["*.wasm", "micropython-*.js", "*rules.games.classic-*.js"])
def test_a_failed_download_of_the_engine_can_be_retried(page, file_server, lost):
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto(f"{file_server.url}/")
    expect(page.get_by_text("The game could not be downloaded.")).to_be_visible()
    page.unroute(f"**/{lost}")
    page.get_by_role("button", name="Retry").click()
    Player(page).move()


@pytest.mark.parametrize("damage", ["{", '{"version":1,"saved":7}', "a round with no deck"])
def test_a_damaged_round_gives_way_to_a_new_one(page, file_server, damage):
    page.goto(f"{file_server.url}/")
    player = Player(page)
    player.turn(0)
    page.evaluate(
        """(damage) => {
          const stored = JSON.parse(sessionStorage["matchflip.round.classic"]);
          stored.saved.deck = null;
          sessionStorage["matchflip.round.classic"] =
            damage.startsWith("{") ? damage : JSON.stringify(stored);
        }""",
        damage,
    )
    page.reload()
    assert player.wait_until_ready().places("up") == []


@pytest.mark.parametrize("area", ["localStorage", "sessionStorage"])
def test_the_game_plays_with_storage_blocked(page, site, area):
    page.add_init_script(
        f"""Object.defineProperty(window, "{area}", {{
          configurable: true, get() {{ throw new DOMException("denied", "SecurityError"); }} }})"""
    )
    page.goto(f"{site.url}/")
    Player(page).move()
    assert page.console_errors == []


def test_a_new_release_arrives_in_mid_round_and_loses_nothing(new_page, tmp_path, next_release):
    files = shutil.copytree(static_site(), tmp_path / "site")
    page = new_page(offline_cache=True)
    with FileServer(files) as site:
        player = open_classic(page, site, pairs_left=3)
        wait_for_offline_cache(page)
        player.move()

        shutil.rmtree(files)
        with zipfile.ZipFile(next_release) as export:
            export.extractall(files)
        assert (files / SUB_PATH[1:] / ".nojekyll").exists()
        # Another tab's visit installs the new release under this one.
        other = page.context.new_page()
        other.goto(f"{site.url}/")
        expect(other.get_by_text("Tap two cards, in the next release.")).to_be_visible()
        installed = """async () => {
          const { installing, waiting } = await navigator.serviceWorker.getRegistration();
          return !installing && !waiting && (await caches.keys()).length === 2;
        }"""
        wait_until(lambda: other.evaluate(installed))
        other.close()

        # The old page still gets its own files, which the server no longer has.
        old = page.evaluate("performance.getEntriesByType('resource').map((file) => file.name)")
        gone = [url for url in old if "/assets/" in url and not page.request.get(url).ok]
        assert gone
        assert page.evaluate("(url) => fetch(url).then((file) => file.ok)", gone[0])
        player.move()

    page.reload()
    expect(page.get_by_text("Tap two cards, in the next release.")).to_be_visible()
    player.wait_until_ready()
    expect(player.stat("moves")).to_have_text("7")
    player.win()
