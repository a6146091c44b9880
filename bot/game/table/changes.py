"""All that can happen to a club. Each is data, for `apply`."""

from collections.abc import Mapping
from math import inf

from bot.game.data import Data
from bot.game.ledger.accounts import Account
from bot.game.ledger.slips import Slip
from bot.game.record import NOBODY, Record
from bot.game.table.club import Named
from bot.game.table.commands import Actor, Command


class Change(Data): ...


class Act(Change):
    """A person or a computer gives a command."""

    actor: Actor
    command: Command
    seen: int | None = None
    """The version of the table that it answers. `None` for one that is typed."""


class Present(Change):
    """Somebody has tapped or typed at the table, which tells their name."""

    actor: Actor


class Gone(Change):
    """Somebody has left the group."""

    user: int
    by: int = NOBODY
    """Who removed them, if that is known."""


class Expel(Change):
    """Whoever runs the bot has shut somebody out. They are played for, and keep their chips."""

    user: int


class Exclude(Change):
    """Repeat a removal from a friends' table, or a ban, that a backup knows nothing of."""

    user: int
    banned_as: Named | None = None


class Admit(Change):
    """Somebody has come to a friends' table by its link, and needs it no longer."""

    actor: Actor


class Close(Change):
    """Whoever runs the bot closes the table after its hand, even in a match."""


class Returned(Change):
    """Somebody is in the group again."""

    user: int


class Forget(Change):
    """Erase somebody, or unseat them until their hand or match is over. Their chips are retired."""

    user: int


class Grade(Change):
    """Count a decision that has been judged."""

    user: int
    hand: int
    slip: Slip | None


class Host(Change):
    """A friends' table is somebody's from now on."""

    user: int


class PlayOut(Change):
    """Finish the hand at once, as for players who are away."""


class Merge(Change):
    """Take in a second game that the same group began by mistake."""

    accounts: Mapping[int, Account]
    records: tuple[Record, ...]
    seated: tuple[int, ...]


class Void(Change):
    """The table comes from a backup, and its hand may have been played out since."""


class Shown(Change):
    """A version of the table is on screen, which starts the clock of what it asks."""

    version: int
    user: int | None = None
    """Whose screen. `None` starts the computers, and the pause between hands."""


class Tick(Change):
    listening_since: float = 0
    """When the bot last came back from an outage."""
    heard_until: float = inf
    """Every move that was made before this time has reached the game."""


class SetBack(Change):
    """The machine's clock has been set back."""

    seconds: float
