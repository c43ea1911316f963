"""The other languages' catalogues: what is wrong in one, and the files that a browser gets."""

import json
from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages import Catalog, Message

from ..rules import emoji_names
from ..rules.emoji_names.order import EMOJI
from .catalogue import PACK_AREA, Entry, catalogue, entry_of, id_of, language_tags, read_catalogue
from .languages import direction_of

__all__ = [
    "SOURCE_MARK", "expected_entries", "is_stale", "problems", "source_note", "translation",
    "translation_files",
]  # fmt: skip

SOURCE_MARK = "English: "
ORDINAL = "ordinal."
COUNTS = ("{count}", "{count:number}")


def expected_entries(messages: Catalog) -> dict[str, Message]:
    """By id, the English of each entry that a language needs. Its ordinals are its own."""
    english = {id_of(entry): entry for entry in read_catalogue("en") if entry.id}
    assert messages.locale
    ordinals = {ORDINAL + name for name in messages.locale.ordinal_form.tags | {"other"}}
    # Unicode's categories change, so another release of Babel may have fewer.
    ordinals |= {id_of(entry) for entry in messages if id_of(entry).startswith(ORDINAL)}
    others = {key: entry for key, entry in english.items() if not key.startswith(ORDINAL)}
    found = others | dict.fromkeys(ordinals, english[f"{ORDINAL}other"])
    return dict(sorted(found.items()))


def source_note(english: Message) -> str:
    """The comment that shows a translator the English, and so records what was translated."""
    quoted = (json.dumps(form, ensure_ascii=False) for form in _forms(english))
    return SOURCE_MARK + " / ".join(quoted)


def is_stale(entry: Message, english: Message) -> bool:
    # An editor may wrap the comment anywhere.
    _, mark, noted = " ".join(entry.auto_comments).partition(SOURCE_MARK)
    return entry.fuzzy or "".join((mark + noted).split()) != "".join(source_note(english).split())


def problems(messages: Catalog) -> dict[str, str]:
    """By id, why each entry that cannot be used cannot."""
    expected = expected_entries(messages)
    own = {id_of(entry): entry for entry in messages if entry.id}
    lone = _forms_of_one_number(messages)
    found = {key: _problem(own.get(key), one, messages, lone) for key, one in expected.items()}
    unused = dict.fromkeys(own.keys() - expected.keys(), "no longer used")
    return {key: problem for key, problem in found.items() if problem} | unused


def translation(tag: str) -> dict[str, Entry]:
    """A language's entries, with the English for any that has a problem."""
    messages = read_catalogue(tag)
    english, unusable = catalogue(), problems(messages)
    entries = {key: entry for key, entry in english.items() if not key.startswith(ORDINAL)}
    for entry in messages:
        if entry.id and id_of(entry) not in unusable:
            entries[id_of(entry)] = entry_of(entry, messages)
    return {f"{ORDINAL}other": "{number:number}"} | entries


def translation_files() -> dict[str, str]:
    """The text of each file, by its name. `files.js` has their addresses."""
    files, imports, addresses = {}, "", ""
    for tag in language_tags():
        if tag == "en":
            continue
        for part, data in (("words", _words(tag)), ("emoji", _emoji_names(tag))):
            name = f"language-{tag}.{part}.json"
            files[name] = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
            imports += f'import {tag}_{part} from "./{name}?url&no-inline";\n'
        addresses += f"  {tag}: {{ words: {tag}_words, emoji: {tag}_emoji }},\n"
    return {**files, "files.js": f"{imports}export default {{\n{addresses}}};\n"}


def _words(tag: str) -> dict[str, object]:
    """A board has only its pack's English name, so that is what a translation is found by."""
    entries, english = translation(tag), catalogue()
    packs = [[english[key], entries.pop(key)] for key in english if key.startswith(PACK_AREA)]
    return {"direction": direction_of(tag), "entries": entries, "packs": packs}


def _emoji_names(tag: str) -> dict[str, str]:
    return emoji_names.names_in(tag, str(EMOJI).split("|")) if tag in emoji_names.LANGUAGES else {}


def _problem(entry: Message | None, english: Message, messages: Catalog, lone: set[int]) -> str:
    forms = _forms(entry) if entry else []
    if not entry or not any(forms):
        return "missing"
    if is_stale(entry, english):
        return "stale"
    wanted = messages.num_plurals if english.pluralizable else 1
    if entry.pluralizable != english.pluralizable or len(forms) != wanted or not all(forms):
        return "lacks a plural form"
    try:
        is_kept = all(_keeps_placeholders(forms, english, lone))
    except ValueError:
        is_kept = False
    return "" if is_kept else "has other placeholders"


def _keeps_placeholders(forms: list[str], english: Message, lone: set[int]) -> Iterator[bool]:
    """A plural form may add the count, and may put it in words if it is for one number only."""
    wanted = _placeholders(_forms(english)[-1])
    for index, form in enumerate(forms):
        found = _placeholders(form)
        if not english.pluralizable:
            yield found == wanted
            continue
        yield found.difference(COUNTS) == wanted.difference(COUNTS)
        yield index in lone or wanted.isdisjoint(COUNTS) or not found.isdisjoint(COUNTS)


def _forms_of_one_number(messages: Catalog) -> set[int]:
    indexes = list(map(c2py(messages.plural_expr), range(200)))
    return {index for index in indexes if indexes.count(index) == 1}


def _placeholders(pattern: str) -> set[str]:
    found = [(name, style) for _, name, style, _ in Formatter().parse(pattern) if name is not None]
    return {f"{{{name}:{style}}}" if style else f"{{{name}}}" for name, style in found}


def _forms(entry: Message) -> list[str]:
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
