"""Where the code names an entry of the catalogue."""

import ast
import re
from functools import cache

from matchflip_app.bridge.catalogue import PACK_AREA
from matchflip_app.rules.boards.packs import BY_NAME
from tests.support.locks import ROOT

# The formatters look these up by themselves.
FORMATTERS_OWN = ("list.", "ordinal.", PACK_AREA)
PACK_ENTRIES = {PACK_AREA + pack.key: name for name, pack in BY_NAME.items()}


def python_uses():
    """Each (id, or the start of one, whether it is whole, its arguments or None)."""
    for file in (ROOT / "matchflip_app").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            is_use = isinstance(call, ast.Call) and ast.unparse(call.func) in {
                "message",
                "phrase",
                "say",
            }
            if not is_use or not call.args:
                continue
            names = {keyword.arg for keyword in call.keywords}
            match call.args[0]:
                case ast.Constant(entry):
                    yield entry, True, None if None in names else names
                case ast.JoinedStr([ast.Constant(start), *_]):
                    yield start, False, None if None in names else names


def script_uses():
    for file in (ROOT / "assets").rglob("*.js"):
        text = file.read_text(encoding="utf-8")
        for entry, end in re.findall(r'\bmessage\(\s*["`]([\w.]+)(["`$])', text):
            yield entry, end != "$", None


@cache
def uses():
    return [*python_uses(), *script_uses()]


def entries_of(entry, is_whole, entries):
    return [one for one in entries if one == entry or (not is_whole and one.startswith(entry))]


def unused(entries):
    used = {one for entry, is_whole, _ in uses() for one in entries_of(entry, is_whole, entries)}
    return [one for one in entries if one not in used and not one.startswith(FORMATTERS_OWN)]
