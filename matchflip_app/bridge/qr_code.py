"""A QR code that the browser draws, so that the static edition has one too."""

import reflex as rx

from .scripts import library


class QrCode(rx.Component):
    """Its children show in its place if the text is too long for a code."""

    library = library("page/qr_code.js")
    tag = "QrCode"

    text: rx.Var[str]
