"""A group's game: its rules and chips, and who sits at its one table."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.game.accounts import Account, is_computer
from bot.game.evening import EVENING_SECONDS, Evening
from bot.game.hand import Hand
from bot.game.moves import Refusal, Refused
from bot.game.news import Closed, News
from bot.game.record import NOBODY
from bot.game.rules import MAX_SEATS, STARTING_CHIPS, Rules
from bot.game.table import Leaving, Seat, Table

COMPUTER_MARK = "🤖"
COMPUTERS = (
    *("Pulcinella", "Colombina", "Arlecchino", "Rosaura", "Pantalone", "Smeraldina"),
    *("Brighella", "Isabella", "Balanzone", "Tartaglia", "Gianduja"),
)
"""Masks of the commedia dell'arte. The first is user −1, the second −2, and so on."""


@dataclass(slots=True)
class Club:
    rules: Rules = field(default_factory=Rules)
    version: int = 0
    """Counts the changes that a table shows. Buttons carry the one that they were drawn from."""
    hands: int = 0
    season: int = 1
    granted: int = 0
    retired: int = 0
    evening: Evening = field(default_factory=Evening)
    table: Table | None = None
    accounts: dict[int, Account] = field(default_factory=dict)
    """Those of the seated players and of whoever is acting, never the whole group's."""
    news: list[News] = field(default_factory=list)

    @property
    def open_table(self) -> Table:
        if self.table is None:
            raise Refused(Refusal.NO_TABLE)
        return self.table

    @property
    def hand(self) -> Hand | None:
        return self.table.hand if self.table else None

    def seat(self, user: int) -> Seat | None:
        return self.table.find(user) if self.table else None

    def in_hand(self, user: int) -> bool:
        return self.table is not None and self.table.in_hand(user)

    def changed(self, now: float) -> None:
        self.version += 1
        if self.table:
            self.table.active_at = now

    def open(self, user: int, name: str, now: float) -> None:
        if now - self.evening.last_closed > EVENING_SECONDS:
            self.evening = Evening()
        self.version += 1
        self.table = Table(user, self.version, self.version, now, now)
        self.join(user, name, now)

    def close(self, why: Literal["stopped", "idle", "empty"], now: float) -> None:
        self.table = None
        self.evening.last_closed = now
        self.changed(now)
        self.news.append(Closed(why, self.evening.hands, dict(self.evening.totals)))

    def stop(self, now: float) -> None:
        """Close the table, after the hand if one is in play."""
        if self.open_table.hand:
            self.open_table.closing = True
            self.changed(now)
        else:
            self.close("stopped", now)

    def join(self, user: int, name: str, now: float) -> None:
        table = self.open_table
        seat = table.find(user)
        if seat and seat.leaving is not Leaving.LEFT:
            raise Refused(Refusal.ALREADY_SEATED)
        if len(table.staying) >= MAX_SEATS:
            if is_computer(user) or not (computer := self._last_computer()):
                raise Refused(Refusal.TABLE_FULL)
            self.remove(computer.user, now)
        if user not in self.accounts:
            self._open_account(user, name)
        if seat:
            seat.leaving = None
            if table.hand and (player := table.hand.find(user)):
                player.away = False
        else:
            table.seats.append(Seat(user, table.name_for(user, name)))
        self.changed(now)

    def remove(self, user: int, now: float, why: Leaving = Leaving.REMOVED) -> None:
        """Empty a seat. Somebody who is in the hand keeps it, and the bet, until the settlement."""
        table = self.open_table
        seat = table.seat_of(user)
        self.changed(now)
        if why is Leaving.REMOVED and table.opener == user:
            table.opener = NOBODY
        if table.in_hand(user):
            seat.leaving = Leaving.REMOVED if seat.leaving is Leaving.REMOVED else why
            return
        self.vacate(seat)
        if not table.hand and not table.has_people:
            self.close("empty", now)

    def vacate(self, seat: Seat) -> None:
        table = self.open_table
        if self.evening.bank == seat.user:
            self.evening.hand_bank_to(next(iter(table.round_from(seat.user)[1:]), None))
        table.seats.remove(seat)

    def add_computer(self, now: float) -> Seat:
        """Needs the accounts of all the computers."""
        table = self.open_table
        if not self.rules.computers:
            raise Refused(Refusal.NOT_HOUSE_RULE)
        for index, name in enumerate(COMPUTERS, 1):
            if not table.find(-index):
                self.join(-index, f"{COMPUTER_MARK} {name}", now)
                self.refill_computers()
                return table.seat_of(-index)
        raise Refused(Refusal.TABLE_FULL)

    def remove_computer(self, now: float) -> Seat:
        if not (seat := self._last_computer()):
            raise Refused(Refusal.NO_COMPUTER)
        self.remove(seat.user, now)
        return seat

    def rename(self, user: int, name: str) -> None:
        account = self.accounts.get(user)
        if account is None or account.name == name:
            return
        account.name = name
        if self.table and (seat := self.table.find(user)):
            seat.name = self.table.name_for(user, name)
            self.version += 1

    def set_rule(self, rule: str, value: str | int | bool, now: float) -> None:
        """The hand in play keeps the rules that it was dealt under."""
        self.rules = replace(self.rules, **{rule: value})  # type: ignore[arg-type]
        self.changed(now)
        while self.table and not self.rules.computers and self._last_computer():
            self.remove_computer(now)
        if self.table:
            self.refill_computers()

    def refill(self, user: int, now: float) -> None:
        if self.in_hand(user):
            raise Refused(Refusal.REFILL_IN_HAND)
        account = self.accounts.get(user)
        if account is None or account.chips >= self.rules.refill:
            chips = account.chips if account else STARTING_CHIPS
            raise Refused(Refusal.ENOUGH_CHIPS, chips=chips, refill=self.rules.refill)
        self.granted += self.rules.refill - account.chips
        account.chips = self.rules.refill
        account.refills += 1
        self.changed(now)

    def refill_computers(self) -> None:
        table = self.open_table
        for seat in table.seats:
            if is_computer(seat.user) and not table.in_hand(seat.user) and self.short(seat.user):
                self.refill(seat.user, table.active_at)

    def new_season(self, now: float) -> None:
        """Retire every chip. Whoever is seated starts afresh now, the others when they return."""
        if self.hand:
            raise Refused(Refusal.HAND_IN_PLAY)
        earlier, self.accounts = self.accounts, {}
        self.season += 1
        self.retired = self.granted
        self.evening = Evening(bank=self.evening.bank)
        for seat in self.table.seats if self.table else ():
            self._open_account(seat.user, earlier[seat.user].name)
        self.changed(now)

    def forget(self, user: int, now: float) -> None:
        """Erase somebody who is in no hand. Their chips are retired."""
        if self.seat(user):
            self.remove(user, now)
        if self.table and self.table.opener == user:
            self.table.opener = NOBODY
        if self.table:
            self.table.drew.pop(user, None)
        if self.evening.bank == user:
            self.evening.hand_bank_to(None)
        self.evening.totals.pop(user, None)
        if account := self.accounts.pop(user, None):
            self.retired += account.chips

    def adopt(self, user: int, other: Account) -> None:
        """Take in what somebody won or lost in a second account. Nobody starts twice."""
        if user not in self.accounts:
            self._open_account(user, other.name)
        account = self.accounts[user]
        # A stake must stay covered, and no balance goes below zero.
        floor = 0 if self.in_hand(user) else -account.chips
        change = max(other.chips - STARTING_CHIPS, floor)
        account.chips += change
        self.granted += change
        account.add_results(other)

    def can_bet(self, user: int) -> bool:
        return self.rules.player_limit(self.accounts[user].chips) >= self.rules.min_bet

    def can_bank(self, user: int) -> bool:
        seats = self.open_table.seats
        players = sum(self.can_bet(seat.user) for seat in seats if seat.user != user)
        chips = self.accounts[user].chips
        return players > 0 and self.rules.bank_limit(chips, players) >= self.rules.min_bet

    def short(self, user: int) -> bool:
        """Whether somebody lacks the chips to bet, or to bank this table."""
        others = min(max(len(self.open_table.seats) - 1, 1), MAX_SEATS - 1)
        limit = self.rules.bank_limit(self.accounts[user].chips, others)
        return limit < self.rules.min_bet or not self.can_bet(user)

    @property
    def bank_by_lot(self) -> bool:
        return self.evening.bank is None or not self.open_table.find(self.evening.bank)

    @property
    def next_bank(self) -> int | None:
        """The holder of the bank if they can cover it, or else the next seat that can."""
        return next(filter(self.can_bank, self.open_table.round_from(self.evening.bank)), None)

    @property
    def dealer(self) -> int | None:
        """The person whose deal it is. With none, it is anybody's."""
        table = self.open_table
        user = self.next_bank if table.hands else table.opener
        return user if user and table.find(user) and not is_computer(user) else None

    def _open_account(self, user: int, name: str) -> None:
        self.accounts[user] = Account(name)
        self.granted += self.accounts[user].chips

    def _last_computer(self) -> Seat | None:
        return next((s for s in reversed(self.open_table.staying) if is_computer(s.user)), None)
