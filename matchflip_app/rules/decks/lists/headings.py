"""Whether a row names its columns, or is a pair like the rest."""

from __future__ import annotations

from ...boards.text import words

__all__ = [
    "ASIDE", "BACK", "EXPORTED", "FRONT", "LIKELY", "NO", "SURE", "UNLIKELY", "heading_odds",
    "is_title", "role_of",
]  # fmt: skip

FRONT, BACK, ASIDE, OTHER = "front", "back", "aside", "other"
NO, UNLIKELY, LIKELY, SURE = 0, 1, 2, 3

# Words of one meaning share a string, in small letters without accents.
HEADINGS = {
    FRONT: (
        "front anverso recto vorderseite frente fronte 表 正面",
        "question questions pregunta frage pergunta domanda vraag pytanie вопрос 問題 问题 질문",
        "term terms termino terme begriff termo termine термин 用語",
        "word words palabra mot wort palavra parola woord slowo слово 単語 单词 단어",
        "prompt clue", "vocabulary vocab vocabulario vokabel", "phrase expression", "source",
    ),
    BACK: (
        "back reverso verso ruckseite retro 裏 背面",
        "answer answers respuesta reponse antwort resposta risposta antwoord ответ 答え 答案",
        "definition definitions definicion definicao definizione определение 定義",
        "translation traduccion traduction ubersetzung traducao traduzione vertaling перевод 翻译",
        "meaning significado sens bedeutung significato betekenis значение 意味 意思 뜻",
        "target", "solution", "match",
    ),
    ASIDE: (
        "id guid no nr number index", "tag tags", "note notes comment comments", "hint tip",
        "category topic unit lesson chapter week level deck", "image picture audio sound url",
        "example examples",
    ),
    OTHER: (
        "english en ingles anglais englisch inglese engels англииский английский 英語 英语 영어",
        "spanish es espanol espagnol spanisch spagnolo espanhol castellano",
        "french fr francais frances franzosisch francese frans",
        "german de deutsch aleman allemand tedesco alemao duits",
        "italian it italiano italien italienisch", "portuguese pt portugues portugais",
        "dutch nl nederlands", "polish pl polski", "russian ru русский", "latin latein",
        "japanese ja 日本語", "chinese zh mandarin 中文", "korean ko 한국어", "arabic ar العربية",
        "hebrew עברית", "greek", "turkish turkce", "swedish svenska", "ukrainian", "hindi",
        "welsh", "irish", "romanian", "czech", "danish", "norwegian", "finnish", "vietnamese",
        "hiragana", "katakana", "kana", "kanji", "romaji", "hanzi", "pinyin", "reading",
        "country pais pays land", "capital capitale hauptstadt", "state", "element", "symbol",
        "name", "description", "date year", "event", "formula", "singular", "plural",
        "infinitive", "synonym", "antonym opposite", "emoji",
    ),
}  # fmt: skip
# What a deck's own CSV starts with.
EXPORTED = ["Front", "Back"]
# As in "Side 1" and "Column B".
COUNTED = ("side", "column", "col", "card", "field", "face", "language")
MEANINGS = {
    word: (role, meaning)
    for role, meanings in HEADINGS.items()
    for meaning in meanings
    for word in meaning.split()
}


def _meaning(cell: str) -> tuple[str, str] | None:
    """A heading's role, and what it means, as in "Word" or "English word"."""
    if len(cell) > 30:
        return None
    parts = words(cell.partition("(")[0])
    if cell.strip() == "#":
        return MEANINGS["no"]
    if len(parts) == 2 and parts[0] in COUNTED and parts[1] in ("1", "2", "a", "b"):
        return (OTHER, parts[1])
    known = [MEANINGS[part] for part in parts if part in MEANINGS]
    return known[0] if known and len(known) == len(parts) else None


def role_of(heading: str) -> str:
    return (_meaning(heading) or ("", ""))[0]


def is_title(line: str, below: list[str]) -> bool:
    """Such as "Spellings:" or "Week 3 words", above a single column."""
    if line.endswith(":"):
        return not any(one.endswith(":") for one in below)
    roles = [MEANINGS[word][0] for word in words(line[:60]) if word in MEANINGS]
    is_longer = all(one.count(" ") < line.count(" ") for one in below)
    return is_longer and (FRONT in roles or ASIDE in roles)


def heading_odds(row: list[str], below: list[list[str]]) -> int:
    """How surely `row` names the columns of the rows `below` it."""
    filled = [at for at in range(len(row)) if row[at]][:12]
    if not filled:
        return NO
    known = [meaning for meaning in (_meaning(row[at]) for at in filled) if meaning]
    columns = [[one[at] for one in below[:20] if at < len(one) and one[at]] for at in filled]
    unlike = sum(_is_unlike(row[at], cells) for at, cells in zip(filled, columns))
    # In a list of languages or of grammar's words, each row reads like headings.
    alike = sum(bool(_meaning(cell)) for cells in columns[:2] for cell in cells[:6])
    if alike > 3 and row[:2] != EXPORTED:
        return NO
    if len(set(known)) > 1:
        # "es, it" is a pair as well as two languages.
        are_words = any(len(row[at]) > 2 for at in filled)
        return SURE if len(known) * 2 >= len(filled) and are_words else LIKELY
    if len(known) > 1:
        # "word, palabra"
        return UNLIKELY
    is_styled = all(_stands_out(row[at], cells) for at, cells in zip(filled, columns))
    if known and (unlike or is_styled):
        return SURE
    if unlike or (is_styled and len(filled) > 1):
        return LIKELY
    if known and all("A" <= row[at][0] <= "Z" for at in filled):
        return LIKELY
    return UNLIKELY if known else NO


def _is_unlike(cell: str, cells: list[str]) -> bool:
    """A word above numbers, or Latin letters above another script."""
    kinds = {_kind(one) for one in cells}
    return len(cells) > 2 and _kind(cell) == "latin" and kinds in ({"number"}, {"other"})


def _kind(cell: str) -> str:
    start = cell[:12]
    if not start.strip("0123456789.,-+%/: "):
        return "number"
    if any(ord(letter) >= 0x370 and not 0x1E00 <= ord(letter) < 0x2200 for letter in start):
        return "other"
    return "latin"


def _stands_out(cell: str, cells: list[str]) -> bool:
    """Capitals above none."""
    if len(cells) < 3 or not "A" <= cell[0] <= "Z":
        return False
    is_shouted = len(cell) > 3 and cell == cell.upper()
    return not any(one == one.upper() if is_shouted else "A" <= one[0] <= "Z" for one in cells)
