"""Text that survives in a link: "<version>.<the text in base64url>.<checksum>".

The checksum catches accidents. Anyone can write a link, so what it holds still has to be checked.
"""

from __future__ import annotations

from binascii import a2b_base64, hexlify
from hashlib import sha256

__all__ = ["LONGEST_CODE", "seal", "text_of", "unseal"]

# Messaging apps cut a link at a run of some 300 letters and digits, so a hyphen follows each run.
RUN = 200
CHECKSUM_DIGITS = 10
LONGEST_CODE = 8000
DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def seal(version: str, text: str) -> str:
    digits = _base64url(text.encode())
    return _sealed(version, "-".join(digits[at : at + RUN] for at in range(0, len(digits), RUN)))


def unseal(code: object) -> list[str] | None:
    """The version and the body of a code that is as it was written."""
    if not isinstance(code, str) or len(code) > LONGEST_CODE:
        return None
    parts = code.split(".", 2)
    if len(parts) != 3 or not all(letter in DIGITS for letter in parts[0] + parts[1]):
        return None
    sealed = _sealed(parts[0], parts[1])
    # The sentence that a link stands in may leave its punctuation on the end.
    after = code[len(sealed) :][:1]
    return parts[:2] if code.startswith(sealed) and not (after and after in DIGITS[:-2]) else None


def text_of(body: str) -> str:
    """Raises `ValueError` if the body holds no text."""
    digits = "".join(body[at : at + RUN] for at in range(0, len(body), RUN + 1))
    padded = digits.replace("-", "+").replace("_", "/") + "=" * (-len(digits) % 4)
    return a2b_base64(padded.encode()).decode()


def _base64url(data: bytes) -> str:
    """MicroPython's own encoder takes longer over a board than making the board does."""
    digits = []
    for start in range(0, len(data), 3):
        three = data[start : start + 3]
        bits = int.from_bytes(three, "big") << 8 * (3 - len(three))
        digits += [DIGITS[bits >> shift & 63] for shift in (18, 12, 6, 0)][: len(three) + 1]
    return "".join(digits)


def _sealed(version: str, body: str) -> str:
    text = version + "." + body
    return text + "." + hexlify(sha256(text.encode()).digest()).decode()[:CHECKSUM_DIGITS]
