"""The two stylesheets: what `/` needs, and the rest."""

import reflex as rx

from .scripts import library

__all__ = ["FIRST_STYLES", "AllStyles"]

# Later ones refine earlier ones. Given a folder, Reflex would take its files in the disk's order.
FIRST_STYLES = [
    f"/styles/{name}.css"
    for name in (
        "theme", "controls", "page", "notices", "dialogs", "still_orbs", "navigation", "cards",
        "today", "languages",
    )
]  # fmt: skip


class AllStyles(rx.Component):
    """Puts styles/rest.css in its page's download, and shows nothing."""

    library = library("page/all_styles.js")
    tag = "AllStyles"
