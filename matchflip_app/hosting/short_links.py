"""Short links. Each is a small page for a chat app's preview, which sends a browser on at once."""

from contextlib import suppress
from html import escape
from string import Template
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from ..bridge.english import english
from ..rules.messages import Text, message
from ..rules.races.race import read_code
from ..services import running
from ..services.decks import shared_decks
from ..services.races import race_keeper
from ..services.schools import for_address
from ..services.settings import settings
from ..store.database import DatabaseDownError
from ..store.races.keeper import NoRaceError
from .socket_guard import visitor_of_scope

__all__ = ["SHORT_LINK_ROUTES"]

WRONG_CODES = "150/10 minutes"
# What the sentence that a link stands in may leave on its end.
PUNCTUATION = "/.,;:!?)'\""
# Some apps follow a redirect, even one in a <meta>, and would then describe the wrong page.
PAGE = Template("""\
<!doctype html>
<html lang="en" style="background: #050816; color-scheme: dark">
<meta charset="utf-8">
<title>$title</title>
<meta name="robots" content="noindex">
<meta name="description" content="$description">
<meta property="og:type" content="website">
<meta property="og:site_name" content="$site">
<meta property="og:title" content="$title">
<meta property="og:description" content="$description">
<meta property="og:url" content="$link">
<meta property="og:image" content="$picture">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta name="twitter:card" content="summary_large_image">
<a href="$target" style="color: #050816">$title</a>
<script>location.replace(document.links[0].href)</script>
""")


class _Preview(NamedTuple):
    title: Text
    description: Text


def _page(request: Request, preview: _Preview, picture: str, target: str) -> Response:
    address = settings().public_url or _own_address(request)
    fields = {
        "site": english(message("app.name")),
        "title": english(preview.title),
        "description": english(preview.description),
        "link": address + request.url.path,
        "picture": f"{address}/previews/{picture}.jpg",
        "target": target,
    }
    page = PAGE.substitute({name: escape(text) for name, text in fields.items()})
    return HTMLResponse(page, headers={"Cache-Control": "no-store"})


def _own_address(request: Request) -> str:
    """Whoever forges these headers misleads only themselves, since the page is never cached."""

    def forwarded(name: str, otherwise: str) -> str:
        return request.headers.get(f"x-forwarded-{name}", otherwise).partition(",")[0].strip()

    return f"{forwarded('proto', request.url.scheme)}://{forwarded('host', request.url.netloc)}"


async def _deck(request: Request) -> Response:
    code = request.path_params["code"].rstrip(PUNCTUATION).lower()
    preview = _Preview(message("preview.any_deck"), message("preview.about_game"))
    with suppress(DatabaseDownError):
        if heading := await shared_decks().heading(code):
            about = message("preview.about_deck", count=heading["pairs"])
            preview = _Preview(heading["name"] or preview.title, about)
    return _page(request, preview, "deck", f"/decks/play/?{urlencode({'shared': code})}")


async def _race(request: Request) -> Response:
    code = request.path_params["code"].rstrip(PUNCTUATION)
    preview = _Preview(message("preview.any_race"), message("preview.about_race"))
    # The count that `/join` keeps, so that previews are no second way to guess at codes.
    limit = (for_address(WRONG_CODES), "codes", visitor_of_scope(request.scope))
    try:
        if await running.rate_limits().would_allow(*limit):
            preview = await _race_preview(read_code(code) or "")
    except NoRaceError:
        await running.rate_limits().allow(*limit)
    except DatabaseDownError:
        pass
    return _page(request, preview, "race", f"/join/?{urlencode({'code': code})}")


async def _race_preview(code: str) -> _Preview:
    """Only a challenger, who has sent the link, is named. A class's names stay in its race."""
    sheet = await race_keeper().sheet(code)
    board = (await race_keeper().course(sheet.race["id"]))["look"]["name"]
    finished = [row for row in sheet.standings if row["place"]]
    if sheet.race["kind"] != "challenge" or not finished:
        return _Preview(message("preview.race", board=board), message("preview.about_race"))
    first = min(finished, key=lambda row: row["number"])
    moves = message("count.moves", count=first["moves"])
    time = message("count.seconds", count=first["tenths"] // 10)
    return _Preview(
        message("preview.challenge", name=first["name"]),
        message("preview.about_challenge", board=board, moves=moves, time=time),
    )


SHORT_LINK_ROUTES = [Route("/d/{code:path}", _deck), Route("/r/{code:path}", _race)]
