"""The offer to post a finished round, and what came of it."""

from typing import Any

import reflex as rx

from ..rules.standing import UNRANKED
from .controls import button


def nickname_field(problem_id: str, invalid: Any, **props: Any) -> rx.Component:
    """Has no `maxlength`, which would count an emoji as several characters and cut silently."""
    return rx.el.input(
        name="nickname",
        aria_label="Nickname",
        placeholder="Nickname",
        dir="auto",
        auto_complete="nickname",
        spell_check=False,
        custom_attrs={"aria-invalid": invalid, "aria-describedby": problem_id},
        class_name="field min-w-0 flex-1",
        **props,
    )


def remark(text: Any) -> rx.Component:
    return rx.el.p(text, data_posting="closed", class_name="text-sm text-soft")


def unranked_remark(reason: Any) -> rx.Component:
    return remark(rx.Var.create(UNRANKED)[reason])


def post_form(posting: Any, round_id: Any, has_nickname: Any, look: Any, post: Any) -> rx.Component:
    """`posting` is a `Posting`, which may still be about an earlier round."""
    is_current = posting["id"] == round_id
    stage = rx.cond(is_current, posting["stage"], "opening")
    problem = rx.cond(is_current, posting["problem"], "")
    is_refused = is_current & posting["naming"]
    is_asking = ~has_nickname | is_refused
    is_posted = stage == "posted"
    return rx.el.form(
        rx.el.p(
            rx.cond(problem, problem, rx.cond(is_current, posting["message"], "")),
            role="status",
            custom_attrs={"id": "posting-status"},
            class_name=[
                "min-h-5 flex-1 text-sm",
                rx.cond(problem, "text-bad", rx.cond(is_posted, "text-good", "text-soft")),
                rx.cond(is_asking, "basis-full short:basis-0 short:text-left", "text-left"),
            ],
        ),
        rx.cond(
            stage != "closed",
            rx.fragment(
                rx.cond(is_asking, nickname_field("posting-status", is_refused)),
                # The button stays once it is used, so that the focus has somewhere to be.
                button(
                    rx.cond(is_posted, "Posted ✓", "Post score"),
                    type="submit",
                    custom_attrs={"aria-disabled": is_posted | (stage == "posting")},
                    class_name="bg-back-to px-4 aria-disabled:bg-white/5 aria-disabled:text-soft",
                ),
            ),
        ),
        on_mount=look,
        on_submit=post,
        data_posting=stage,
        class_name="flex flex-wrap items-center gap-2",
    )
