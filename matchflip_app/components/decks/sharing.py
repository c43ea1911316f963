"""The button that shares a deck, and its dialog."""

from typing import Any

import reflex as rx

from ...bridge.deck_sharing import SharingView, sharing_step, sharing_view
from ...bridge.messages import phrase, say, show
from ...bridge.page import OnDemand, close_dialog, focus_first, open_dialog
from ...bridge.share import CopyButton
from ...bridge.views import View
from ...rules.messages import message
from ..controls import action_button, button, icon
from ..dialog import dialog
from ..link_to_share import link_to_share

__all__ = ["share_deck"]

DIALOG = "share deck"


def share_deck(deck_id: rx.Var[str], **props: Any) -> rx.Component:
    """`props` are the button's."""
    return rx.fragment(
        button(icon("share"), say("sharing.button"), on_click=open_dialog(DIALOG), **props),
        OnDemand.create(_dialog(sharing_view(), deck_id), name=DIALOG),
    )


def _dialog(view: View[SharingView], deck_id: rx.Var[str]) -> rx.Component:
    def step(name: str, *words: rx.Component, is_main: bool = False, **props: Any) -> rx.Component:
        """It keeps the focus while its step is under way."""
        return (action_button if is_main else button)(
            *words,
            on_click=sharing_step(name, deck_id),
            custom_attrs={"aria-disabled": view.doing != "", "aria-busy": view.doing == name},
            class_name="grow px-4 aria-busy:motion-safe:animate-pulse",
            **props,
        )

    def first_step(name: str, *words: rx.Component) -> rx.Component:
        return step(name, *words, is_main=True, data_autofocus="")

    def choices(*children: rx.Component, key: str) -> rx.Component:
        return rx.el.div(
            *children,
            key=key,
            on_mount=focus_first("dialog [data-autofocus]"),
            class_name="flex flex-wrap gap-snug",
        )

    invitation: Any = message("sharing.invitation", name=view["name"])
    embed = rx.cond(view.embed_code, step("embed", say("sharing.embed")))
    body = rx.match(
        view.stage,
        ("asking", choices(_terms(view), first_step("upload", say("sharing.upload")), key="ask")),
        (
            "uploaded",
            link_to_share(
                view.link,
                rx.el.div(
                    embed,
                    rx.cond(view.is_stale, step("update", say("sharing.update"))),
                    step("doubt", say("sharing.withdraw")),
                    class_name="flex w-full flex-wrap gap-snug",
                ),
                text=invitation,
            ),
        ),
        (
            "withdrawing",
            choices(
                step("open", say("sharing.keep"), data_autofocus=""),
                step("withdraw", say("sharing.withdraw"), is_main=True),
                key="withdraw",
            ),
        ),
        ("in_link", link_to_share(view.link, embed, text=invitation)),
        ("embedding", choices(*_embed_code(view), step("open", say("device.back")), key="embed")),
        (
            "as_file",
            choices(first_step("save", icon("download"), say("sharing.save")), key="file"),
        ),
        rx.fragment(),
    )
    return rx.fragment(
        dialog(
            say("sharing.button"),
            _sentence(view),
            rx.fragment(body),
            _status(view),
            on_close=close_dialog(),
            data_sharing=view.stage,
        ),
        on_mount=sharing_step("open", deck_id),
        on_unmount=sharing_step("leave", deck_id),
    )


def _sentence(view: View[SharingView]) -> rx.Component:
    sentence = rx.match(
        view.stage,
        ("opening", say("sharing.opening")),
        ("asking", say("sharing.asking")),
        ("uploaded", rx.cond(view.is_stale, say("sharing.stale"), say("sharing.uploaded"))),
        ("withdrawing", say("sharing.withdrawing")),
        ("in_link", say("sharing.in_link")),
        ("embedding", say("sharing.embed")),
        ("as_file", say("sharing.as_file")),
        ("withdrawn", say("sharing.withdrawn")),
        rx.fragment(),
    )
    return rx.fragment(sentence)


def _terms(view: View[SharingView]) -> rx.Component:
    def term(words: rx.Component) -> rx.Component:
        return rx.el.li(icon("check", "shrink-0 text-good"), words, class_name="flex gap-row")

    return rx.el.ul(
        term(
            rx.cond(
                view.media > 0,
                say("sharing.sends_media", count=view.pairs),
                say("sharing.sends_pairs", count=view.pairs),
            )
        ),
        term(say("sharing.no_history")),
        term(say("sharing.lasts")),
        class_name="mb-1.5 grid w-full gap-snug rounded-tile bg-well p-3.5 text-start text-sm",
    )


def _embed_code(view: View[SharingView]) -> list[rx.Component]:
    return [
        rx.el.textarea(
            value=view.embed_code,
            read_only=True,
            rows=5,
            aria_label=phrase("sharing.embed_code"),
            custom_attrs={"dir": "ltr"},
            class_name="field w-full resize-none rounded-tile py-2 font-mono text-xs break-all",
        ),
        CopyButton.create(
            say("sharing.embed_copy"),
            text=view.embed_code,
            copied=message("sharing.embed_copied"),
            data_autofocus="",
            class_name="pill pill-action grow-3 basis-[10rem]",
        ),
    ]


def _status(view: View[SharingView]) -> rx.Component:
    is_uploading = (view.doing == "upload") | (view.doing == "update")
    return rx.el.p(
        rx.cond(
            is_uploading,
            say("sharing.uploading"),
            show(rx.cond(view.problem, view.problem, view.news)),
        ),
        role="status",
        class_name=[
            "text-sm text-balance empty:-mt-3.5 short:empty:-mt-2",
            rx.cond(view.problem, "text-bad", "text-soft"),
        ],
    )
