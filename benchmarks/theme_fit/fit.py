"""How many of a Medium board's 8 emoji fit its theme: `python -m benchmarks.theme_fit.fit`.

With the argument `tuning`, it prints the boards of the tuning themes instead.
"""

import sys
from pathlib import Path
from statistics import mean

from matchflip_app.rules.boards.built_in import make_board

HERE = Path(__file__).parent
SEED = "fit"


def rows(name: str) -> list[str]:
    lines = (HERE / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def emoji_of(theme: str) -> list[str]:
    return [pair["emoji"] for pair in make_board(theme, "medium", SEED)["pairs"]]


def labels() -> dict[str, tuple[list[str], list[str]]]:
    """Each theme's emoji that fit, and those that do not."""
    cells = [row.split("|") for row in rows("labels")]
    return {theme.strip(): (fit.split(), unfit.split()) for theme, fit, unfit in cells}


def fits() -> dict[str, int]:
    """An emoji that has no label counts as not fitting."""
    known = labels()
    return {theme: len(set(emoji_of(theme)) & set(known[theme][0])) for theme in rows("held_out")}


def main() -> None:
    if sys.argv[1:] == ["tuning"]:
        for theme in rows("tuning"):
            print(" ".join(emoji_of(theme)), theme)
        return
    counts = fits()
    for theme, (fit, unfit) in labels().items():
        new = [emoji for emoji in emoji_of(theme) if emoji not in fit + unfit]
        print(
            counts[theme], *emoji_of(theme), theme, *(["(label these:", *new, ")"] if new else [])
        )
    good = sum(count >= 7 for count in counts.values())
    print(f"{mean(counts.values()):.2f} of 8 fit; {good} of {len(counts)} boards have 7 or 8.")


if __name__ == "__main__":
    main()
