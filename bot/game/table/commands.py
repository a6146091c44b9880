"""All that can be asked of a club. Each is data, for `apply`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import dataclass_transform

from bot.game.ledger.accounts import Account
from bot.game.moves import Move
from bot.game.record import Record
from bot.game.rules import Choice


@dataclass_transform(frozen_default=True)
class Command:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# People


class Present(Command):
    """Somebody has tapped or typed, and so is not absent."""

    user: int
    name: str
    username: str | None = None


class Gone(Command):
    """Somebody has left the group."""

    user: int


class Forget(Command):
    """Erase somebody who is in no hand. Their chips are retired."""

    user: int


# Seats


class Open(Command):
    user: int
    name: str
    match_rounds: int | None = None


class Stop(Command):
    """Close the table, after the hand if one is in play."""


class Join(Command):
    user: int
    name: str


class Leave(Command):
    user: int


class Kick(Command):
    user: int


class SitOut(Command):
    """Keep the seat, but be dealt no cards until the next `Join`."""

    user: int


class AddComputer(Command):
    by: int


class RemoveComputer(Command):
    by: int


# Hands


class PlanMatch(Command):
    """The next deal starts a match of so many rounds: 0 for the usual, `None` for no match."""

    by: int
    rounds: int | None = 0


class PassBank(Command):
    user: int


class Deal(Command):
    by: int


class Play(Command):
    move: Move
    seen: int | None = None
    """The version of the table that the move answers. `None` for one that is typed."""


class PlayOut(Command):
    """Finish the hand at once, by the rules for absent players."""


class Grade(Command):
    """Count a decision that did or did not agree with the hint."""

    user: int
    agreed: bool


# Chips and rules


class Refill(Command):
    user: int
    name: str


class SetRules(Command):
    choices: Mapping[str, Choice]


class NewSeason(Command):
    pass


class Merge(Command):
    """Take in a second game that the same group began by mistake."""

    accounts: Mapping[int, Account]
    records: tuple[Record, ...]
    seated: tuple[int, ...]


class Void(Command):
    """The table comes from a backup, and its hand may have been played out since."""


# Time


class Shown(Command):
    """These players can now see what they are asked, which starts their clocks."""

    users: tuple[int, ...]


class CutOff(Command):
    """The chat shuts the bot out, or does so no longer."""

    cut_off: bool


class Redraw(Command):
    """The table must be shown anew, as in another language."""


class KeepOpen(Command):
    """Somebody has asked for the table, so it is not idle if they sit at it."""

    user: int


class Tick(Command):
    listening_since: float = 0
    """When the bot last came back from an outage."""


class SetBack(Command):
    """The machine's clock has been set back."""

    seconds: float
