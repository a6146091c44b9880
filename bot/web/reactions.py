"""Carries reactions to the pages of one room. Nothing of them is stored."""

from collections import deque

from bot.engine import Engine
from bot.game.record import NOBODY, Record
from bot.game.table.table import Leaving
from bot.game.table.table_view import TableView
from bot.views import reactions
from bot.views.reactions import NUDGE, REACTIONS
from bot.web import frames
from bot.web.viewer import Viewer

MAX_REACTIONS = 6
WITHIN_SECONDS = 10
"""With `MAX_REACTIONS`, the limit for one person. A nudge counts as half of it."""
NUDGE_COST = MAX_REACTIONS // 2


class Reactions:
    def __init__(self, engine: Engine, room_id: int, viewers: list[Viewer]) -> None:
        self._engine, self._room_id, self._viewers = engine, room_id, viewers
        self._table: TableView | None = None
        self._made: dict[int, deque[float]] = {}
        self._hand, self._occasions = -1, set[str]()

    def follow(self, table: TableView | None, record: Record | None) -> None:
        """Take note of the group's view, and let a computer react to what is new in it."""
        self._table, hand = table, table.hand if table else None
        number = hand.number if hand else record.hand if record else 0
        happened = (
            reactions.in_hand(hand) if hand else reactions.after_hand(record) if record else ()
        )
        known = self._occasions if number == self._hand else set()
        fresh = [one for one in happened if one.name not in known]
        just_opened = self._hand < 0
        self._hand, self._occasions = number, known.union(one.name for one in fresh)
        said = next(filter(None, (reactions.reaction_to(number, one) for one in fresh)), None)
        if said and not just_opened:
            self._show(*said)

    async def make(self, viewer: Viewer, react: frames.React) -> None:
        """Pass on a person's reaction, here and to the other processes."""
        user, target = viewer.user, self._awaited(react.to)
        known = target not in (NOBODY, user) if react.react == NUDGE else react.react in REACTIONS
        if not (known and self._name(user)):
            return
        if not self._within_limit(user, NUDGE_COST if react.react == NUDGE else 1):
            viewer.send(frames.Answer(id="", refused="too-fast", text=viewer.say("too-fast")))
            return
        self._show(user, react.react, target)
        await self._engine.store.news.tell(self._room_id, f"{user} {react.react} {target}")

    def hear(self, note: str) -> None:
        """Show a reaction that was made in another process."""
        try:
            user, reaction, target = note.split()
            if reaction in REACTIONS or reaction == NUDGE:
                self._show(int(user), reaction, int(target))
        except ValueError:  # it is not ours
            pass

    def _name(self, user: int) -> str:
        seat = self._table.seats.get(user) if self._table else None
        return seat.name if seat and seat.leaving is not Leaving.REMOVED else ""

    def _awaited(self, name: str) -> int:
        awaited = self._table.hand.waiting_for if self._table and self._table.hand else ()
        return next((user for user in awaited if name and self._name(user) == name), NOBODY)

    def _within_limit(self, user: int, cost: int) -> bool:
        now, made = (
            self._engine.clock.now(),
            self._made.setdefault(user, deque(maxlen=MAX_REACTIONS)),
        )
        if sum(0 <= now - then < WITHIN_SECONDS for then in made) + cost > MAX_REACTIONS:
            return False
        made.extend([now] * cost)
        return True

    def _show(self, user: int, reaction: str, target: int = NOBODY) -> None:
        seat, nudge = self._name(user), reaction == NUDGE
        for viewer in self._viewers if seat and (self._name(target) or not nudge) else ():
            say, called = viewer.say, nudge and viewer.user == target
            if nudge:
                text = say("reaction-nudge", name=say.name(self._name(target)))
            else:
                text = reactions.worded(say, reaction)
            if viewer.has_table:
                viewer.send(frames.Reaction(id=reaction, seat=seat, text=text, nudged=called))
