"""The files in subjects/. A failure lists the lines to mend, and what is wrong with them."""

from collections import defaultdict
from dataclasses import dataclass

import pytest

from matchflip_app.rules.boards.board import PAIR_COUNTS
from matchflip_app.rules.boards.emoji import family, pair_for
from matchflip_app.rules.boards.packs import BY_KEY
from matchflip_app.rules.boards.spelling import key_words
from matchflip_app.rules.boards.subjects import Spellings
from matchflip_app.rules.boards.topics import topics_of
from matchflip_app.word_tables import SUBJECTS

FEWEST_EMOJI = PAIR_COUNTS["medium"]


@dataclass(frozen=True)
class Line:
    place: str
    text: str

    @property
    def cells(self):
        return [cell.strip() for cell in self.text.split("|")]

    @property
    def name(self):
        return self.cells[0]


LINES = [
    Line(f"{file.relative_to(SUBJECTS)}:{number}", text)
    for file in sorted(SUBJECTS.rglob("*.txt"))
    for number, text in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1)
    if text.strip() and not text.lstrip().startswith("#")
]


def faults_of(line):
    if len(line.cells) != 4:
        return ["needs four cells: name | other spellings | pack | emoji"]
    name, _, pack, emoji = line.cells
    faults = [] if key_words(name) else ["needs a name"]
    if pack not in BY_KEY:
        faults.append(f"“{pack}” is not the key of a pack in pack_table.py")
    faults += [f"{one} is not in emoji_table.py" for one in emoji.split() if not pair_for(one)]
    unlike = len({family(one) for one in emoji.split() if pair_for(one)})
    if unlike < FEWEST_EMOJI:
        faults.append(f"needs {FEWEST_EMOJI} emoji that do not look alike, and has {unlike}")
    return faults


def assert_none(faults):
    assert not faults, "\n" + "\n".join(faults)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Owls | birds | 🦉 🌙 🌲 🐭 🥚 👀 🌳 🍂", "needs four cells"),
        (" | | birds | 🦉 🌙 🌲 🐭 🥚 👀 🌳 🍂", "needs a name"),
        ("Owls | | owls | 🦉 🌙 🌲 🐭 🥚 👀 🌳 🍂", "“owls” is not the key of a pack"),
        ("Owls | | birds | 🦉 🌙 🌲 🐭 🥚 👀 🌳 🍂 🪶", "🪶 is not in emoji_table.py"),
        ("Owls | | birds | 🦉 🌙 🌕 🐭 🥚 👀 🌳 🍂", "do not look alike, and has 7"),
    ],
)
def test_a_faulty_line_is_told_what_is_wrong(text, fault):
    [found] = faults_of(Line("owls.txt:1", text))
    assert fault in found


def test_every_line_has_a_name_a_pack_and_a_board_of_emoji():
    assert LINES
    assert_none([f"{line.place}: {fault}" for line in LINES for fault in faults_of(line)])


def test_no_two_subjects_have_one_name():
    """Case, plurals, spaces and "the" do not tell names apart."""
    by_key = defaultdict(list)
    for line in LINES:
        by_key["".join(key_words(line.name))].append(f"{line.place} “{line.name}”")
    assert_none([" has the name of ".join(same) for same in by_key.values() if len(same) > 1])


def test_every_name_leads_to_its_own_subject():
    """Unless it is a title such as "Holes", which gives way to the everyday word."""
    faults = []
    for line in LINES:
        found = [one.subject.name if one.subject else one.pack.key for one in topics_of(line.name)]
        key = "".join(key_words(line.name))
        if found != [line.name] and not Spellings([key]).is_everyday(key):
            faults.append(f"{line.place}: “{line.name}” is read as {found}, so rename it")
    assert_none(faults)
