"""What an import would save, before it does."""

import reflex as rx

from ...bridge.importing import (
    Preview,
    SaveForm,
    ShownSide,
    Skip,
    export_import,
    import_saving,
    import_work,
    is_importing,
    on_import,
    previewed,
)
from ...bridge.messages import phrase, say, show, worded
from ...bridge.views import View
from ...rules.decks.deck import FEWEST_PAIRS, LONGEST_NAME
from ...rules.decks.lists.choices import Choice
from ..controls import action_button, button, icon
from ..layout import panel
from .importing import file_drop, paste_field, photo_button, reading_status

__all__ = ["import_preview"]


def import_preview() -> rx.Component:
    """A panel of its own, while there is something to preview."""
    preview = previewed()
    form = SaveForm.create(
        _heading(preview),
        _name_field(preview),
        _remarks(preview),
        rx.el.div(
            rx.cond(preview.editable | (preview.choices.length() > 0), _choices(preview)),
            rx.cond(preview.skipped > 0, _skipped(preview)),
            rx.cond(preview.of_photos, photo_button(say("import.more_photos"))),
            class_name="grid gap-tight *:min-w-0 empty:hidden",
        ),
        rx.cond(preview.pairs > 0, _pairs(preview)),
        _save_bar(preview),
        unnamed=_unnamed(preview),
        fewest_pairs=FEWEST_PAIRS,
        class_name="flex flex-col gap-loose",
    )
    return rx.cond(
        is_importing(),
        panel(
            form,
            file_drop(),
            aria_labelledby="import-title",
            aria_busy=import_work().busy,
            data_import="",
            data_pairs=preview.pairs,
            data_skipped=preview.skipped,
            class_name="@container relative",
        ),
    )


def _unnamed(preview: View[Preview]) -> rx.Var[str]:
    return rx.cond(preview.of_photos, phrase("import.unnamed_photos"), phrase("import.unnamed"))


def _heading(preview: View[Preview]) -> rx.Component:
    return rx.el.div(
        rx.el.h2(
            say("import.found", count=preview.pairs),
            tab_index=-1,
            aria_live="polite",
            custom_attrs={"id": "import-title"},
            class_name="min-w-0 text-2xl font-extrabold tracking-tight outline-none",
        ),
        rx.el.button(
            icon("close"),
            type="button",
            aria_label=phrase("import.discard"),
            title=phrase("import.discard"),
            on_click=on_import("discardImport"),
            class_name="pill -my-2 -me-2 shrink-0 px-0 text-soft",
        ),
        class_name="flex items-center justify-between gap-snug",
    )


def _name_field(preview: View[Preview]) -> rx.Component:
    return rx.el.div(
        rx.el.label(say("import.name"), html_for="import-name", class_name="caption"),
        rx.el.input(
            placeholder=_unnamed(preview),
            max_length=LONGEST_NAME,
            auto_complete="off",
            custom_attrs={
                "id": "import-name",
                "dir": "auto",
                "enterKeyHint": "done",
                "value": rx.cond(preview.named, preview.name, _unnamed(preview)),
                "onChange": on_import("rename"),
            },
            class_name="field font-semibold",
        ),
    )


def _remarks(preview: View[Preview]) -> rx.Component:
    def remark(text: rx.Component) -> rx.Component:
        return rx.el.li(text, data_doubt="", class_name="import-doubt")

    return rx.el.ul(
        rx.cond(preview.pairs < FEWEST_PAIRS, remark(say("import.too_few", fewest=FEWEST_PAIRS))),
        rx.cond(preview.model, remark(say("import.by_model", model=preview.model))),
        rx.foreach(preview.doubts, lambda doubt: remark(show(doubt))),
        rx.cond(preview.lost > 0, remark(say("import.lost_media", count=preview.lost))),
        class_name="grid gap-tight empty:hidden",
    )


def _fold(
    sign: str, title: rx.Component, *children: rx.Component, is_open: rx.Var[bool]
) -> rx.Component:
    return rx.el.details(
        rx.el.summary(
            icon(sign, "shrink-0 text-accent"),
            rx.el.span(title, class_name="min-w-0 grow"),
            icon("back", "import-chevron"),
        ),
        *children,
        class_name="import-fold",
        open=is_open,
    )


def _choices(preview: View[Preview]) -> rx.Component:
    return _fold(
        "sliders",
        say("import.choices"),
        rx.el.div(
            rx.foreach(preview.choices, _choice),
            rx.cond(
                preview.editable,
                rx.el.div(paste_field(live=True, text=preview.text), class_name="col-span-full"),
            ),
            class_name="grid gap-x-snug gap-y-loose px-3 pt-1 pb-3 *:min-w-0 @[17rem]:grid-cols-2",
        ),
        is_open=preview.unsure,
    )


def _choice(choice: View[Choice]) -> rx.Component:
    field = f"import-{choice.name}"
    return rx.el.div(
        rx.el.label(show(choice.label), html_for=field, class_name="caption"),
        rx.el.select(
            rx.foreach(
                choice.options,
                # An option can hold no element, so its words are an attribute.
                lambda option: rx.el.option(value=option.value, label=worded(option.label)),
            ),
            name=choice.name,
            value=choice.value,
            on_change=on_import("choose"),
            custom_attrs={"id": field},
            class_name="field cursor-pointer truncate px-2.5 *:bg-solid",
        ),
        class_name=rx.cond((choice.name == "deck") | (choice.name == "sheet"), "col-span-full", ""),
    )


def _skipped(preview: View[Preview]) -> rx.Component:
    title = rx.cond(
        preview.repeats == 0,
        say("import.left_out", count=preview.skipped),
        rx.cond(
            preview.repeats == preview.skipped,
            say("import.repeats", count=preview.repeats),
            say("import.left_out_with_repeats", total=preview.skipped, count=preview.repeats),
        ),
    )
    return _fold(
        "flag",
        title,
        rx.el.ul(rx.foreach(preview.skips, _skip), class_name="px-3 pb-1 text-sm"),
        _more(preview.skipped - preview.skips.length(), "showMoreSkipped"),
        is_open=preview.pairs < FEWEST_PAIRS,
    )


def _skip(skip: View[Skip]) -> rx.Component:
    return rx.el.li(
        rx.el.p(show(skip.text), custom_attrs={"dir": "auto"}, class_name="wrap-anywhere"),
        rx.el.p(
            rx.cond(
                skip.row > 0,
                say("import.skipped_row", row=skip.row, reason=skip.reason),
                show(skip.reason),
            ),
            class_name="text-soft",
        ),
        data_skip="",
        class_name="border-t border-edge py-2",
    )


def _pairs(preview: View[Preview]) -> rx.Component:
    return rx.el.div(
        rx.el.ol(
            rx.foreach(
                preview.shown, lambda sides: rx.el.li(rx.foreach(sides, _side), data_pair="")
            ),
            aria_label=phrase("import.pairs"),
            data_photos=preview.of_photos,
            class_name="import-pairs",
        ),
        _more(preview.pairs - preview.shown.length(), "showMorePairs"),
    )


def _side(side: View[ShownSide]) -> rx.Component:
    return rx.el.div(
        rx.cond(side.picture, rx.el.img(src=side.picture, alt=side.description)),
        rx.cond(side.emoji, rx.el.span(show(side.emoji), class_name="text-3xl")),
        show(side.text),
        rx.cond(
            side.sound,
            rx.el.span(icon("sound"), role="img", aria_label=phrase("face.sound")),
        ),
        data_side="",
        custom_attrs={"dir": "auto"},
    )


def _more(hidden: rx.vars.NumberVar[int], handler: str) -> rx.Component:
    return rx.cond(
        hidden > 0,
        rx.el.button(
            say("import.more", count=hidden),
            type="button",
            on_click=on_import(handler),
            class_name="pill mt-1 w-full text-sm text-accent",
        ),
    )


def _save_bar(preview: View[Preview]) -> rx.Component:
    """Stays on the screen, however long the list above it is."""
    saving = import_saving()
    # A list that can be edited is short, so saving waits for it to be read again.
    must_wait = import_work().busy & ~preview.editable
    cannot = (preview.pairs < FEWEST_PAIRS) | must_wait | saving.saving
    failure = rx.el.div(
        rx.el.p(say("import.not_saved"), role="alert", class_name="flex-[1_1_10rem] text-bad"),
        button(say("import.export"), on_click=export_import(_unnamed(preview))),
        class_name="flex flex-wrap items-center gap-snug text-sm",
    )
    return rx.el.div(
        reading_status(),
        rx.cond(saving.failed, failure),
        rx.cond(saving.namesake, rx.el.p(say("import.namesake"), class_name="text-sm text-soft")),
        rx.el.div(
            action_button(
                rx.cond(saving.saving, say("import.saving"), say("import.save")),
                type="submit",
                disabled=cannot,
                class_name="min-h-12 grow px-4",
            ),
            rx.cond(
                saving.namesake,
                button(
                    say("import.update"),
                    type="submit",
                    value=saving.namesake,
                    disabled=cannot,
                    class_name="min-h-12 grow px-4",
                ),
            ),
            class_name="flex flex-wrap gap-snug",
        ),
        class_name="import-bar",
    )
