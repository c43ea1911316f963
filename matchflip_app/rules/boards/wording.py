"""Just enough English to read a theme: words that say nothing, and the stems of the rest."""

from __future__ import annotations

FILLERS = """
    a about across after against all along also am an and any are around as at away back be been
    before behind being best between big but by can could de del der did die do does doing down
    during each el en every favorite favourite find first for from get gets go goes going good
    got great had has have he her here him his how i if in inside into is it its just kind kinds
    la las last le les like little los lot lots made make many me meet meets more most my near
    never nice no not o of off on one or other our out over s she small so some stuff t than
    that the their them themed there these they thing things this those through to too two
    type types und under up us versus very vs was we were what when where which who why will
    with without would y you your
""".split()  # noqa: SIM905
# These ask for a pack on their own, but beside another word they only set its scene.
SCENERY = """
    adventure animal ball black building class color colour country creature cute dark day
    festival field food friend fun game giant golden happy home hot house kid kingdom land life
    light magical new old people play playing quest room season secret shop store story super
    team theme time tiny tour town trip village walk white wild work world
""".split()  # noqa: SIM905
ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"),
    ("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", ""),
)  # fmt: skip


def forms(word: str) -> list[str]:
    """The word, and then whatever it may be the plural or a tense of."""
    found = [word]
    for ending, stem_ending in ENDINGS:
        stem = word[: -len(ending)] + stem_ending
        if word.endswith(ending) and len(stem) >= (3 if ending[-1] == "s" else 4):
            found.append(stem)
    return found


def is_slip_for(typed: str, word: str) -> bool:
    """Whether one letter is missing, extra or wrong, or two have changed places."""
    same = 0
    while same < min(len(typed), len(word)) and typed[same] == word[same]:
        same += 1
    typed, word = typed[same:], word[same:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return same > 0 and (word in (typed[1:], swapped) or word[1:] in (typed, typed[1:]))
