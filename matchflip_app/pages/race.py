"""`/race`: setting a race up and, with `?code=`, hosting it."""

import reflex as rx

from ..bridge.challenge import LinkedCode, RememberRace
from ..bridge.decks import opened_deck
from ..bridge.edition import has_server
from ..bridge.game import act, game_host, game_view, host_status, send
from ..bridge.messages import say
from ..bridge.scripts import trigger
from ..bridge.together import CodeInAddress
from ..bridge.views import blank_of
from ..components.controls import button
from ..components.races.parts import needs_server, outage_notice
from ..components.races.projector import HostActions, projector
from ..components.races.setup import setup_screen
from ..components.theme_picker import built_in_offer
from ..components.together.fields import making
from ..rules.messages import message
from ..rules.races.host_view import HostPageView
from ..states.race_host import ROUTE, RaceHostState
from .page import Page
from .race_list import race_list


def race_page() -> rx.Component:
    if not has_server():
        return needs_server(say("race.title"), say("race.description"))
    view = game_view(HostPageView)
    actions = HostActions(
        start=act("start"),
        end=act("end"),
        again=act("again"),
        delete=act("delete"),
        leave=act("close"),
        put_back=act("put back", number=view.desk.removed),
        ask_for_report=act("report", on=True),
        close_report=act("report", on=False),
        remove=lambda number: act("remove", number=number),
        switch=lambda name: act("switch", name=name, on=~view[name]),
    )
    waiting = rx.el.div(
        making(RaceHostState.arrived, button(say("together.cancel"), on_click=act("close"))),
        built_in_offer(RaceHostState.take_built_in.temporal),  # pyright: ignore
    )
    create = trigger(send("create", form=rx.Var("form")), "form")
    return game_host(
        rx.cond(
            view.desk.phase == "hosting",
            projector(view, actions),
            setup_screen(view.desk, opened_deck(), create, waiting, race_list()),
        ),
        outage_notice(view.outage),
        RememberRace.create(code=view.race.code, news=view.finished),
        LinkedCode.create(on_code=trigger(send("visit", code=rx.Var("code")), "code")),
        rx.cond(
            (host_status() == "live") & ~view.outage, CodeInAddress.create(code=view.race.code)
        ),
        rx.fragment(on_unmount=RaceHostState.act({"type": "close"}).temporal),  # pyright: ignore
        rules=None,
        state=RaceHostState,
        blank=blank_of(HostPageView),
        dealing=("create",),
    )


PAGE = Page(
    route=ROUTE,
    label=message("race.title"),
    title=message("race.page_title"),
    description=message("race.description"),
    render=race_page,
)
