"""One deck's page: the ways to play it, its copies and its settings, around its editor."""

import reflex as rx

from ...bridge.deck_editor import (
    OpenDeck,
    SavedField,
    delete_deck,
    export_deck,
    export_remark,
    print_deck,
    save_again,
    saving,
    set_language,
)
from ...bridge.decks import Language, named_languages
from ...bridge.edition import has_server
from ...bridge.messages import phrase, say, show, worded
from ...bridge.page import OnDemand, close_dialog, open_dialog
from ...bridge.progress import ask_to_persist, persistence
from ...bridge.views import Content, Trigger, View
from ...rules.decks.deck import FEWEST_PAIRS
from ...rules.messages import message
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..layout import panel
from .library import facts
from .small_cards import fan

__all__ = ["back_link", "copies", "cover", "no_deck", "settings", "unsaved_alert"]

# Those that browsers commonly have a voice for. A deck's own are offered beside them.
SPOKEN = (
    "ar bg bn ca cs cy da de el en en-GB en-US es es-MX et fa fi fr fr-CA ga he hi hr hu id it ja "
    "ko la lt lv ms nb nl pl pt pt-BR ro ru sk sl sr sv sw ta th tr uk ur vi zh zh-HK zh-TW"
)
ASK_DELETE = "delete-shared-deck"


def back_link() -> rx.Component:
    return rx.el.a(
        icon("back", "rtl:-scale-x-100"),
        say("library.back"),
        href="/decks",
        class_name="pill glass gap-close self-start ps-2.5 pe-4",
    )


def no_deck(status: rx.Var[str]) -> rx.Component:
    return panel(
        rx.el.h1(say("deck.missing"), class_name="mb-1 text-2xl font-extrabold"),
        rx.el.p(
            rx.cond(status == "blocked", say("library.blocked"), say("deck.missing_why")),
            class_name="text-soft",
        ),
    )


def cover(deck: View[OpenDeck]) -> rx.Component:
    """The deck's name and cards, and every way to play it."""
    name = SavedField.create(
        element="textarea",
        part="name",
        text=deck.typed_name,
        aria_label=phrase("deck.name"),
        aria_invalid=deck.problem != "",
        aria_describedby="name-problem",
        custom_attrs={
            "rows": 1,
            "dir": "auto",
            "enterKeyHint": "next",
            "placeholder": phrase("deck.unnamed"),
        },
        class_name="deck-name",
    )
    return rx.el.section(
        rx.el.h1(show(deck.name), class_name="sr-only"),
        rx.el.div(
            fan(deck.id, deck.glimpse, "w-36 shrink-0 sm:w-52 lg:w-64 short:w-36"),
            rx.el.div(
                name,
                rx.el.p(
                    show(deck.problem),
                    role="alert",
                    custom_attrs={"id": "name-problem"},
                    class_name="text-sm font-semibold",
                ),
                facts(deck),
                class_name="grid min-w-0 grow basis-[8rem] gap-tight "
                "[--color-soft:var(--color-ink)] "
                "lg:basis-full",
            ),
            class_name="deck-cloth flex flex-wrap items-center justify-center gap-loose "
            "rounded-t-[inherit] p-panel sm:gap-x-section wide:p-section",
        ),
        rx.el.div(
            _ways_to_play(deck),
            rx.cond(
                deck.model,
                rx.el.p(say("deck.drafted", model=deck.model), class_name="text-sm text-soft"),
            ),
            class_name="grid gap-loose p-3 wrap-anywhere wide:p-panel",
        ),
        class_name="glass rounded-panel",
    )


def _ways_to_play(deck: View[OpenDeck]) -> rx.Component:
    """They take their room before they can be used, so that no row moves while one types."""
    can_play = deck.pairs >= FEWEST_PAIRS

    def way(sign: str, name: str, label: Content, hint: Content, address: str) -> rx.Component:
        hint_id = f"{name}-hint"
        return rx.el.div(
            rx.el.span(sign, aria_hidden="true", class_name="text-xl"),
            rx.el.div(
                rx.cond(
                    can_play,
                    rx.el.a(label, href=address, aria_describedby=hint_id, class_name="deck-link"),
                    rx.el.span(label),
                ),
                rx.el.small(
                    hint,
                    custom_attrs={"id": hint_id},
                    class_name="block text-xs font-normal text-soft",
                ),
                class_name="min-w-0 grow leading-tight",
            ),
            custom_attrs={"aria-disabled": ~can_play},
            class_name="deck-way min-w-min flex-[1_1_8rem]",
        )

    address = f"/decks/play?deck={deck.id}&way="
    play = rx.el.a(
        icon("play", "fill-current!"),
        say("deck.play"),
        href=f"{address}play",
        class_name="pill pill-action min-h-13 basis-full text-lg",
    )
    too_few = rx.el.p(
        say("deck.too_few", count=FEWEST_PAIRS),
        class_name="grid min-h-13 basis-full place-items-center text-center text-soft",
    )
    practice_hint = rx.cond(
        deck.due > 0,
        rx.el.span(say("library.due", count=deck.due), class_name="font-bold text-gold"),
        say("deck.practice_hint"),
    )
    race = way("🏁", "race", say("deck.race"), say("deck.race_hint"), f"/race?deck={deck.id}")
    return rx.el.div(
        rx.cond(can_play, play, too_few),
        way("⚡️", "match", say("deck.match"), say("deck.match_hint"), f"{address}match"),
        way("🌱", "practice", say("deck.practice"), practice_hint, f"{address}practice"),
        race if has_server() else rx.fragment(),
        way(
            "👥",
            "together",
            say("together.label"),
            say("deck.together_hint"),
            f"/rooms?deck={deck.id}",
        ),
        class_name="flex flex-wrap gap-snug",
    )


def copies(deck: View[OpenDeck], share: rx.Component) -> rx.Component:
    return rx.el.div(
        rx.el.div(
            share,
            button(icon("download"), say("deck.export"), on_click=export_deck("matchflip")),
            button(icon("file"), say("deck.csv"), on_click=export_deck("csv")),
            button(
                icon("print"), say("deck.print"), on_click=print_deck(), disabled=deck.pairs == 0
            ),
            class_name="grid grid-cols-[repeat(auto-fit,minmax(min(9rem,100%),1fr))] gap-snug",
        ),
        rx.el.p(
            show(export_remark()),
            role="status",
            class_name="mt-2 rounded-tile bg-solid px-4 py-2.5 text-sm empty:m-0 empty:p-0",
        ),
    )


def unsaved_alert() -> rx.Component:
    """It stays in sight wherever one is typing."""
    state = saving()
    alert = rx.el.div(
        rx.el.p(
            rx.cond(state == "full", say("deck.store_full"), say("deck.store_blocked")),
            class_name="grow basis-[14rem] text-sm text-bad",
        ),
        action_button(say("deck.export_now"), on_click=export_deck("matchflip"), class_name="grow"),
        button(say("host.retry"), on_click=save_again(), class_name="grow"),
        role="alert",
        class_name="sticky bottom-2 z-10 flex animate-arrive flex-wrap items-center "
        "gap-snug rounded-panel border border-bad/60 bg-solid p-3 shadow-2xl",
    )
    return rx.cond((state == "full") | (state == "blocked"), alert)


def settings(deck: View[OpenDeck]) -> rx.Component:
    return panel(
        rx.el.h2(say("deck.languages"), class_name="text-xl font-bold"),
        rx.el.p(say("deck.languages_remark"), class_name="text-sm text-soft"),
        rx.el.div(
            _language(deck, 0), _language(deck, 1), class_name="mt-3 flex flex-wrap gap-snug"
        ),
        _persistence(),
        _deletion(deck),
    )


def _language(deck: View[OpenDeck], side: int) -> rx.Component:
    def option(language: View[Language]) -> rx.Component:
        return rx.el.option(value=language.tag, label=language.name)

    label = message("deck.second_language") if side else message("deck.first_language")
    return rx.el.label(
        rx.el.span(show(label), class_name="caption"),
        rx.el.select(
            rx.el.option(value="", label=phrase("deck.no_language")),
            rx.foreach(named_languages(deck.languages + rx.Var.create(SPOKEN.split())), option),
            value=deck.languages[side],
            aria_label=worded(label),
            on_change=set_language(side),
            class_name="field px-3 *:bg-solid",
        ),
        class_name="min-w-0 flex-[1_1_8rem]",
    )


def _persistence() -> rx.Component:
    answer = persistence()
    ask = button(
        say("persistence.ask"), on_click=ask_to_persist(), class_name="text-sm max-sm:grow"
    )
    return rx.el.div(
        rx.el.p(
            rx.cond(answer == "granted", say("deck.kept"), say("deck.erasable")),
            role="status",
            class_name="flex-[1_1_16rem] text-sm text-soft",
        ),
        rx.cond(answer == "unasked", ask),
        data_persistence=answer,
        class_name="mt-4 flex flex-wrap items-center gap-loose border-t border-edge pt-3",
    )


def _deletion(deck: View[OpenDeck]) -> rx.Component:
    """Only this browser can withdraw a shared deck, so deleting that one is asked about first."""

    def delete(on_click: Trigger) -> rx.Component:
        look = "pill mt-3 bg-well text-bad max-sm:w-full"
        return rx.el.button(
            icon("trash"), say("deck.delete"), type="button", class_name=look, on_click=on_click
        )

    question = dialog(
        rx.el.span(say("deck.ask_delete"), class_name="block text-2xl tracking-normal"),
        say("deck.link_stays"),
        action_button(say("deck.keep"), data_dismiss="", data_autofocus=""),
        button(say("deck.delete_anyway"), on_click=delete_deck()),
        on_close=close_dialog(),
    )
    return rx.fragment(
        rx.cond(deck.shared, delete(open_dialog(ASK_DELETE)), delete(delete_deck())),
        OnDemand.create(question, name=ASK_DELETE),
    )
