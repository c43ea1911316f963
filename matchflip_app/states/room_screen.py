"""What a tab's page shows of its room, remembered for as long as its socket.

Other people's moves reach the page from here. Through its State, which on Redis is locked, read
and written, each would cost a room of 40 as much as 40 taps.
"""

from functools import lru_cache

from ..bridge.game import Answer
from ..bridge.views import blank_of
from ..rules.board_view import UP
from ..rules.game import Effect, Plain
from ..rules.together.person import Person
from ..rules.together.room_view import RoomView, RoomViews, effects_for
from ..store.rooms.audience import Sight

__all__ = ["Screen"]

# The tabs that follow a room are all told of a change before the next room's are.
_views_of = lru_cache(maxsize=4)(RoomViews)


class Screen:
    """Each `show` method returns the vars that the page lacks, and counts them as sent."""

    def __init__(self, answer: Answer) -> None:
        # The State's `_tab`, and what it last saw of its room.
        self.tab = ""
        self.sight: Sight | None = None
        self.shown: Plain = {}
        self._answer = answer

    def is_behind(self, sight: Sight) -> bool:
        return self.sight is None or sight[0].revision > self.sight[0].revision

    def newest(self, sight: Sight) -> Sight:
        """Two reads of a room can come back in either order."""
        return self.sight if self.sight and sight[0].revision < self.sight[0].revision else sight

    def hear(self, serial: int) -> None:
        self._answer = {**self._answer, "heard": serial}

    def show_nothing(self) -> Plain:
        self.sight = None
        return self._with_answer(self._show(blank_of(RoomView)), [], None)

    def show_room(self, sight: Sight, viewer: Person, must_answer: bool = False) -> Plain:
        room, now = sight
        effects = effects_for(room, viewer, (self.sight or sight)[0].told)
        self.sight, time_left = sight, self.shown.get("time_left")
        news = self._show(dict(_views_of(room, now).of(viewer)))
        if must_answer or effects or news.keys() - {"time_left"}:
            return self._with_answer(news, effects, max(0, room.wake - now))
        self.shown["time_left"] = time_left
        return {}

    def _show(self, view: Plain) -> Plain:
        last, self.shown = self.shown, view
        news = {name: value for name, value in view.items() if last.get(name) != value}
        if "marks" in news or "faces" in news:
            # A var travels whole, so this leaves out the matched cards that the page has already.
            known = last["faces"] if last.get("round") == view["round"] else {}
            news["faces"] = {
                place: face
                for place, face in view["faces"].items()
                if view["marks"][int(place)] == UP or known.get(place) != face
            }
        return news

    def _with_answer(self, news: Plain, effects: list[Effect], wake: int | None) -> Plain:
        step, heard = self._answer["step"] + 1, self._answer["heard"]
        self._answer = {"step": step, "heard": heard, "wake": wake, "effects": effects}
        return news | {"answer": self._answer}
