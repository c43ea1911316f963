"""Brings every catalogue up to date with the code and en.po. An argument adds a language."""

import re
import sys
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import escape, write_po

sys.path.insert(0, str(Path(__file__).parents[1]))

from matchflip_app.bridge.catalogue import FOLDER, PACK_AREA, id_of, language_tags, read_catalogue
from matchflip_app.bridge.translations import expected_entries, is_stale, problems, source_note
from tests.support.message_uses import PACK_ENTRIES, unused, uses

HEADER = "# Match Flip in {name}. docs/translating.md says how to edit this file."
# Babel's own have placeholders in them, and dates that would change at each run.
KEPT_HEADERS = ("Language", "Plural-Forms", "Content-Type")
ENTRY_ID = re.compile(r'^msgid "(.*)"', re.MULTILINE)


def update_english() -> None:
    """Adds an empty entry for each new id, and drops the unused. The rest keeps its exact text."""
    file = FOLDER / "en.po"
    header, *texts = file.read_text(encoding="utf-8").strip().split("\n\n")
    blocks = {ENTRY_ID.findall(text)[0]: text for text in texts}
    new = {entry: "" for entry, is_whole, _ in uses() if is_whole and entry not in blocks}
    for entry in unused(blocks) + [one for one in blocks if one.startswith(PACK_AREA)]:
        del blocks[entry]
        if entry not in PACK_ENTRIES:
            print(f"en: dropped {entry}")
    for entry, words in (new | PACK_ENTRIES).items():
        blocks[entry] = f"msgid {escape(entry)}\nmsgstr {escape(words)}"
    for entry in new:
        print(f"en: {entry} needs its English")
    texts = [header, *(blocks[entry] for entry in sorted(blocks))]
    file.write_text("\n\n".join(texts) + "\n", encoding="utf-8")


def updated(old: Catalog) -> Catalog:
    """A translation whose English has changed is kept, and marked as fuzzy."""
    messages = Catalog(locale=old.locale, header_comment=old.header_comment, fuzzy=False)
    messages.mime_headers = [pair for pair in old.mime_headers if pair[0] in KEPT_HEADERS]
    known = {id_of(entry): entry for entry in old if entry.id}
    for key, english in expected_entries(old).items():
        entry = known.get(key, Message(key, ""))
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
        padded = tuple((forms + [""] * old.num_plurals)[: old.num_plurals])
        messages.add(
            (key, key) if english.pluralizable else key,
            padded if english.pluralizable else forms[-1],
            flags=["fuzzy"] if any(forms) and is_stale(entry, english) else [],
            auto_comments=[*english.auto_comments, source_note(english)],
            user_comments=entry.user_comments,
        )
    return messages


def write(tag: str, messages: Catalog) -> None:
    fields = [f"{name}: {value}\n" for name, value in messages.mime_headers if name in KEPT_HEADERS]
    header = [messages.header_comment.strip(), 'msgid ""', 'msgstr ""', *map(escape, fields)]
    with (FOLDER / f"{tag}.po").open("wb") as file:
        file.write("\n".join([*header, "\n"]).encode())
        write_po(file, messages, width=0, omit_header=True)


def blank(tag: str) -> Catalog:
    return Catalog(tag, header_comment=HEADER.format(name=Locale.parse(tag).english_name))


def main(added: list[str]) -> None:
    update_english()
    for tag in sorted({*language_tags(), *added} - {"en"}):
        messages = updated(read_catalogue(tag) if tag in language_tags() else blank(tag))
        write(tag, messages)
        left = problems(messages)
        print(f"{tag}: {len(left)} to translate", *list(left)[:3])


if __name__ == "__main__":
    main(sys.argv[1:])
