"""The library: a tile for each deck, and the ways to make another."""

from typing import Any

import reflex as rx

from ...bridge.decks import (
    DeletedDeck,
    Shelf,
    Summary,
    forget_deleted,
    show_maker,
    type_new_deck,
    undo_delete_deck,
)
from ...bridge.messages import phrase, say, show
from ...bridge.views import Content, View
from ...rules.decks.deck import FEWEST_PAIRS
from ..controls import action_button, button, icon
from ..layout import panel
from .small_cards import fan, sample_fan

__all__ = ["deck_hooks", "deleted_notes", "facts", "maker", "tiles", "way"]

# More than this push the ways to make a deck off a phone's screen.
DECKS_IN_SIGHT = 2


def deck_hooks(deck: View[Summary]) -> dict[str, Any]:
    """The props of an element that is a deck, in its own colour."""
    return {
        "data_deck": deck.id,
        "data_pairs": deck.pairs,
        "data_due": deck.due,
        "custom_attrs": {"style": {"--hue": deck.hue}},
    }


def facts(deck: View[Summary]) -> rx.Component:
    badge = "rounded-full px-2 py-0.5 text-xs font-bold"
    return rx.el.p(
        say("count.pairs", count=deck.pairs),
        rx.cond(
            deck.due > 0,
            rx.el.span(
                say("library.due", count=deck.due), class_name=f"{badge} bg-gold text-night"
            ),
        ),
        rx.cond(
            deck.model,
            rx.el.span(say("library.drafted"), class_name=f"{badge} bg-raised text-ink"),
        ),
        class_name="flex flex-wrap items-center gap-x-snug gap-y-close text-sm text-soft",
    )


def tiles(shelf: View[Shelf]) -> rx.Component:
    blocked = panel(rx.el.p(say("library.blocked"), role="alert", class_name="text-sm text-bad"))
    return rx.fragment(
        rx.cond(shelf.status == "blocked", blocked),
        rx.cond(shelf.decks.length() > DECKS_IN_SIGHT, _shelf_heading(shelf)),
        rx.cond(
            shelf.decks.length() > 0,
            rx.el.ul(
                rx.foreach(shelf.decks, _tile),
                aria_label=phrase("library.yours"),
                class_name="grid grid-cols-[repeat(auto-fill,minmax(min(9.5rem,100%),1fr))] "
                "gap-row sm:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]",
            ),
        ),
    )


def _shelf_heading(shelf: View[Shelf]) -> rx.Component:
    return rx.el.div(
        rx.el.h2(say("library.count", count=shelf.decks.length()), class_name="text-xl font-bold"),
        button(
            icon("plus"),
            say("library.new"),
            on_click=show_maker(),
            class_name="gap-close ps-3 pe-4",
        ),
        class_name="-mb-1.5 flex flex-wrap items-center justify-between gap-snug ps-1",
    )


def _tile(deck: View[Summary]) -> rx.Component:
    name_id = f"deck-{deck.id}"
    play = rx.el.a(
        icon("play", "fill-current!"),
        href=f"/decks/play?deck={deck.id}&way=play",
        aria_label=phrase("deck.play"),
        aria_describedby=name_id,
        class_name="pill pill-action absolute end-2 -bottom-4 z-10 px-0",
    )
    return rx.el.li(
        rx.el.div(
            rx.el.a(
                rx.el.bdi(show(deck.name), class_name="line-clamp-2 w-fit wrap-anywhere"),
                href=f"/decks?deck={deck.id}",
                custom_attrs={"id": name_id},
                class_name="deck-link text-lg/[1.35rem] font-bold",
            ),
            facts(deck),
            class_name="order-last grid content-start gap-hair px-3.5 pt-4 pb-3",
        ),
        rx.el.div(
            fan(deck.id, deck.glimpse),
            rx.cond(deck.pairs >= FEWEST_PAIRS, play),
            class_name="deck-cloth relative rounded-t-[inherit] px-3 pt-4 pb-6",
        ),
        key=deck.id,
        class_name="deck-tile glass",
        **deck_hooks(deck),
    )


def deleted_notes(decks: rx.Var[list[DeletedDeck]]) -> rx.Component:
    def note(deck: View[DeletedDeck]) -> rx.Component:
        return rx.el.div(
            rx.el.p(
                say("library.deleted", name=deck.name), class_name="grow basis-24 wrap-anywhere"
            ),
            action_button(say("editor.undo"), on_click=undo_delete_deck(deck.id)),
            rx.el.button(
                icon("close"),
                type="button",
                aria_label=phrase("theme.dismiss"),
                on_click=forget_deleted(deck.id),
                class_name="pill px-0 text-soft",
            ),
            key=deck.id,
            class_name="glass flex animate-arrive flex-wrap items-center gap-x-close rounded-panel "
            "py-2 ps-4 pe-2",
        )

    return rx.el.div(
        rx.foreach(decks, note), role="status", class_name="grid gap-snug empty:absolute"
    )


def way(sign: str, label: Content, **props: Any) -> rx.Component:
    """A button for one way to make a deck."""
    return rx.el.button(
        rx.el.span(sign, aria_hidden="true", class_name="text-xl"),
        label,
        type="button",
        class_name="deck-way flex-auto",
        **props,
    )


def maker(imports: rx.Component, *ways: rx.Component) -> rx.Component:
    return rx.el.section(
        rx.el.div(
            sample_fan("w-32 shrink-0 sm:w-56 short:w-32"),
            rx.el.div(
                rx.el.h2(
                    say("library.make"),
                    class_name="text-2xl/[1.75rem] font-extrabold wide:text-3xl",
                ),
                rx.el.p(say("library.stays_here"), class_name="mt-1 text-sm wide:text-base"),
                class_name="min-w-0 grow basis-[8rem]",
            ),
            class_name="deck-cloth flex flex-wrap items-center justify-center gap-x-panel "
            "gap-y-snug "
            "rounded-t-[inherit] px-4 py-5 [--hue:268] sm:gap-x-section short:py-3 wide:p-section",
        ),
        rx.el.div(
            imports,
            rx.el.div(
                way("✏️", say("library.type"), on_click=type_new_deck()),
                *ways,
                class_name="flex flex-wrap gap-snug",
            ),
            class_name="grid gap-loose p-panel *:min-w-0 wide:p-section",
        ),
        data_maker="",
        tab_index=-1,
        class_name="glass relative scroll-mt-3 rounded-panel outline-none",
    )
