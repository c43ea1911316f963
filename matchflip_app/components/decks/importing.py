"""The ways to bring a list in: a paste, a file or photos."""

from typing import Any

import reflex as rx

from ...bridge.importing import FileDrop, PasteField, import_work, on_import, read_field
from ...bridge.messages import phrase, say, show
from ...bridge.themes import Delayed
from ..controls import action_button, button, icon

__all__ = ["file_drop", "import_ways", "paste_field", "photo_button", "reading_status"]

FIELD = "pasted-list"
# A short list is read before a bar could be.
PROGRESS_AFTER_MS = 120


def import_ways() -> rx.Component:
    """For a panel. Whatever is read goes to `import_preview`."""
    return rx.el.div(
        paste_field(),
        action_button(
            say("import.read_typed"),
            on_click=read_field(FIELD),
            class_name="group-has-placeholder-shown/ways:hidden",
        ),
        rx.el.div(
            _file_button("file", say("import.file"), "prepareFile"),
            photo_button(say("import.photos")),
            class_name="flex flex-wrap gap-snug",
        ),
        rx.el.p(say("import.formats"), class_name="px-1 text-xs text-soft"),
        reading_status(),
        file_drop(),
        class_name="group/ways flex flex-col gap-row",
    )


def paste_field(**props: Any) -> rx.Component:
    return rx.el.div(
        rx.el.label(say("import.paste"), html_for=FIELD, class_name="caption"),
        PasteField.create(
            placeholder=phrase("import.example"),
            custom_attrs={
                "id": FIELD,
                "rows": 3,
                "dir": "auto",
                "spellCheck": False,
                "autoCapitalize": "none",
            },
            class_name="field block resize-y py-2.5 [tab-size:12]",
            **props,
        ),
    )


def photo_button(label: rx.Component) -> rx.Component:
    return _file_button("picture", label, "prepareImport", accept="image/*")


def _file_button(sign: str, label: rx.Component, prepare: str, **props: Any) -> rx.Component:
    return rx.el.label(
        icon(sign, "shrink-0 text-accent"),
        label,
        rx.el.input(
            type="file",
            multiple=True,
            on_change=on_import("chooseFiles"),
            on_click=on_import(prepare),
            class_name="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer",
            **props,
        ),
        class_name="pill glass relative grow gap-tight px-3 text-[0.9375rem] outline-offset-2 "
        "outline-gold has-focus-visible:outline-3",
    )


def reading_status() -> rx.Component:
    """How far a reading has come, or why it was refused."""
    work = import_work()
    progress = rx.el.div(
        rx.el.div(
            rx.el.p(say("import.reading"), role="status", class_name="mb-1.5 text-sm text-soft"),
            rx.el.div(
                rx.el.div(
                    custom_attrs={"style": rx.Var.create({"width": f"{work.percent}%"})},
                    class_name="h-full min-w-2 rounded-full bg-linear-to-r from-back-from "
                    "to-accent transition-[width] motion-safe:animate-pulse",
                ),
                role="progressbar",
                aria_label=phrase("import.reading"),
                aria_valuenow=work.percent,
                class_name="h-2 rounded-full bg-raised",
            ),
            class_name="grow",
        ),
        button(say("import.cancel"), on_click=on_import("cancelReading")),
        class_name="flex items-center gap-loose",
    )
    return rx.fragment(
        rx.cond(work.busy, Delayed.create(progress, milliseconds=PROGRESS_AFTER_MS)),
        rx.cond(
            work.problem,
            rx.el.p(
                show(work.problem),
                role="alert",
                data_import_problem="",
                class_name="animate-arrive rounded-tile border border-bad/40 bg-bad/10 px-3 "
                "py-2 text-sm wrap-anywhere text-bad",
            ),
        ),
    )


def file_drop() -> rx.Component:
    return FileDrop.create(
        rx.el.div(
            icon("download", "size-10 text-accent"),
            say("import.drop"),
            class_name="pointer-events-none absolute inset-0 z-10 flex flex-col items-center "
            "justify-center gap-snug rounded-panel border-2 border-dashed border-accent "
            "bg-solid/95 text-xl font-bold",
        )
    )
