"""A board whose pairs have two different text faces."""

WORDS = {
    "dog": "Hund",
    "speed limit": "Geschwindigkeitsbegrenzung",
    "7 × 8": "56",
    "library": "図書館",
    "good morning": "صباح الخير",
    "photosynthesis": "how plants make sugar from light",
    "<b>": "bold",
    "butterfly": "Schmetterling",
}


def word_board(pair_count=8):
    sums = [(f"{number} + 100", str(number + 100)) for number in range(pair_count)]
    pairs = [
        {"id": f"pair{number}", "faces": [{"text": text, "name": text} for text in texts]}
        for number, texts in enumerate([*WORDS.items(), *sums][:pair_count])
    ]
    return {"name": "Words", "pairs": pairs}


def texts_of(board):
    return sorted(face["text"] for pair in board["pairs"] for face in pair["faces"])
