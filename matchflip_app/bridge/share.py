"""Sharing from a page."""

import reflex as rx

from ..rules.messages import Text
from .scripts import library


class ShareButton(rx.Component):
    """Shares or copies `text` and a link, and says "Copied" if it did that.

    The link is `link`, or else this page: at the site's public `address`, if there is one.
    """

    library = library("page/share.js")
    tag = "ShareButton"

    text: rx.Var[Text]
    link: rx.Var[str]
    address: rx.Var[str]


class CopyButton(rx.Component):
    """Copies `text` as it is, and then says `copied`."""

    library = library("page/share.js")
    tag = "CopyButton"

    text: rx.Var[str]
    copied: rx.Var[Text]
