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
    board cards etc grade im intro introduction ks1 ks2 month olds part please really something
    teh topic unit year
    grader including lessons maybe next now ones right today tomorrow week yesterday
    basic basics comparing describing explaining identifying interpreting introducing investigating
    ordering recognising recognizing simple solving understanding using
""".split()  # noqa: SIM905
# These ask for a pack on their own, but beside another word they only set its scene.
SCENERY = """
    adventure animal ball black building class color colour country creature cute dark day
    festival field food friend fun game giant golden happy home hot house kid kingdom land life
    light magical new old people play playing quest room season secret shop store story super
    team theme time tiny tour town trip village walk white wild work world
    bottle box boy child children daughter girl lesson son student toddler
""".split()  # noqa: SIM905
# Of the fillers, those that show a theme to be in another language.
FOREIGN_FILLERS = "de del der el en la las le les los und y".split()  # noqa: SIM905
# Right before another word, these only describe it.
DESCRIBING = """
    ancient baby beautiful blue delicious fluffy funny green lovely modern pink pretty purple red
    scary silly sweet yellow yummy
""".split()  # noqa: SIM905
# Beside a title, these only say what it is.
MEDIA = """
    album anime band book books cartoon characters edition episode film franchise game movie movies
    musical novel season series show trilogy tv video
""".split()  # noqa: SIM905
# In the files of subjects, one of these follows a title that is only plain words.
TITLED = ("film", "movie", "series", "book", "novel", "game", "band", "song", "musical")
# What comes before one of these is who the board is for: "my son loves trucks".
LIKING = "adore adores enjoy enjoys likes love loves obsessed want wants".split()  # noqa: SIM905
# So it is with these, before "about" or "into".
KEEN = "are crazy hes im is learn learning mad really shes so very".split()  # noqa: SIM905
# What comes after one of these is not wanted.
REFUSING = ("except", "no", "not", "without")
# Between two subjects, these ask for both.
JOINING = ("and", "meet", "meets", "or", "plus", "versus", "vs", "with", "x")
# A theme with one word of each list is a day in the calendar, and about its other words.
DAYS = ("day", "week", "month")
OF_A_DAY = """
    appreciation awareness constitution flag foundation freedom global independence international
    liberation national republic revolution statehood unity victory world
""".split()  # noqa: SIM905
LANDFORMS = ("city", "county", "islands", "mount", "mt", "province", "region", "state")
CLUBS = ("afc", "cf", "fc", "fk", "sc", "utd", "vfb", "vfl")
CLUB_ENDINGS = ("albion", "athletic", "rovers", "united", "wanderers")
# An emoji has each as its name, but a player means something else by it.
NO_THINGS = ("cricket", "training", "cooked", "fishing")
ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"),
    ("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", ""),
)  # fmt: skip
# Only after these is "es" a plural's ending: James is no jam.
BEFORE_ES = "hiosxz"


def forms(word: str) -> list[str]:
    """The word, and then whatever it may be the plural or a tense of."""
    found = [word]
    for ending, stem_ending in ENDINGS:
        stem = word[: -len(ending)] + stem_ending
        if ending == "es" and stem[-1:] not in BEFORE_ES:
            continue
        if word.endswith(ending) and len(stem) >= (3 if ending[-1] == "s" else 4):
            found.append(stem)
    return found
