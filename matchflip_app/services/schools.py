"""A school has one address. Each limit on an address is written for one class, and grows here."""

import math

from .settings import Settings, settings

__all__ = ["classes_of", "for_address"]

CLASS_SIZE = 35


def classes_of(chosen: Settings) -> float:
    """How many classes an address has room for."""
    return max(1, chosen.players_per_address / CLASS_SIZE)


def for_address(class_rate: str) -> str:
    """An address's rate, from one such as "120/minute" that has room for a class of 35."""
    count, _, period = class_rate.partition("/")
    return f"{math.ceil(int(count) * classes_of(settings()))}/{period}"
