"""`/decks`: the library, and one deck."""

import reflex as rx

from ..bridge.deck_editor import KeepCopies, KeepOpen, open_deck, printing
from ..bridge.decks import DecksPage, KeepShelf, deleted_decks, opened_deck, shelf
from ..bridge.importing import is_importing
from ..bridge.messages import phrase, say, show
from ..bridge.page import refusal
from ..components.decks.deck import back_link, copies, cover, no_deck, settings, unsaved_alert
from ..components.decks.editor import editor
from ..components.decks.from_theme import theme_way
from ..components.decks.import_preview import import_preview
from ..components.decks.importing import import_ways
from ..components.decks.library import deck_hooks, deleted_notes, maker, tiles
from ..components.decks.practice import practice_summary
from ..components.decks.sharing import share_deck
from ..components.decks.small_cards import sheets
from ..components.layout import heading, scrolling_layout
from ..components.notices import notice, notices
from ..rules.decks.deck import FEWEST_PAIRS, MOST_PAIRS
from ..rules.messages import message
from .page import Page
from .topic_form import topic_form


def decks_page() -> rx.Component:
    return DecksPage.create(
        rx.cond(opened_deck(), _deck_screen(), _library_screen()),
        notices(rx.cond(refusal(), notice(show(refusal()), data_refusal=""))),
        screen=rx.cond(is_importing(), "preview", opened_deck()),
        class_name="outline-none",
    )


def _library_screen() -> rx.Component:
    library = rx.fragment(
        deleted_notes(deleted_decks()),
        tiles(shelf()),
        maker(import_ways(), theme_way()),
    )
    return scrolling_layout(
        KeepShelf.create(),
        heading(say("decks.title"), say("decks.description")),
        rx.cond(is_importing(), import_preview(), library),
        # Only hidden, so that its field keeps what it holds.
        rx.el.div(
            topic_form("glass rounded-panel p-panel wide:p-section"),
            hidden=is_importing(),
            class_name="contents",
        ),
    )


def _deck_screen() -> rx.Component:
    deck = open_deck()
    share = share_deck(deck.id, disabled=(deck.pairs < FEWEST_PAIRS) & ~deck.shared)
    extras = rx.fragment(copies(deck, share), practice_summary(deck.id))
    ready = rx.el.div(
        rx.el.div(
            cover(deck),
            # In a deck that was begun just now, typing comes first.
            rx.cond(~deck.is_new, extras),
            editor(),
            rx.cond(deck.is_new, extras),
            settings(deck),
            class_name="deck-panels",
        ),
        unsaved_alert(),
        key=deck.id,
        class_name="flex flex-col gap-loose",
        **deck_hooks(deck),
    )
    return rx.fragment(
        KeepOpen.create(deck=opened_deck(), most=MOST_PAIRS, unnamed=phrase("deck.unnamed")),
        KeepCopies.create(deck=opened_deck()),
        scrolling_layout(
            rx.el.div(
                back_link(),
                rx.cond(
                    deck.status == "ready",
                    ready,
                    rx.cond(deck.status != "loading", no_deck(deck.status)),
                ),
                class_name="flex flex-col gap-panel lg:-mx-[7.5rem]",
            ),
        ),
        sheets(deck.id, deck.name, printing()),
    )


PAGE = Page(
    route="/decks",
    label=message("decks.title"),
    title=message("decks.page_title"),
    description=message("decks.description"),
    render=decks_page,
)
