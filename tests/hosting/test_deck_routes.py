import subprocess
import sys

import pytest

from tests.support.bare_server import BareServer
from tests.support.uploads import SOUND, client, packed, picture, preview_of, with_medium, words

DECKS = "/shared-decks"


def reason(response):
    return response.status_code, response.json()["say"]["id"]


def share(web, body):
    made = web.post(DECKS, content=body).json()
    return f"{DECKS}/{made['code']}", {"authorization": f"Bearer {made['key']}"}


@pytest.fixture
def web(server):
    with client(server) as opened:
        yield opened


@pytest.mark.parametrize(
    ("part", "content", "kind"),
    [("picture", picture(), "image/webp"), ("sound", SOUND + b"<script>", "audio/wav")],
)
def test_media_come_as_types_that_cannot_run_until_the_deck_is_withdrawn(web, part, content, kind):
    path, owner = share(web, with_medium(content, part))
    opened = web.get(path).json()
    address = opened["media_at"] + opened["deck"]["pairs"][0]["sides"][0][part]
    assert path.rpartition("/")[2] not in address
    headers = web.get(address).headers
    assert (headers["content-type"], headers["x-content-type-options"]) == (kind, "nosniff")
    assert web.get(address.rpartition(".")[0] + ".html").status_code == 404
    assert web.delete(path, headers=owner).status_code == 204
    assert reason(web.get(path)) == reason(web.get(address)) == (404, "shared.gone")


def test_a_stranger_can_neither_change_nor_withdraw_a_deck(web):
    path, owner = share(web, packed(words("Mine")))
    _, stranger = share(web, packed(words()))
    for headers in (stranger, {}):
        assert web.put(path, content=packed(words("Theirs")), headers=headers).status_code == 404
        assert web.delete(path, headers=headers).status_code == 404
    assert owner["authorization"][7:] not in web.get(path).text
    assert web.get(path).json()["deck"]["name"] == "Mine"
    assert web.put(path, content=packed(words("Newer")), headers=owner).status_code == 204
    assert web.get(path).json()["deck"]["name"] == "Newer"


def test_a_short_link_has_the_decks_name_as_text_for_a_chat_app(server, web):
    path, owner = share(web, packed(words(name := '"><script>alert(1)</script> & co')))
    code = path.rpartition("/")[2]
    preview = preview_of(web, f"/d/{code}.")
    assert preview["og:title"] == name
    assert preview["og:description"].startswith("3 pairs")
    assert preview["og:image"] == f"{server.url}/previews/deck.jpg"
    assert preview["target"] == f"/decks/play/?shared={code}"
    web.delete(path, headers=owner)
    assert preview_of(web, f"/d/{code}")["og:title"] == "A deck on Match Flip"


def test_what_is_no_deck_is_refused_with_its_reason(web):
    assert reason(web.post(DECKS, content=b"perro,dog")) == (422, "shared.unfit")
    assert reason(web.post(DECKS, content=packed(words(count=1)))) == (422, "shared.too_few")
    assert reason(web.get(f"{DECKS}/%00")) == (404, "shared.gone")


def test_an_upload_past_20_mb_is_refused_whether_or_not_it_says_its_size(web):
    body = bytes(20_000_001)
    assert reason(web.get(f"{DECKS}?bytes={len(body)}")) == (413, "upload.too_large")
    assert reason(web.post(DECKS, content=body)) == (413, "upload.too_large")
    assert reason(web.post(DECKS, content=iter([body]))) == (413, "upload.too_large")


@pytest.mark.slow
def test_an_address_has_a_classs_uploads_and_only_allowed_pages_may_use_them():
    friend, proxy = "https://games.example", "127.0.0.1"
    chosen = {"PLAYERS_PER_ADDRESS": 35, "ALLOWED_ORIGINS": friend, "TRUSTED_PROXIES": proxy}
    with BareServer(**{f"MATCHFLIP_{name}": value for name, value in chosen.items()}) as server:
        web, body = client(server), packed(words())

        def post(address, origin=friend):
            headers = {"x-forwarded-for": address, "origin": origin}
            return web.post(DECKS, content=body, headers=headers)

        assert reason(post("192.0.2.1", "https://other.example")) == (403, "upload.other_site")
        assert {post("192.0.2.1").status_code for _ in range(70)} == {201}
        assert reason(post("192.0.2.1")) == (429, "upload.too_often")
        assert post("192.0.2.2").headers["access-control-allow-origin"] in (friend, "*")
        assert post("192.0.2.2").status_code == 201

        heavy = client(server, **{"x-forwarded-for": "192.0.2.3"})
        body = with_medium(SOUND + bytes(19_000_000), "sound")
        assert {heavy.post(DECKS, content=body).status_code for _ in range(5)} == {201}
        assert reason(heavy.get(f"{DECKS}?bytes={len(body)}")) == (429, "upload.too_often")
        assert heavy.post(DECKS, content=packed(words())).status_code == 201


@pytest.mark.slow
def test_no_storage_turns_uploads_off():
    with BareServer(MATCHFLIP_DECK_STORAGE_MB=0) as server, client(server) as web:
        assert web.get(DECKS).json()["uploads"] is False
        assert reason(web.post(DECKS, content=packed(words()))) == (403, "upload.off")


@pytest.mark.slow
def test_a_host_takes_a_deck_down_by_its_link(server, web):
    def remove(link):
        command = [sys.executable, "-m", "matchflip_app", "remove-deck", link]
        place = {"cwd": server.folder, "env": server.environment}
        return subprocess.run(command, capture_output=True, text=True, check=False, **place)

    path, owner = share(web, packed(words("Rude")))
    code = path.rpartition("/")[2]
    assert remove(f"{server.url}/d/{code}").stdout == "Removed the deck 'Rude', of 3 pairs.\n"
    assert web.put(path, content=packed(words()), headers=owner).status_code == 404
    again = remove(f"{server.url}/decks/play/?shared={code}")
    assert (again.returncode, again.stderr) == (1, f"No shared deck has the code {code}.\n")
