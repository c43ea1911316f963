"""`/join`: a code leads to a race, which is then run here, or on to a room."""

import reflex as rx

from ..bridge.challenge import LinkedCode, RememberRace
from ..bridge.deck_media import MediaReady, foresee_any
from ..bridge.edition import has_server
from ..bridge.forms import page_fields
from ..bridge.game import act, game_view, host_status, send
from ..bridge.messages import say
from ..bridge.pairs import pairs_actions, pairs_host
from ..bridge.races import GoTo
from ..bridge.scripts import trigger
from ..bridge.together import CodeInAddress
from ..bridge.views import View, blank_of
from ..components.races.entrance import entrance
from ..components.races.parts import needs_server
from ..components.races.track import after_the_race, at_the_board, before_the_start, own_place
from ..rules.messages import message
from ..rules.races.racing import RacerPageView
from ..states import room_door
from ..states.player import PlayerState
from ..states.racer import RacerState
from ..states.racer_door import ROUTE
from .challenge import challenge_outcome
from .page import Page
from .race_list import race_list


def join_page() -> rx.Component:
    if not has_server():
        return needs_server(say("join.title"), say("join.description"))
    view = game_view(RacerPageView)
    door = view.door
    address = CodeInAddress.create(code=rx.cond(door.phase == "outside", "", door.code))
    mine = race_list("mx-auto w-full max-w-md short:max-w-none")
    return pairs_host(
        rx.cond(
            door.phase == "inside",
            MediaReady.create(_inside(view), addresses=view.media),
            entrance(view, PlayerState.nickname, act("join", form=page_fields()), mine),
        ),
        LinkedCode.create(on_code=trigger(send("visit", code=rx.Var("code")), "code")),
        rx.cond(
            door.phase == "room",
            GoTo.create(address=f"{room_door.ROUTE}?code={door.code}"),
            rx.cond((host_status() == "live") & ~view.outage, address),
        ),
        rx.fragment(on_unmount=RacerState.act({"type": "close"}).temporal),  # pyright: ignore
        rules=None,
        state=RacerState,
        blank=blank_of(RacerPageView),
        foresee=foresee_any({}),
        dealing=("join",),
    )


def _inside(view: View[RacerPageView]) -> rx.Component:
    leave, comparison = act("close"), view.outcome.comparison
    result = rx.cond(comparison, challenge_outcome(view.race, comparison), own_place(view))
    screen = rx.cond(
        view.stage == "playing",
        at_the_board(view, pairs_actions().turn),
        rx.cond(
            view.outcome,
            after_the_race(view, result, leave),
            before_the_start(view, act("begin"), leave),
        ),
    )
    news = rx.cond(comparison, comparison.news, 0)
    return rx.fragment(screen, RememberRace.create(code=view.race.code, news=news))


PAGE = Page(
    route=ROUTE,
    label="",
    title=message("join.page_title"),
    description=message("join.description"),
    render=join_page,
)
