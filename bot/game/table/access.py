"""Who belongs to a club, and who has been shut out of it or of its table."""

from bot.game.ledger.accounts import is_person
from bot.game.moves import Refusal
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.table import Leaving

_FINISHING = c.Play, c.Peek, c.Hint, c.Leave, c.KeepOpen
"""What somebody who has been removed needs to finish their hand."""
_TAKING_PART = c.Open, c.Join, c.PlanMatch, c.Rematch, c.Refill


def why_outside(club: Club, user: int) -> Refusal | None:
    """Why somebody is not one of a club's people, whatever its table."""
    if (account := club.accounts.loaded.get(user)) and account.gone:
        return Refusal.NOT_A_MEMBER
    if club.friends and is_person(user) and user not in club.members:
        return Refusal.NOT_INVITED
    return Refusal.BANNED if user in club.banned else None


def why_not(club: Club, actor: c.Actor, command: c.Command) -> Refusal | None:
    """Why a command is refused because of who gives it."""
    table, seat = club.table, club.seat(actor.user)
    why = why_outside(club, actor.user)
    if (seat and seat.leaving is Leaving.REMOVED) or (table and actor.user in table.barred):
        why = why or Refusal.BARRED
    if why is Refusal.NOT_A_MEMBER:
        return why
    if seat and isinstance(command, _FINISHING):
        return None
    # A group's admins have their rights from Telegram, and no other admin can take them away.
    return None if actor.admin and not isinstance(command, _TAKING_PART) else why
