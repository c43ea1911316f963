"""A host for a deck's game, with a library in a dict in place of the browser's."""

import random

from matchflip_app.rules.decks.deck import playable
from matchflip_app.rules.games import deck
from tests.support.solo import Solo

PART = 48
DAY = 20_000


def records_of(pairs, seed=0):
    """A pair is two texts or `Side`s."""
    chance = random.Random(seed)
    return [
        {
            "id": f"{at:04}",
            "sides": [{"text": side} if isinstance(side, str) else side for side in pair],
            "turn": chance.randrange(1, 1 << 14) / (1 << 14),
        }
        for at, pair in enumerate(pairs)
    ]


def board_pairs(pairs):
    return [playable(record, ["", ""]) for record in records_of(pairs)]


class DeckVisit(Solo):
    def __init__(self, pairs, way, step=deck.step, seed="seed", **kept):
        self.records = {record["id"]: record for record in records_of(pairs, seed)}
        self.kept, self.day, self.begun, self.parts_read = kept, DAY, {}, 0
        super().__init__(seed, step)
        self.bring(way)

    def bring(self, way, edition=1, **details):
        source = {"id": "d", "key": "d", "edition": edition, "name": "Deck", "languages": ["", ""]}
        self.act("bring", source=source, way=way, day=self.day, kept=self.kept, **details)

    def send(self, action):
        super().send(action)
        writes = self.view["writes"]
        self.kept = self.kept | writes["deck"]
        for pair, turn in writes["turns"].items():
            self.records[pair]["turn"] = turn
        for pair, memory in writes["memories"].items():
            self.begun.setdefault(pair, self.day)
            self.records[pair]["memory"] = memory
        if part := self.view["wants"]:
            self.parts_read += 1
            is_practice = self.view["way"] == "practice"
            shelf = self._to_practise() if is_practice else self._in_turn(part)
            self.send({"type": "deal", "part": part, **shelf})

    def _in_turn(self, part):
        records = sorted(self.records.values(), key=lambda record: record["turn"])
        return {
            "records": records[(part - 1) * PART : part * PART],
            "more": len(records) > part * PART,
            "last_turn": records[-1]["turn"],
        }

    def _to_practise(self):
        records = list(self.records.values())
        learnt = sorted((r for r in records if "memory" in r), key=lambda r: r["memory"]["due"])
        due = [record for record in learnt if record["memory"]["due"] <= self.day]
        return {
            "due": due[:PART],
            "due_count": len(due),
            "new": [record for record in records if "memory" not in record][:24],
            "others": sorted(records, key=lambda record: record["turn"])[:24],
            "began_today": list(self.begun.values()).count(self.day),
            "next_due": learnt[len(due)]["memory"]["due"] if learnt[len(due) :] else None,
        }

    @property
    def dealt(self):
        return self.saved["face_down"] or self.saved["face_up"]

    @property
    def asked(self):
        """The ids of the pairs on the board, without the spares."""
        count = self.dealt.get("pair_count", len(self.saved["pairs"]))
        return [pair["id"] for pair in self.saved["pairs"][:count]]

    def twins(self, pair):
        return [place for place, other in enumerate(self.dealt["deck"]) if other == pair]

    def win(self, wrong=()):
        """Clear the board, after trying each of `wrong` with the last pair's answer."""
        asked = self.asked
        for number, pair in enumerate(asked):
            if pair in wrong:
                self.tap(self.twins(number)[0], self.twins(len(self.saved["pairs"]) - 1)[-1])
            self.tap(*self.twins(number))
            self.wait(self.wake - self.now if self.wake else 500)
        return asked

    def practise(self, wrong=()):
        """Play a sitting out, missing each of `wrong` once. Returns what each board asked."""
        boards, wrong = [], set(wrong)
        while not self.view["ended"]:
            boards.append(self.win(wrong))
            wrong -= set(boards[-1])
        return boards
