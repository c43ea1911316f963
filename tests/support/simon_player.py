"""A player of Simon, who knows only what the page shows."""

from playwright.sync_api import expect

KEYS = {"red": "1", "yellow": "2", "green": "3", "purple": "4"}

# Notes each light that goes on or off, and each tone.
SENSES = """
window.lights = [];
new MutationObserver((changes) => {
  for (const { target, oldValue } of changes) {
    for (const kind of ["flash", "userFlash"]) {
      const on = target.classList.contains(kind);
      if (on === (oldValue ?? "").split(" ").includes(kind)) continue;
      const level = +document.querySelector("[data-stat=level]").textContent;
      lights.push({ kind, on, level, pad: target.id, at: performance.now() });
    }
  }
}).observe(document, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });

window.tones = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...when) {
  window.audio = this.context;
  tones.push(this.frequency.value);
  return start.apply(this, when);
};
"""


class SimonPlayer:
    def __init__(self, page, url, press="click"):
        """`press` is "click", "tap" or "keys"."""
        self.page = page
        self.by = press
        self.hub = page.locator("[data-hub]")
        page.add_init_script(SENSES)
        page.goto(f"{url}/simon")
        self.wait_for_host()

    def wait_for_host(self):
        expect(self.page.locator("[data-host]")).to_have_attribute("data-host", "live")

    def wait_for(self, phase):
        self.page.wait_for_function(
            "(phase) => document.querySelector('[data-hub]').dataset.phase === phase",
            arg=phase,
            polling=15,
        )

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def lights(self, kind="flash", **only):
        wanted = {"kind": kind, **only}.items()
        return [light for light in self.page.evaluate("lights") if wanted <= light.items()]

    def start(self, button="Start Game"):
        self.page.evaluate("lights.length = 0")
        if self.by == "keys":
            self.page.keyboard.press("x")
        else:
            getattr(self.button(button), self.by)()

    def watch(self):
        """Wait for the turn, and return the pads that flashed at this level."""
        self.wait_for("turn")
        level = int(self.stat("level").text_content())
        return [light["pad"] for light in self.lights(on=True, level=level)]

    def press(self, *pads):
        for pad in pads:
            if self.by == "keys":
                self.page.keyboard.press(KEYS[pad])
            else:
                getattr(self.page.locator(f"#{pad}"), self.by)(force=True)

    def complete(self, levels):
        for _ in range(levels):
            pads = self.watch()
            self.press(*pads)
            expect(self.stat("level")).to_have_text(str(len(pads) + 1))

    def lose(self):
        first = self.watch()[0]
        self.press(next(pad for pad in KEYS if pad != first))
        self.wait_for("over")
