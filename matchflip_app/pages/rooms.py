"""`/rooms`: a room on the server, or with `?on=device`, a game round this device."""

import reflex as rx

from ..bridge.deck_media import MediaReady
from ..bridge.edition import has_server
from ..bridge.forms import page_fields
from ..bridge.game import act, game_host, game_view, host_status, is_connected
from ..bridge.messages import say, show
from ..bridge.page import OnDemand, open_dialog, player_settings
from ..bridge.pairs import pairs_actions, pairs_host
from ..bridge.together import (
    ChoosingDeck,
    CodeInAddress,
    DeckMovesOn,
    create_room,
    query,
    rematch_on_device,
    start_on_device,
)
from ..bridge.views import View, blank_of
from ..components.controls import button
from ..components.notices import host_notice, notice, notices
from ..components.theme_picker import built_in_offer
from ..components.together.device_form import device_form
from ..components.together.entrance import door_forms, entrance, no_server
from ..components.together.fields import making
from ..components.together.room import RoomActions, lobby, room_table
from ..components.together.table import TABLE_DIALOG, board_name, leave_dialog, table_screen
from ..rules.games import one_device
from ..rules.games.one_device import DeviceView
from ..rules.messages import message
from ..rules.together.door import RoomPageView
from ..states.player import PlayerState
from ..states.room_door import ROUTE
from ..states.rooms import RoomState
from ..states.table_boards import DeviceBoardState
from .page import Page


def rooms_page() -> rx.Component:
    no_rooms = ChoosingDeck.create(entrance(no_server(say("door.static_edition"))))
    in_room = _in_room() if has_server() else no_rooms
    return rx.cond(query()["on"] == "device", _on_device(), in_room)


def _in_room() -> rx.Component:
    view = game_view(RoomPageView)
    phase = view.door.phase
    actions = RoomActions(
        turn=pairs_actions().turn,
        deal=act("deal"),
        toggle_clock=act("clock", on=~view.timed),
        sit=act("sit"),
        come_back=act("back"),
        leave=act("leave"),
        remove=lambda number: act("remove", number=number),
    )
    has_code = (phase == "inside") | (phase == "invited")
    inside = rx.cond(view.round > 0, room_table(view, actions), lobby(view, actions))
    return pairs_host(
        rx.cond(
            phase == "inside",
            MediaReady.create(inside, addresses=view.media),
            ChoosingDeck.create(_outside(view)),
        ),
        rx.cond(
            host_status() == "live",
            CodeInAddress.create(code=rx.cond(has_code, view.door.code, "")),
        ),
        rx.fragment(on_unmount=RoomState.act({"type": "close"}).temporal),  # pyright: ignore
        rules=None,
        state=RoomState,
        blank=blank_of(RoomPageView),
        dealing=("create", "join"),
    )


def _outside(view: View[RoomPageView]) -> rx.Component:
    waiting = rx.el.div(
        making(RoomState.arrived, button(say("together.cancel"), on_click=act("close"))),
        built_in_offer(RoomState.take_built_in.temporal),  # pyright: ignore
    )
    forms = door_forms(
        view.door,
        PlayerState.nickname,
        join=act("join", form=page_fields()),
        create=create_room(page_fields()),
        waiting=waiting,
    )
    is_unreachable = host_status() == "unreachable"
    return entrance(
        rx.cond(is_unreachable, no_server(say("door.unreachable")), host_notice()),
        # Hidden and not removed, so that what was typed outlasts a dropped connection.
        rx.el.div(forms, hidden=is_unreachable),
        invited=view.door.phase == "invited",
    )


def _on_device() -> rx.Component:
    view = game_view(DeviceView)
    can_ask = is_connected() & DeviceBoardState.has_model if has_server() else False
    # Any action takes the setting to the rules, which need it for the computer's moves too.
    relaxing = rx.fragment(on_mount=act("wake"), on_unmount=act("wake"))
    table = table_screen(
        view,
        notices(rx.cond(view.remark, notice(show(view.remark), class_name="passing"))),
        OnDemand.create(leave_dialog(act("leave")), name=TABLE_DIALOG),
        rx.cond(player_settings().relaxed, relaxing),
        DeckMovesOn.create(deck=view.deck),
        subtitle=[board_name(view.look, view.from_deck)],
        controls=[],
        turn=pairs_actions().turn,
        rematch=rematch_on_device(view.deck),
        may_rematch=rx.Var.create(True),
        leave=act("leave"),
        ask_to_leave=open_dialog(TABLE_DIALOG),
    )
    form = device_form(
        view,
        start=start_on_device(page_fields(), ask=can_ask),
        waiting=_ordering(view) if has_server() else rx.fragment(),
    )
    playing = MediaReady.create(table, addresses=view.media, deck=view.deck.id)
    return game_host(
        ChoosingDeck.create(rx.cond(view.round > 0, playing, form)),
        rules="together.one_device",
        state=None,
        blank=one_device.step(None, None, 0, "")["view"],
        dealing=("start",),
    )


def _ordering(view: View[DeviceView]) -> rx.Component:
    """Asks the server for the view's `order` while it is on the page, and starts the game."""
    order, made = view.order, DeviceBoardState.board
    start = act("start", form=order, made=made, remark=DeviceBoardState.remark)
    asking = rx.fragment(
        built_in_offer(DeviceBoardState.take_built_in.temporal),  # pyright: ignore
        rx.cond(made, rx.fragment(on_mount=start)),
        on_mount=DeviceBoardState.order(order).temporal,  # pyright: ignore
        on_unmount=DeviceBoardState.order(None).temporal,  # pyright: ignore
    )
    alone = button(
        say("theme.take_built_in"), on_click=act("start", form=order), class_name="mt-2 w-full"
    )
    return rx.el.div(
        making(DeviceBoardState.arrived, button(say("together.cancel"), on_click=act("leave"))),
        rx.cond(is_connected(), asking, alone),
    )


PAGE = Page(
    route=ROUTE,
    label=message("together.label"),
    title=message("together.page_title"),
    description=message("together.description"),
    render=rooms_page,
)
