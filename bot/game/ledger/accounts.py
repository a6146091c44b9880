"""People's chips and results in one group."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from bot.game.cards import Card
from bot.game.ledger.slips import Habit, Slip
from bot.game.record import Record, Result
from bot.game.rules import STARTING_CHIPS

RECENT_DECISIONS = 30


def is_computer(user: int) -> bool:
    """Telegram numbers people from 1 up, which leaves the negative numbers to computers."""
    return user < 0


def is_person(user: int) -> bool:
    """Neither a computer nor `NOBODY`."""
    return user > 0


def won_from_computers(record: Record, result: Result) -> int:
    if result is record.bank:
        return -sum(player.net for player in record.players if is_computer(player.user))
    return result.net if is_computer(record.bank.user) else 0


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    """What every message calls them: numbered, once they have met a namesake."""
    chips: int = STARTING_CHIPS
    net: int = 0
    """Winnings less losses. Refills are no part of it."""
    refills: int = 0
    hands: int = 0
    wins: int = 0
    busts: int = 0
    reali: int = 0
    best: int = 0
    """The most won in one hand."""
    best_cards: tuple[Card, ...] = ()
    bank_hands: int = 0
    bank_net: int = 0
    own_name: str = ""
    """What they call themselves."""
    matches: int = 0
    trophies: int = 0
    decisions: int = 0
    agreed: int = 0
    """Of the decisions made alone, those that were no slip."""
    recent: tuple[bool, ...] = ()
    """The same for each of the last few."""
    slips: dict[Habit, int] = field(default_factory=dict)
    """The chips that each habit has cost."""
    gone: bool = False
    """They have left the group."""
    unranked: int = 0
    """The part of `net` that came from computers in a shared game. They refill for free."""

    @property
    def ranked_net(self) -> int:
        return self.net - self.unranked

    @property
    def ranked(self) -> bool:
        return bool(self.hands or self.matches) and not self.gone

    def plus(self, **amounts: int) -> Self:
        totals: dict[str, Any] = {key: getattr(self, key) + more for key, more in amounts.items()}
        return replace(self, **totals)

    def booked(self, record: Record, result: Result) -> Self:
        score, banked = record.score(result), result is record.bank
        return self._with_best(result.net, result.cards).plus(
            chips=result.net,
            net=result.net,
            hands=1,
            wins=result.net > 0,
            busts=score.bust,
            reali=score.reale,
            bank_hands=banked,
            bank_net=result.net * banked,
        )

    def graded(self, slip: Slip | None) -> Self:
        cost = {slip.habit: self.slips.get(slip.habit, 0) + slip.chips} if slip else {}
        recent = (*self.recent, not slip)[-RECENT_DECISIONS:]
        return replace(self, recent=recent, slips=self.slips | cost).plus(
            decisions=1, agreed=not slip
        )

    def with_results_of(self, other: "Account") -> Self:
        totals = {total: getattr(other, total) for total in _TOTALS}
        return self._with_best(other.best, other.best_cards).plus(**totals)

    def _with_best(self, net: int, cards: tuple[Card, ...]) -> Self:
        return replace(self, best=net, best_cards=cards) if net > self.best else self


_TOTALS = (
    *("net", "refills", "hands", "wins", "busts", "reali"),
    *("bank_hands", "bank_net", "matches", "trophies", "unranked"),
)


class NotLoaded(Exception):
    """Nobody has looked whether this person has an account."""

    def __init__(self, user: int) -> None:
        super().__init__(user)
        self.user = user


@dataclass(slots=True)
class Accounts:
    """Some of a group's accounts. One that was not loaded never passes for a missing one."""

    loaded: dict[int, Account | None] = field(default_factory=dict)
    """`None` for somebody who is known to have none."""
    complete: bool = False
    """Whether the group has no others."""

    def find(self, user: int) -> Account | None:
        if user not in self.loaded and not self.complete:
            raise NotLoaded(user)
        return self.loaded.get(user)

    def __getitem__(self, user: int) -> Account:
        if account := self.find(user):
            return account
        raise KeyError(user)

    def __setitem__(self, user: int, account: Account | None) -> None:
        self.find(user)
        self.loaded[user] = account

    def add(self, user: int, **amounts: int) -> None:
        self[user] = self[user].plus(**amounts)

    def existing(self) -> dict[int, Account]:
        return {user: account for user, account in self.loaded.items() if account}
