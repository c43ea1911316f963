"""Checks that hold for any page."""

from tests.support.npm import npm_package

AXE = "axe-core@4.14.1"
SCREENS = [(320, 568), (568, 320), (390, 844), (1280, 720)]

NOTE_PLAYABLE = """new MutationObserver(() => {
  if (document.querySelector("[data-ready=true]")) window.playableAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""
MISFITS = """() => {
  const page = document.documentElement;
  const found = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["page"] : [];
  const within = document.querySelector("dialog[open]") ?? document;
  for (const element of within.querySelectorAll("button, a, h1, h2, [data-stat]")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0) found.push(name);
    if (!element.matches("button, a")) continue;
    if (Math.min(width, height) < 43.9) found.push(`${name} is ${width}×${height}`);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!element.contains(onTop)) found.push(`${name} is covered`);
  }
  return found;
}"""


def finish_animations(page):
    page.wait_for_function(
        """() => document.getAnimations().every(
          (a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)"""
    )


def misfits(page):
    """What scrolls, leaves the screen, is covered or is under 44 px."""
    finish_animations(page)
    return page.evaluate(MISFITS)


def axe_violations(page):
    finish_animations(page)
    page.evaluate((npm_package(AXE) / "axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("async () => (await axe.run()).violations")
    return [(found["id"], [node["html"] for node in found["nodes"]]) for found in violations]


def set_hidden(page, hidden):
    """Tell the page that its tab is hidden or back, which a headless browser's never is."""
    page.evaluate(
        """(hidden) => {
          const set = (name, value) =>
            Object.defineProperty(document, name, { value, configurable: true });
          set("hidden", hidden);
          set("visibilityState", hidden ? "hidden" : "visible");
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def record_frames(page):
    """A list that gathers each frame that the page's sockets receive from now on."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    return frames


CUT = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["page"] : [];
  const within = document.querySelector("dialog[open]") ?? document.querySelector("body");
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const isOnlyRead = (element) => element &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isOnlyRead(element.parentElement));
  for (const range = new Range(); walker.nextNode(); ) {
    const element = walker.currentNode.parentElement;
    if (isOnlyRead(element) || !element.checkVisibility() || element.closest(".card")) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const holder = element.closest("button, a, h1, dl > div, dialog, section, main");
    const box = holder?.getBoundingClientRect();
    if (box && text.width && (text.left < box.left - 1 || text.right > box.right + 1)) {
      found.push(walker.currentNode.data);
    }
  }
  return found;
}"""


def cut_text(page):
    finish_animations(page)
    return page.evaluate(CUT)
