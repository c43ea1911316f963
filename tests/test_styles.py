import re
from pathlib import Path

from matchflip_app.bridge.styles import FIRST_STYLES
from matchflip_app.components.navigation import site_navigation
from matchflip_app.pages import classic

STYLES = Path(__file__).parents[1] / "assets" / "styles"
FIRST = [Path(address).name for address in FIRST_STYLES]
REST = re.findall(r'@import "\./(.+)"', (STYLES / "rest.css").read_text(encoding="utf-8"))


def classes_in(names):
    text = "".join((STYLES / name).read_text(encoding="utf-8") for name in names)
    return set(re.findall(r"^ *\.([a-z][\w-]*) \{", text, re.MULTILINE))


def test_each_file_is_in_one_stylesheet():
    assert sorted([*FIRST, *REST, "rest.css"]) == sorted(file.name for file in STYLES.iterdir())


def test_the_first_page_downloads_every_class_that_it_names():
    source = str(classic.PAGE.render()) + str(site_navigation({"/": "Classic"}, "/"))
    named = set(" ".join(re.findall(r'className:"([^"]*)"', source)).split())
    assert "pill" in named
    assert named & (classes_in(REST) - classes_in(FIRST)) == set()


def test_pages_take_their_colours_and_gaps_from_the_theme_by_name():
    package = STYLES.parents[1] / "matchflip_app"
    files = [*STYLES.iterdir(), *package.glob("components/**/*.py"), *package.glob("pages/*.py")]
    unnamed = re.compile(
        r"\b(?:bg|text|border|ring|fill)-(?:(?:white|black)/\d+|(?!linear)[a-z]+-\d00|\[#\w+)"
        r"|\bgap-(?:[xy]-)?[1-9][\d.]*|\bmin-[hw]-11\b"
    )
    assert len(unnamed.findall("gap-x-2 bg-white/5 text-red-800 gap-snug bg-well")) == 3
    found = {file.name: unnamed.findall(file.read_text(encoding="utf-8")) for file in files}
    assert {name: classes for name, classes in found.items() if classes} == {}
