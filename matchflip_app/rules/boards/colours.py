"""A board's colours: parsed, and brought to where white text on them can be read."""

from __future__ import annotations

from typing import Any

# White has a contrast of 4.5 on a luminance of 0.183. Below the floor, cards sink into the page.
DARKEST, LIGHTEST = 0.04, 0.18
HEX_DIGITS = "0123456789abcdef"


def parse(raw: Any) -> list[int] | None:
    """Red, green and blue from "#rgb" or "#rrggbb", with or without the sign."""
    if not isinstance(raw, str) or len(raw) > 16:
        return None
    digits = raw.strip().lower()
    digits = digits[1:] if digits.startswith("#") else digits
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    if len(digits) != 6 or any(digit not in HEX_DIGITS for digit in digits):
        return None
    return [int(digits[start : start + 2], 16) for start in (0, 2, 4)]


def luminance(channels: list[int]) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = [
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in channels
    ]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def readable(raw: Any) -> str:
    """The colour as "#rrggbb", darker or lighter if it must be, or "" if it is no colour."""
    channels = parse(raw)
    if channels is None:
        return ""
    while luminance(channels) > LIGHTEST:
        channels = [value * 49 // 50 for value in channels]
    while luminance(channels) < DARKEST:
        channels = [min(255, value + value // 20 + 1) for value in channels]
    return "#" + "".join(f"{value:02x}" for value in channels)
