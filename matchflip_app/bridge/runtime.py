"""The few changes that the games need in Reflex's browser runtime.

Each is made to the pinned version's text, and stops the build if that text has changed.
"""

from pathlib import Path

from reflex.constants import Templates

STATE_SCRIPT = Path("utils/state.js")
MARK = "// Changed by Match Flip.\n"

STATE_PATCHES = {
    # Reflex takes two minutes to notice a dead socket, and offers no way to drop one.
    "socket.current.auth = bootAuth(true);": (
        "watchSocket(socket.current);\n  socket.current.auth = bootAuth(true);"
    ),
    # A path in place of an address lets one build serve any port, host name or proxy.
    "const endpoint = new URL(url_str);": (
        'if (url_str.startsWith("/")) return new URL(url_str, window.location.origin);\n'
        "  const endpoint = new URL(url_str);"
    ),
}

# The games have one colour mode, and Reflex's switch crashes the page when storage is full.
THEME_PROVIDER = """\
export const ThemeProvider = ({ children }) => children;
export const useTheme = () => ({ rawTheme: "dark", resolvedTheme: "dark", setTheme() {} });
"""


def changed_scripts() -> dict[Path, str]:
    """Whole files, as Reflex's own way to change one reads it in the system's code page."""
    source = (Templates.Dirs.WEB_TEMPLATE / STATE_SCRIPT).read_text(encoding="utf-8")
    return {STATE_SCRIPT: patch_state_script(source), Path("utils/react-theme.js"): THEME_PROVIDER}


def patch_state_script(source: str) -> str:
    if source.startswith(MARK):
        return source
    for old, new in STATE_PATCHES.items():
        if source.count(old) != 1:
            raise RuntimeError(f"This version of Reflex does not have exactly one {old!r}")
        source = source.replace(old, new)
    return f'{MARK}import {{ watchSocket }} from "$/public/host/connection.js";\n{source}'
