"""Every pack with its cards, on shelves that a child can choose from by their pictures."""

from collections.abc import Callable
from typing import TypedDict

import reflex as rx

from ..bridge.messages import phrase, say, show, worded
from ..bridge.themes import open_shelf, show_shelf
from ..bridge.views import Trigger, View
from ..rules.boards.emoji import proper
from ..rules.boards.packs import BY_KEY, name_of
from ..rules.messages import Message, message
from .layout import panel

__all__ = ["gallery", "shelves"]

# Each has the packs of pack_table.py from these on, up to the next that is named here.
SHELVES = (
    ("🦁", message("shelf.animals"), ("ocean", "river", "jungle", "polar", "birds")),
    ("🌈", message("shelf.nature"), ("beach", "fishing", "nature", "desert", "garden")),
    ("🍕", message("shelf.food"), ("food",)),
    ("🦄", message("shelf.stories"), ("pirates", "egypt")),
    ("🚀", message("shelf.science"), ("space",)),
    ("🚒", message("shelf.town"), ("sailing", "office")),
    ("🎸", message("shelf.arts"), ("crafts",)),
    ("⚽", message("shelf.play"), ("circus",)),
    ("🎉", message("shelf.festivals"), ("christmas",)),
    ("🌍", message("shelf.places"), ("travel",)),
    ("🏠", message("shelf.home"), ("family", "calm")),
    ("🎨", message("shelf.colours"), ("red",)),
)
STARS = 2


class Tile(TypedDict):
    name: str
    colours: list[str]
    stars: str
    others: str


def shelves() -> list[list[Tile]]:
    starts = {key: number for number, (_, _, keys) in enumerate(SHELVES) for key in keys}
    found: list[list[Tile]] = [[] for _ in SHELVES]
    number = 0
    for key, pack in BY_KEY.items():
        number, emoji = starts.get(key, number), list(map(proper, pack.emoji))
        stars, others = "".join(emoji[:STARS]), "".join(emoji[STARS:])
        name = name_of(pack, pack)
        found[number].append(Tile(name=name, colours=pack.colours, stars=stars, others=others))
    return found


def gallery(play: Callable[[rx.Var[str]], Trigger]) -> rx.Component:
    """`play` gets a pack's name, which as a theme means just that pack."""

    def tile(pack: View[Tile]) -> rx.Component:
        colours = {"--color-back-from": pack.colours[0], "--color-back-to": pack.colours[1]}
        return rx.el.button(
            rx.el.span(show(pack.stars), aria_hidden="true", class_name="pack-stars"),
            rx.el.span(show(pack.others), aria_hidden="true", class_name="pack-others"),
            rx.el.span(
                say("board.name", name=pack.name),
                class_name="mt-auto px-1 text-sm/[1rem] font-semibold",
            ),
            type="button",
            on_click=play(pack.name),
            data_pack="",
            custom_attrs={"style": rx.Var.create(colours)},
            class_name="pack-tile",
        )

    labels = rx.Var.create([label for _, label, _ in SHELVES])
    tiles = rx.Var.create(shelves()).to(list[list[Tile]])
    return panel(
        rx.el.h2(say("themes.gallery"), class_name="caption"),
        rx.el.div(
            *(_tab(number, emoji, label) for number, (emoji, label, _) in enumerate(SHELVES)),
            role="group",
            aria_label=phrase("themes.shelves"),
            class_name="shelf-tabs",
        ),
        rx.el.h3(show(labels[open_shelf()]), class_name="mt-3 mb-2 text-lg font-bold"),
        rx.el.div(
            rx.foreach(tiles[open_shelf()], tile),
            class_name="grid grid-cols-[repeat(auto-fill,minmax(min(7.75rem,100%),1fr))] gap-snug",
        ),
        data_gallery="",
        class_name="@container",
    )


def _tab(number: int, emoji: str, label: Message) -> rx.Component:
    return rx.el.button(
        emoji,
        type="button",
        title=worded(label),
        aria_label=worded(label),
        aria_pressed=open_shelf() == number,
        on_click=show_shelf(number),
        class_name="min-h-touch rounded-tile bg-well text-[24px] transition hover:bg-raised "
        "active:scale-95 aria-pressed:bg-chosen aria-pressed:ring-2 aria-pressed:ring-accent",
    )
