import pytest

from matchflip_app.store.nicknames import NicknameError, fold, read_nickname

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "typed",
    ["<b>x</b>", "'; --", "李", "مريم", "🦊", "x" * 20, FAMILY * 20, "e\u0301" * 20, "می\u200cنا"],
)
def test_a_nickname_in_any_script_is_kept_as_typed(typed):
    assert read_nickname(typed) == typed


def test_stray_spaces_are_dropped():
    assert read_nickname("  Ann \n\t Lee\u00a0") == "Ann Lee"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        *[(typed, "Type a nickname") for typed in ["", " \u3000\n", None, 7, ["a"]]],
        *[
            (typed, "can see")
            for typed in ["\u200b", "\u3164", "\u2800 \ufe0f", "\u0301", "\u202e"]
        ],
        *[(typed, "at most 20") for typed in ["x" * 21, FAMILY * 21, "x" * 100_000]],
        *[
            (typed, "cannot be shown")
            for typed in ["a\0", "a\ud83d", "\u202eab", "a" + "\u0301" * 40]
        ],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_nickname_that_will_not_do_gets_a_message(typed, message):
    with pytest.raises(NicknameError, match=message):
        read_nickname(typed)


def test_disguises_of_a_nickname_fold_to_one():
    assert fold("Ｒude\u200b NAME") == fold("rudename") != fold("rude names")
