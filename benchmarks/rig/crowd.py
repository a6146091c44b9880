"""Tables of players in the sandbox, and the book that is kept of what they see."""

from copy import copy

from benchmarks.rig import reading
from benchmarks.rig.players import Player, Style
from benchmarks.rig.tally import Tally
from bot.sandbox import Answer, Message, Tap, Telegram, User
from bot.sandbox.world import Event

NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elena", "Fabio"),
    *("Gina", "Ivo", "Lia", "Marco", "Nina", "Otto"),
)


class Table:
    def __init__(self, crowd: "Crowd", style: Style) -> None:
        self.style = style
        users = [crowd.tg.add_user(name) for name in NAMES[: style.seats]]
        self.watchers = [crowd.tg.add_user(f"Watcher {one}") for one in range(style.watchers)]
        members = users + self.watchers
        self.chat = crowd.tg.add_group(reading.GROUP_TITLE, members, users[:1], supergroup=True)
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
        self.deals: dict[int, float] = {}
        """When Deal was tapped, for each hand."""
        self.late: set[int] = set()
        """The hands in which somebody's time was up."""
        self.now = crowd.tg.now
        self._crowd = crowd
        self._finished = -1

    def lags(self, since: float = 0) -> list[float]:
        """How long each move took to show in the group."""
        pairs = zip(sorted(self.moves), self.shown, strict=False)
        return [shown - tapped for tapped, shown in pairs if tapped >= since]

    def tap(self, message: Message, user: User, data: str) -> None:
        if self.playing and self._crowd.playing:
            self.taps += 1
            self.players[user.name].answered = None
            if data.startswith("deal"):
                self.deals[self._finished + 1] = self.now()
            self._crowd.tap(message, user, data)

    def note_lateness(self, text: str) -> None:
        if reading.somebody_is_late(text):
            self.late.add(reading.hand_number(text))

    def see(self, message: Message, new: bool) -> None:
        if not (keys := reading.buttons(message)) or "new" in keys:  # the table has closed
            return
        self.board, now = message, self.now()
        # Only the bookkeeping reads a button's version, which each move raises by one.
        version = int(keys[0].rpartition(":")[2])
        self.first_version = self.first_version or version
        self.shown += [now] * (version - self.first_version - len(self.shown))
        if any(key.startswith("deal") for key in keys):
            if (hand := reading.hand_number(message.text)) > self._finished:
                self._finished = hand
                self.breaks.append(now)
                self.players[reading.dealer(message.text) or NAMES[0]].ask_to_deal()
            return
        for name, decision in reading.asked_on_table(message.text).items():
            # Whoever plays in private waits for their card, however the table calls for bets.
            player = self.players[name]
            looks = (new or player.in_group) and decision.draws != reading.BETTING
            if self.style.watches == "table" or looks:
                player.ask(decision)


class Crowd:
    def __init__(self, tg: Telegram) -> None:
        self.tg = tg
        self.tables: dict[int, Table] = {}
        self.tally = Tally()
        self.playing = True
        self.recording: list[Tap] | None = None
        """The taps, each with its message as it then was."""
        self.last_heard = tg.now()
        self._players: dict[int, tuple[Player, Table]] = {}
        tg.listeners.append(self._hear)

    def add(self, count: int, style: Style) -> list[Table]:
        tables = [Table(self, style) for _ in range(count)]
        for table in tables:
            self.tables[table.chat.id] = table
            self._players |= {one.user.id: (one, table) for one in table.players.values()}
        return tables

    def tap(self, message: Message, user: User, data: str) -> None:
        tap = self.tg.tap(message, user, data)
        if self.recording is not None:
            self.recording.append(Tap(tap.id, copy(message), user, data, tap.date))

    def _hear(self, event: Event, subject: Message | Tap) -> None:
        self.last_heard = self.tg.now()
        if isinstance(subject, Message):
            if event != "deleted":
                self.tally.messages += 1
                self._show(subject, new=event == "sent")
        elif subject.answer and subject.user.id in self._players:
            self._answer(*self._players[subject.user.id], subject, subject.answer)

    def _show(self, message: Message, new: bool) -> None:
        text, tally = message.text, self.tally
        if table := self.tables.get(message.chat.id):
            tally.boards += 1
            tally.pictures += message.file is not None
            table.note_lateness(text)
            if new and reading.is_settlement(text):
                tally.hands += 1
                tally.timeouts += reading.hand_number(text) in table.late
            table.see(message, new)
        elif reading.GROUP_TITLE in text and message.chat.id in self._players:
            player, table = self._players[message.chat.id]
            table.note_lateness(text)
            if (hand := reading.hand_number(text)) > player.hand:  # a reminder is no first card
                player.hand = hand
                player.read(text)
                if hand in table.deals:
                    tally.first_cards.append(message.date - table.deals[hand])
            if table.style.watches == "card" and (asked := reading.asked_on_card(text)):
                player.ask(asked, message)

    def _answer(self, player: Player, table: Table, tap: Tap, answer: Answer) -> None:
        player.answered = answer.date
        if reading.ACCEPTED.match(answer.text) and not answer.alert:
            table.moves.append(tap.date)
            self.tally.waits.append(answer.date - tap.date)
            player.read(answer.text)
        else:
            table.refused += 1
            self.tally.refusals[answer.text] += 1
