import re

import pytest

from matchflip_app.store.nicknames import BadNicknameError, checked_nickname, fold
from matchflip_app.store.rudeness import is_rude
from tests.support.views import english

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "typed",
    ["<b>x</b>", "'; --", "李", "مريم", "🦊", "x" * 20, FAMILY * 20, "e\u0301" * 20, "می\u200cنا"],
)
def test_a_nickname_in_any_script_is_kept_as_typed(typed):
    assert checked_nickname(typed) == typed


def test_stray_spaces_are_dropped():
    assert checked_nickname("  Ann \n\t Lee\u00a0") == "Ann Lee"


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
    with pytest.raises(BadNicknameError) as refusal:
        checked_nickname(typed)
    assert message in english(refusal.value.message)


def test_disguises_of_a_nickname_fold_to_one():
    assert fold("Ｒude\u200b NAME") == fold("rudename") != fold("rude names")


RUDE = """fuck, FUCK, FuCk, f u c k, f.u.c.k, fu ck, Fuck You, fuckyou, xXfuckXx, fuck123,
    fuuuuck, f4ck, Ｆｕｃｋ, fu\u200bck, sh1t, 5h1t head, sh1t99, ShitLord, s h i t, sh it,
    shit!, B1TCH, bit ch, Big_Cunt, cuntface, a55hole, @ss, ass hole, dickhead, Big Dick,
    suckmycock, p3n1s, n1gger, wanker, Hurensohn, Scheiße, puta, hijo de puta, connard,
    vaffanculo, caralho, kurwa, хуй, 傻逼, 씨발, 🖕"""
REAL = """Scunthorpe, Penistone, Sussex, Essex, Middlesex, Clitheroe, Cockburn, Hancock,
    Hitchcock, Dickens, Dickinson, Dick, Dick Van Dyke, Philip K. Dick, Cummings,
    Cassandra, Titus, Assange, Arsenal, Montenegro, Niger, Nigeria, Bitche, Babitch,
    Wankdorf, Assisi, Massimo, Regina, Mona, Pinto, Amador, Concha, Kike, Quim, Conchita,
    Analía, Ana L., Ana Le, Péter, Gerber, Fick, Rosette, Yamashita, Matsushita, Shota,
    Fukuda, Fukuoka, Takeshita, Shi Ting, Shi T., Fuk Wing, Poon, Meguro, Min Chia, 애자,
    Wang, Dong, Phuc, Phúc, Bich, Dung, Suck-min, Bum-suk, Pornthip, Titiporn, Porn,
    Kshitij, Harshit, Dikshit, Anusha, Anal, Hardik, Salman Butt, Nazi, Nazir, Hassan,
    Assad, Anass, Semen, Семён, Херсон, Guro, Randi, Pippa, Anita, Shittu, Kunta,
    Titilayo, Assefa, Fanny, Gay, 李娜, 曹操, 김민수, Therapist, Grape, Classic, Peacock,
    Cocktail, Player 455, Sam 717, xX_Sam_Xx, Mama, Inferno"""


def test_the_plainly_rude_are_refused_however_they_are_spaced_or_spelt():
    assert [name for name in re.split(r",\s+", RUDE) if not is_rude(name)] == []
    with pytest.raises(BadNicknameError) as refusal:
        checked_nickname("Fuck You")
    assert "Choose another" in english(refusal.value.message)


@pytest.mark.parametrize("spell", [str, str.lower, str.upper, "{} 7".format, "{}2010".format])
def test_real_names_and_places_are_never_refused(spell):
    assert [name for name in map(spell, re.split(r",\s+", REAL)) if is_rude(name)] == []
