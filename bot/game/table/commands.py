"""All that a person can ask of a club. `offers.check` says who may, and when."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.game.data import Data
from bot.game.moves import Action


class Actor(NamedTuple):
    user: int
    """`NOBODY` for somebody who is anonymous."""
    name: str = ""
    username: str | None = None
    language: str | None = None
    admin: bool = False
    face: str = ""
    """The emoji that they have picked, if any."""


class Command(Data): ...


class Open(Command):
    """It gives up a match that has waited long enough."""


class KeepOpen(Command):
    """Ask for the table, which is then not idle if one sits at it."""


class Stop(Command):
    """Close the table, after the hand in play. A match's own players wait for its end."""


class Join(Command): ...


class Leave(Command): ...


class SitOut(Command):
    """Keep the seat, but be dealt no cards until the next `Join`."""


class Kick(Command):
    user: int


class Ban(Command):
    """Remove somebody from this table and every later one."""

    user: int
    name: str = ""
    """For somebody who has never played here."""


class Unban(Command):
    user: int


class AddComputer(Command): ...


class RemoveComputer(Command): ...


class PlanMatch(Command):
    """The next deal starts a match. It takes a table and a seat, if they are missing."""

    rounds: int = 0
    """0 is the usual length."""


class CancelMatch(Command):
    """Play single hands after all."""


class Rematch(Command):
    """Plan a match, and deal at once."""

    after: int
    """The number of the last match."""
    rounds: int


class PassBank(Command): ...


class TakeBank(Command):
    """From the computer, when playing alone."""


class Deal(Command): ...


class Play(Command):
    action: Action
    chips: int | None = None
    """The bet, or what it is raised to. `None` is the player's own maximum."""


class GoOn(Command):
    """Go on without whoever else has run out of time."""


class Peek(Command): ...


class Hint(Command): ...


class Refill(Command): ...


class SetRules(Command):
    choices: Mapping[str, Any]


class SetLanguage(Command):
    language: str | None
    """`None` is that of whoever opened the first table."""


class Lock(Command):
    """Leave the rules to admins."""

    locked: bool


class NewSeason(Command):
    season: int
    """The one that starts, so that asking twice starts no other."""
