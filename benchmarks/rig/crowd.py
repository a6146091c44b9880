"""Tables of players in the sandbox, and the book that is kept of what they see."""

import re
from copy import copy

from benchmarks.rig.players import Player, Style, buttons
from benchmarks.rig.tally import Tally
from bot.sandbox import Answer, Message, Tap, Telegram, User
from bot.sandbox.world import Event

NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elena", "Fabio"),
    *("Gina", "Ivo", "Lia", "Marco", "Nina", "Otto"),
)

_ACCEPTED = re.compile(r"The cards are dealt|You hold the bank\.|You bet |You stand on |.*Total: ")
_MY_TURN = re.compile("Place your bet|Your turn")
_DEALER = re.compile(r"(\w+) deals\.")
# A seat that the table waits for. The bank's score shows when its turn has come.
_AWAITED = re.compile(r"^(?:[⏳👉] (\w+) ·|🏦 (\w+) ·.* = ).*", re.MULTILINE)


class Table:
    def __init__(self, crowd: "Crowd", style: Style) -> None:
        self.style = style
        users = [crowd.tg.add_user(name) for name in NAMES[: style.seats]]
        self.chat = crowd.tg.add_group("Benchmark", users, users[:1], supergroup=True)
        self.players = {user.name: Player(user, self) for user in users}
        self.playing = True
        self.board: Message | None = None
        self.first_version = 0
        self.taps = self.refused = 0
        self.moves: list[float] = []
        """When each accepted move was tapped."""
        self.shown: list[float] = []
        """When the group first showed that many moves."""
        self.breaks: list[float] = []
        """When the lobby, and then each settlement, arrived."""
        self._crowd = crowd

    def lags(self, since: float = 0) -> list[float]:
        """How long each move took to show in the group."""
        pairs = zip(sorted(self.moves), self.shown, strict=False)
        return [shown - tapped for tapped, shown in pairs if tapped >= since]

    def tap(self, message: Message, user: User, data: str) -> None:
        if self.playing and self._crowd.playing:
            self.taps += 1
            self._crowd.tap(message, user, data)

    def see(self, message: Message) -> None:
        if not (keys := buttons(message)):
            return
        self.board, now = message, self._crowd.tg.now()
        # Only the bookkeeping reads a button's version, which each move raises by one.
        version = int(keys[0].rpartition(":")[2])
        self.first_version = self.first_version or version
        self.shown += [now] * (version - self.first_version - len(self.shown))
        title = message.text.partition("\n")[0]
        if any(key.startswith("deal") for key in keys):
            self.breaks.append(now)
            dealer = _DEALER.search(message.text)
            self.players[dealer[1] if dealer else NAMES[0]].prompt(title)
        elif self.style.watches == "table":
            for seat in _AWAITED.finditer(message.text):
                self.players[seat[1] or seat[2]].prompt(f"{title} {seat[0]}")


class Crowd:
    def __init__(self, tg: Telegram) -> None:
        self.tg = tg
        self.tables: dict[int, Table] = {}
        self.tally = Tally()
        self.playing = True
        self.recording: list[Tap] | None = None
        """The taps, each with its message as it then was."""
        self.last_heard = tg.now()
        self._players: dict[int, Player] = {}
        tg.listeners.append(self._hear)

    def add(self, count: int, style: Style) -> list[Table]:
        tables = [Table(self, style) for _ in range(count)]
        for table in tables:
            self.tables[table.chat.id] = table
            self._players |= {player.user.id: player for player in table.players.values()}
        return tables

    def tap(self, message: Message, user: User, data: str) -> None:
        tap = self.tg.tap(message, user, data)
        if self.recording is not None:
            self.recording.append(Tap(tap.id, copy(message), user, data, tap.date))

    def _hear(self, event: Event, subject: Message | Tap) -> None:
        self.last_heard = self.tg.now()
        if isinstance(subject, Message):
            self.tally.messages += 1
            if event != "deleted":
                self._show(subject, new=event == "sent")
        elif subject.answer and (player := self._players.get(subject.user.id)):
            self._answer(player, subject, subject.answer)

    def _show(self, message: Message, new: bool) -> None:
        if table := self.tables.get(message.chat.id):
            if new and "· result" in message.text:
                self.tally.hands += 1
                self.tally.pictures += message.file is not None
            table.see(message)
        elif _MY_TURN.search(message.text):
            player = self._players[message.chat.id]
            if player.table.style.watches == "card":
                player.prompt(message.text, message)

    def _answer(self, player: Player, tap: Tap, answer: Answer) -> None:
        if _ACCEPTED.match(answer.text) and not answer.alert:
            player.table.moves.append(tap.date)
            self.tally.waits.append(answer.date - tap.date)
            if player.table.style.watches == "table":
                player.read(answer.text)
        else:
            player.table.refused += 1
            self.tally.refusals[answer.text] += 1
