import pytest

from matchflip_app.rules import pairs
from matchflip_app.rules.board_view import board_view
from matchflip_app.rules.chance import Chance
from matchflip_app.rules.faces import grid
from matchflip_app.rules.pairs import Round
from tests.support.views import symbols


def sums(count):
    return [
        {"id": str(n), "faces": [{"text": t, "name": t} for t in (f"{n} + {n}", f"= {2 * n}")]}
        for n in range(count)
    ]


@pytest.mark.parametrize("count", range(2, 19))
def test_any_number_of_pairs_has_a_grid_that_fits_a_phone_with_no_empty_row(count):
    columns, rows = grid(count)
    assert columns * (rows - 1) < 2 * count <= columns * rows
    assert 2 <= columns <= rows <= 6


def test_the_four_difficulties_keep_their_grids():
    assert [grid(count) for count in (6, 8, 12, 18)] == [(3, 4), (4, 4), (4, 6), (6, 6)]


@pytest.mark.parametrize("count", [2, 7, 18])
def test_a_deal_has_each_face_once_and_its_view_does_not_say_which_belong_together(count):
    round_ = Round.deal(count, Chance("faces"))
    round_.peek(0)
    view = board_view(Round.restore(round_.save()), sums(count))
    assert sorted(symbols(view)) == sorted(f["text"] for p in sums(count) for f in p["faces"])
    assert all(face.keys() == {"text", "name"} for face in view["faces"].values())


def test_either_side_of_a_pair_may_come_first():
    assert {Round.deal(2, Chance(str(seed))).sides[0] for seed in range(20)} == {0, 1}


def test_a_field_that_a_later_release_adds_loses_no_stored_round(monkeypatch):
    saved = Round.deal(8, Chance("stored")).save()
    monkeypatch.setattr(pairs, "SAVED_FIELDS", (*pairs.SAVED_FIELDS, "events"))
    assert Round.restore(saved).deck == saved["deck"]


def test_a_round_that_was_stored_without_sides_has_one_of_each():
    saved = Round.deal(8, Chance("stored")).save()
    del saved["sides"]
    restored = Round.restore(saved)
    assert len(set(zip(restored.deck, restored.sides, strict=True))) == 16
