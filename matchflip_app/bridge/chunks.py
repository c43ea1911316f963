"""How the scripts are bundled.

Left to itself, Vite cuts what `/` needs into over 30 files. A browser asks a plain HTTP server for
six at a time, so each six would cost a round trip. Other pages need nearly all of it too.
"""

__all__ = ["VITE_CONFIG", "with_first_chunk"]

VITE_CONFIG = "vite.config.js"
GROUPS = "          groups: [\n"
# A group takes in all that its modules import.
GROUP = r"""{ name: "first", test: /app.(root\.jsx|entry\.client\.js|routes._index\.jsx)$/ },"""


def with_first_chunk(config: str) -> str:
    if GROUP in config:
        return config
    if config.count(GROUPS) != 1:
        raise RuntimeError("This version of Reflex bundles in another way.")
    return config.replace(GROUPS, GROUPS + GROUP)
