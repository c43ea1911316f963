"""Reading views and effects as a player would."""

from matchflip_app.released.english import english

__all__ = ["english", "said", "symbols"]


def symbols(view):
    """The emoji or the text of each card, or "" while it is down."""
    faces = [view["faces"].get(str(place), {}) for place in range(len(view["marks"]))]
    return [face.get("text") or face.get("emoji", "") for face in faces]


def said(effects):
    return [english(effect["say"]) for effect in effects]
