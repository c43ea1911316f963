"""The route that serves cards' pictures."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..llm import pictures
from ..services import running
from ..store.shelf import ForgivingShelf

__all__ = ["PICTURE_ROUTE"]

PICTURE_HEADERS = {"Cache-Control": "private, max-age=86400", "X-Content-Type-Options": "nosniff"}


async def _picture(request: Request) -> Response:
    shelf = ForgivingShelf(running.shelf())
    picture = await pictures.stored_picture(shelf, request.path_params["name"])
    if picture is None:
        return Response(status_code=404)
    return Response(picture, media_type="image/webp", headers=PICTURE_HEADERS)


PICTURE_ROUTE = Route(pictures.ROUTE, _picture)
