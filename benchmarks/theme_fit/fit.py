"""How many of a Medium board's 8 emoji fit its theme: `python -m benchmarks.theme_fit.fit [SET]`.

A set is the themes in SET.txt, and its labels are in labels/SET.txt. One with no labels only has
its boards printed.
"""

import sys
from pathlib import Path
from statistics import mean

from matchflip_app.rules.boards.built_in import make_board
from matchflip_app.rules.boards.doubts import remark_on
from matchflip_app.rules.boards.emoji import bare

HERE = Path(__file__).parent
SEED = "fit"
USUAL_SET = "held_out"
GOOD, POOR = 7, 2


def rows(name: str) -> list[str]:
    lines = (HERE / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def labelled_sets() -> list[str]:
    return sorted(file.stem for file in (HERE / "labels").glob("*.txt"))


def emoji_of(theme: str) -> list[str]:
    return [pair["emoji"] for pair in make_board(theme, "medium", SEED)["pairs"]]


def labels(name: str) -> dict[str, dict[str, bool]]:
    """For each theme, whether each labelled emoji fits."""
    cells = [bare(row).rsplit("|", 2) for row in rows(f"labels/{name}")]
    return {
        theme.strip(): dict.fromkeys(fit.split(), True) | dict.fromkeys(unfit.split(), False)
        for theme, fit, unfit in cells
    }


def verdicts(name: str) -> dict[str, dict[str, bool | None]]:
    """For each theme, whether each emoji of its board fits, or None if it has no label."""
    known = labels(name) if name in labelled_sets() else {}
    return {
        theme: {one: known.get(bare(theme).strip(), {}).get(bare(one)) for one in emoji_of(theme)}
        for theme in rows(name)
    }


def fits(name: str = USUAL_SET) -> dict[str, int]:
    """An emoji that has no label counts as not fitting."""
    return {theme: list(board.values()).count(True) for theme, board in verdicts(name).items()}


def main(name: str = USUAL_SET) -> None:
    is_labelled, counts = name in labelled_sets(), fits(name)
    for theme, board in verdicts(name).items():
        new = [emoji for emoji, verdict in board.items() if verdict is None and is_labelled]
        remark = remark_on(make_board(theme, "medium", SEED))
        notes = [f"[{remark['id']}]"] if remark else []
        notes += [f"(label these: {' '.join(new)})"] if new else []
        print(counts[theme] if is_labelled else "?", *board, theme, *notes)
    if is_labelled:
        good = sum(count >= GOOD for count in counts.values())
        poor = sum(count <= POOR for count in counts.values())
        print(
            f"{mean(counts.values()):.2f} of 8 fit. Of {len(counts)} boards, "
            f"{good} have {GOOD} or 8, and {poor} have {POOR} or fewer."
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
