"""Pages in other languages."""

from matchflip_app.bridge.catalogue import catalogue
from tests.support.pages import CUT, finish_animations

SMALLEST = {"width": 320, "height": 568}
# The longest words, the widest letters, and the other direction.
HARDEST = ("de", "ru", "ar")

AS_ANOTHER_TAB = """(language) => {
  const key = "matchflip.settings";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), language });
  dispatchEvent(new StorageEvent("storage", { key }));
}"""
SCROLLING = """() => {
  const game = document.querySelector(".game-layout")?.checkVisibility();
  const boxes = [game && document.documentElement, document.querySelector(".dialog-frame")];
  return boxes
    .filter((box) => box && box.scrollHeight > box.clientHeight + 1)
    .map((box) => `${box.localName} scrolls`);
}"""
UNDER_THE_MENU = """() => {
  const button = document.querySelector(".navigation > button").getBoundingClientRect();
  const range = new Range(), title = document.querySelector("h1");
  if (title) range.selectNodeContents(title);
  const isUnder = ({ left, right, top }) =>
    left < button.right && right > button.left && top < button.bottom && button.bottom > 0;
  return [...range.getClientRects()].some(isUnder) ? ["title under the menu"] : [];
}"""


def words(tag, entry, **args):
    return str(catalogue(tag)[entry]).format(**args)


def turn_to(page, tag):
    """Change the setting as another tab would, which works whatever dialog is open."""
    page.evaluate(AS_ANOTHER_TAB, tag)
    page.wait_for_function("(tag) => document.documentElement.lang === tag", arg=tag, polling=15)


def misfits_in_translation(page):
    """By language, on the smallest screen: cut text, and scrolling that English is spared."""
    size, tag = page.viewport_size, page.evaluate("document.documentElement.lang")
    page.set_viewport_size(SMALLEST)
    turn_to(page, "en")
    finish_animations(page)
    in_english, found = page.evaluate(SCROLLING), {}
    for other in HARDEST:
        turn_to(page, other)
        scrolling = [one for one in page.evaluate(SCROLLING) if one not in in_english]
        found[other] = page.evaluate(CUT) + page.evaluate(UNDER_THE_MENU) + scrolling
    turn_to(page, tag)
    page.set_viewport_size(size)
    return {other: misfits for other, misfits in found.items() if misfits}
