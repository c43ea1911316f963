"""The offer to post a finished round, and what came of it."""

from typing import Any

import reflex as rx

from ..bridge.game import host_status
from ..bridge.messages import phrase, say, show
from ..bridge.requests import RequestForm, Send, request_status
from ..bridge.views import Content, Trigger, View
from ..rules.standing import UNRANKED_REASONS, PostingView, why_unranked
from .notices import unless_blocked

POST = "post"


def nickname_field(problem_id: str, invalid: bool | rx.Var[bool], **props: Any) -> rx.Component:
    """Has no `maxlength`, which would count an emoji as several characters and cut silently."""
    return rx.el.input(
        name="nickname",
        aria_label=phrase("nickname.label"),
        placeholder=phrase("nickname.label"),
        dir="auto",
        auto_complete="nickname",
        spell_check=False,
        custom_attrs={"aria-invalid": invalid, "aria-describedby": problem_id},
        class_name="field min-w-0 flex-[99_1_6rem] read-only:border-edge read-only:text-soft",
        **props,
    )


def remark(text: Content) -> rx.Component:
    return rx.el.p(text, data_posting="closed", class_name="text-small text-soft")


def unranked_remark(reason: str | rx.Var[str]) -> rx.Component:
    sentences = rx.Var.create({known: why_unranked(known) for known in UNRANKED_REASONS})
    return remark(show(sentences[reason]))


def posting_form(
    view: View[PostingView], round_id: rx.Var[str], nickname: rx.Var[str], look: Trigger, post: Send
) -> rx.Component:
    """For inside a `game_host`. It stays through an outage, with what was typed in it."""
    posting, request, is_live = view.posting, request_status(POST), host_status() == "live"
    # The server's last word may be about an earlier round.
    is_current = posting.id == round_id
    is_posted = is_current & (posting.stage == "posted")
    is_sending, is_unsent = (request == "sending") & ~is_posted, (request == "unsent") & ~is_posted
    stage = rx.cond(is_sending, "posting", rx.cond(is_current, posting.stage, "opening"))
    has_problem = is_unsent | (is_current & ~is_sending & posting.problem.bool())
    answer = rx.cond(is_current, show(rx.cond(posting.problem, posting.problem, posting.message)))
    status = rx.match(
        True,
        (is_sending, say("posting.under_way")),
        (is_unsent, unless_blocked(say("request.unsent"))),
        (~is_live & ~is_posted, unless_blocked(say("posting.unreachable"))),
        answer,
    )
    return RequestForm.create(
        # A new connection may have a new State, which has yet to hear of the round.
        rx.cond(is_live, rx.fragment(on_mount=look)),
        rx.el.p(
            status,
            role="status",
            custom_attrs={"id": "posting-status"},
            class_name=[
                "min-h-4 basis-full text-small",
                rx.cond(has_problem, "text-bad", rx.cond(is_posted, "text-good", "text-soft")),
            ],
        ),
        rx.cond(
            stage != "closed",
            rx.fragment(
                nickname_field(
                    "posting-status",
                    is_current & posting.naming,
                    default_value=nickname,
                    read_only=is_posted,
                ),
                # The button stays once it is used, so that the focus has somewhere to be.
                rx.el.button(
                    rx.cond(is_posted, say("posting.done"), say("posting.button")),
                    type="submit",
                    custom_attrs={"aria-disabled": is_posted | (stage == "posting")},
                    class_name="pill pill-second grow px-4",
                ),
            ),
        ),
        name=POST,
        ready=is_live,
        heard=view.heard,
        on_send=post,
        data_posting=stage,
        class_name="flex flex-wrap items-center gap-tight",
    )
