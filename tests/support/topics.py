"""What a good model says when it is asked for a deck."""

import json

CAPITALS = [("Peru", "Lima"), ("Colombia", "Bogotá"), ("Chile", "Santiago"), ("Ecuador", "Quito")]
REPLY = json.dumps(
    {
        "name": "Capitals",
        "front_language": "en",
        "back_language": "es",
        "pairs": [{"front": front, "back": back} for front, back in CAPITALS],
    }
)
