"""What only an admin may do, and when others may too."""

from bot.game.moves import Refusal
from bot.game.record import NOBODY
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.match import Match

REGULAR_HANDS = 3
FOR_ADMINS = frozenset(reason for reason in Refusal if reason.startswith("admins-"))
"""The refusals that an admin does not get."""
_ANYBODYS = c.Play, c.Peek, c.Hint, c.Join, c.Leave, c.SitOut, c.Deal
"""Nearly every check is of one of these, which need not go through all the cases."""


def why_not(club: Club, user: int, command: c.Command) -> Refusal | None:
    """Why a command is refused to somebody who is no admin."""
    if isinstance(command, _ANYBODYS):
        return None
    table, hosting = club.table, None if club.rules.hosts == "anybody" else Refusal.ADMINS_HOST
    match command:
        case c.Kick() | c.Ban() | c.Unban() | c.Lock() | c.NewSeason() | c.SetRules({"hosts": _}):
            return Refusal.ADMINS_ONLY
        case c.Stop() if table and table.match and not table.in_match(user):
            return Refusal.ADMINS_ONLY
        case c.Stop() | c.SetRules() | c.SetLanguage() if club.friends and table:
            seat = table.find(user)
            return None if seat and not seat.leaving else Refusal.NOT_SEATED
        case _ if club.friends:  # all were invited, so the host keeps only the above
            return None
        case c.SetRules() | c.SetLanguage() if club.locked:
            return Refusal.ADMINS_ONLY
        case c.SetRules() | c.SetLanguage():
            opener = table and table.opener == user and (table.find(user) or user in table.line)
            return hosting or (None if opener else Refusal.ADMINS_OR_OPENER)
        case c.Stop():
            regular = _is_regular(club, user)
            return hosting or (None if regular else Refusal.ADMINS_OR_SEATED)
        case c.PlanMatch() | c.CancelMatch() | c.Rematch() if table and table.hands:
            return hosting or (None if _is_regular(club, user) else Refusal.ADMINS_OR_REGULARS)
        case c.Open() | c.PlanMatch() | c.CancelMatch() | c.Rematch():
            return hosting
    return None


def in_charge(club: Club, actor: c.Actor) -> bool:
    return actor.admin or club.solo or actor.user == club.host != NOBODY


def may_stop_match(club: Club, match: Match, actor: c.Actor) -> bool:
    """None of its players can stop it for the others, and an anonymous admin may be one."""
    if actor.user in match.people:
        return match.people == [actor.user]
    return in_charge(club, actor) and actor.user != NOBODY


def _is_regular(club: Club, user: int) -> bool:
    """Somebody who has only just sat down cannot end other people's game, or make it a match."""
    table = club.open_table
    seat = table.find(user)
    if seat is None or seat.leaving:
        return table.opener == user and user in table.line
    finished = table.hands - bool(table.hand)
    regular = seat.hands >= max(1, min(REGULAR_HANDS, finished))
    return regular or table.opener == user or table.people == [user]
