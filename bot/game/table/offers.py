"""Who may do what, now. Every command is checked here, and offered by the same check."""

from inspect import signature
from math import ceil

from bot.game.ledger.accounts import Account, is_computer, is_person
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.record import NOBODY
from bot.game.rules import CHOICES, MAX_SEATS
from bot.game.table import access, hosts, lineup
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.commands import Actor, Command
from bot.game.table.match import MAX_ROUNDS
from bot.game.table.table import Leaving, Table

MAX_LINE = 50
MAX_BANNED = 200

_ONE_TAP = (
    *(
        kind()
        for kind in Command.__subclasses__()
        if all(one.default is not one.empty for one in signature(kind).parameters.values())
    ),
    *map(c.Play, Action),
)
"""Every command that needs no argument, and every move."""
_NEEDING_NO_CHIPS = c.Stop, c.Kick, c.Ban, c.Unban, c.KeepOpen, c.NewSeason


def offers(club: Club, actor: Actor, now: float) -> list[Command]:
    """Of the commands that take one tap, those that would be accepted."""
    return [command for command in _ONE_TAP if allows(club, actor, command, now)]


def anybody_deals_at(club: Club, user: int | None = None) -> float | None:
    """When the deal stops being the dealer's alone. `None` if there is none, or it is `user`."""
    if not club.table or lineup.why_no_deal(club) or lineup.dealer(club) in (None, user):
        return None
    return club.table.deal_reserved_until


def allows(club: Club, actor: Actor, command: Command, now: float) -> bool:
    try:
        check(club, actor, command, now)
    except Refused:
        return False
    return True


def check(club: Club, actor: Actor, command: Command, now: float, seen: int | None = None) -> None:
    """Raises `Refused`. `seen` is the version of the table that the command answers."""
    if actor.user == NOBODY and not isinstance(command, _NEEDING_NO_CHIPS):
        raise Refused(Refusal.ANONYMOUS)
    _refuse(access.why_not(club, actor, command))
    if _is_stale(club, command, seen):
        deals = isinstance(command, c.Deal | c.PlanMatch | c.CancelMatch | c.Rematch)
        _refuse(Refusal.ALREADY_DEALT, deals and club.in_hand(actor.user))
        raise Refused(Refusal.OLD_BUTTON)
    if isinstance(command, (c.PlanMatch, c.Rematch)):  # nobody need be an admin to be told this
        if not 0 <= command.rounds <= MAX_ROUNDS:
            raise Refused(Refusal.ROUNDS_OUT_OF_RANGE, most=MAX_ROUNDS)
        _refuse(Refusal.MATCH_IN_PLAY, club.table and club.table.match)
    if not hosts.in_charge(club, actor) and (why := hosts.why_not(club, actor.user, command)):
        if why is Refusal.ADMINS_OR_REGULARS and actor.user in club.open_table.line:
            _check_join(club, actor.user)  # they may well have played here for a while
        raise Refused(why)
    match command:
        case c.Play(action, chips):
            _check_move(club, Move(actor.user, action, chips), seen)
        case c.Leave() if actor.user not in club.open_table.line:
            club.open_table.seat_of(actor.user)
        case c.SitOut():
            club.open_table.seat_of(actor.user)
            _refuse(club.open_table.series(needing=actor.user))
        case c.Open() | c.PlanMatch() | c.Rematch() if not club.table:
            pass
        case c.Open():
            _refuse(Refusal.TABLE_OPEN, not lineup.may_give_up(club))
        case c.Join():
            _check_join(club, actor.user)
        case c.PlanMatch() | c.Rematch():
            if not (club.seat(actor.user) or actor.user in club.open_table.line):
                _check_join(club, actor.user)
        case c.GoOn():
            _check_going_on(club, actor.user, seen)
        case c.Refill():
            _check_refill(club, actor.user)
        case c.SetRules(choices):
            unknown = any(choice not in CHOICES.get(rule, ()) for rule, choice in choices.items())
            alone = club.solo and choices.get("computers") is False
            _refuse(Refusal.NOT_HOUSE_RULE, unknown or alone)
        case c.NewSeason() if club.table:
            _refuse(Refusal.HAND_IN_PLAY if club.hand else club.table.series())
        case c.Ban(user) if user not in club.banned and len(club.banned) >= MAX_BANNED:
            raise Refused(Refusal.TOO_MANY_BANS, most=MAX_BANNED)
        case c.NewSeason() | c.SetLanguage() | c.Lock() | c.Kick() | c.Ban() | c.Unban():
            pass
        case _:
            _check_at_table(club, actor.user, command, now)


def _is_stale(club: Club, command: Command, seen: int | None) -> bool:
    match command:
        case c.Rematch(after):
            return after != club.matches
        case c.NewSeason(season):
            return season != club.season + 1
        case c.Kick(user) if club.friends:  # a friend can be removed with no table open
            return user == club.host or not (user in club.members or club.seat(user))
        case c.Kick(user) if not club.open_table.find(user):
            return True
        case c.Ban(user, name):
            return not is_person(user) or not club.name_of(user, name)
        case c.Unban(user):
            return user not in club.banned
        case _ if seen is None:
            return False
        case c.Join() | c.Leave() | c.SitOut() | c.Refill() | c.Kick():  # the same in any hand
            return not club.open_table.opened <= seen <= club.version
    return not club.open_table.began <= seen <= club.version


def _check_at_table(club: Club, user: int, command: Command, now: float) -> None:
    table = club.open_table
    match command:
        case c.CancelMatch():
            table.seat_of(user)
            _refuse(Refusal.MATCH_IN_PLAY, table.match)
        case c.AddComputer() | c.RemoveComputer():
            table.seat_of(user)
            _refuse(table.series())
            adding = isinstance(command, c.AddComputer)
            _refuse(why_no_computer(club) if adding else _why_computers_stay(club))
        case c.PassBank():
            _refuse(Refusal.HAND_IN_PLAY if table.hand else table.series())
            _refuse(Refusal.NOT_THE_BANK, table.match_rounds is not None)  # a match draws lots
            able = lineup.banks(club)
            _refuse(Refusal.NOT_THE_BANK, lineup.holder(club) is None or able[:1] != [user])
            _refuse(Refusal.NO_OTHER_BANK, not able[1:])
        case c.TakeBank():
            _refuse(Refusal.NOT_HOUSE_RULE, not club.solo)
            _refuse(Refusal.HAND_IN_PLAY if table.hand else table.series())
            _refuse(Refusal.MATCH_IN_PLAY, table.match_rounds is not None)
            _refuse(Refusal.TOO_FEW_CHIPS, user not in (able := lineup.banks(club)))
            _refuse(Refusal.OLD_BUTTON, able[0] == user)
        case c.Deal():
            table.seat_of(user)
            _refuse(lineup.why_no_deal(club))
            for_balances = not table.series() and table.match_rounds is None
            _refuse(Refusal.STAKES_UNSEEN, for_balances and not lineup.aware_banks(club, user))
            wait = table.deal_reserved_until - now
            if wait > 0 and (dealer := lineup.dealer(club)) and dealer != user:
                raise Refused(Refusal.NOT_DEALER, name=table.names[dealer], seconds=ceil(wait))
        case c.Peek():
            _refuse(Refusal.BLIND, club.hand_in_play.player(user) and club.hand_in_play.blind)
        case c.Hint():
            hand = club.hand_in_play
            _refuse(Refusal.NOT_HOUSE_RULE, not hand.rules.hints)
            _refuse(Refusal.TURN_OVER, hand.player(user).done)
            _refuse(Refusal.BETS_OPEN, hand.blind)


def _check_join(club: Club, user: int) -> None:
    table = club.open_table
    seat = table.find(user)
    _refuse(Refusal.TABLE_CLOSING, table.last_hand and not table.in_hand(user))
    _refuse(Refusal.CLOSES_AFTER_MATCH, table.closing and not table.in_play(user))
    playing = seat and not (seat.sitting_out or seat.away)
    _refuse(Refusal.ALREADY_SEATED, playing)
    if user in table.line:
        raise Refused(Refusal.IN_LINE, place=table.line.index(user) + 1)
    if len(table.line) >= MAX_LINE and not seat:
        raise Refused(Refusal.LINE_FULL, most=MAX_LINE)


def _check_move(club: Club, move: Move, seen: int | None) -> None:
    hand = club.hand_in_play
    if not hand.is_ahead(move):
        hand.check(move)
    if is_computer(move.user) and seen is not None:  # two processes may have thought for it
        clock = club.open_table.clocks.get(move.user)
        _refuse(Refusal.OLD_BUTTON, clock is None or seen < clock.version)


def _check_going_on(club: Club, user: int, seen: int | None) -> None:
    table = club.open_table
    _refuse(Refusal.BARRED, table.seat_of(user).leaving is Leaving.REMOVED)  # even an admin
    _refuse(Refusal.OWN_TURN, table.overdue() == [user])
    _refuse(Refusal.NOBODY_LATE, not table.overdue())
    _refuse(Refusal.OLD_BUTTON, not left_behind(table, user, seen))


def left_behind(table: Table, by: int, seen: int | None) -> list[int]:
    """Those whom a `GoOn` means: nobody whose time ran out after it was offered."""
    late = table.overdue(besides=by)
    return [user for user in late if seen is None or table.clocks[user].version <= seen]


def brings_back(club: Club, user: int, command: Command, seen: int | None) -> bool:
    """Any tap or move of somebody who is away does, even one that comes too late to count."""
    seat = club.seat(user)
    if not (seat and seat.away) or seat.leaving is Leaving.REMOVED:
        return False
    plays = seen is not None or isinstance(command, c.Play | c.Join | c.Deal | c.Rematch)
    return plays and not isinstance(command, c.Leave | c.SitOut | c.Kick)


def _check_refill(club: Club, user: int) -> None:
    _refuse(Refusal.MATCH_IN_PLAY, club.table and club.table.in_match(user))
    _refuse(Refusal.REFILL_IN_HAND, club.in_hand(user))
    chips = (club.accounts.find(user) or Account("")).chips
    if chips >= club.rules.refill:
        raise Refused(Refusal.ENOUGH_CHIPS, chips=chips, refill=club.rules.refill)


def why_no_computer(club: Club) -> Refusal | None:
    if not club.rules.computers:
        return Refusal.NOT_HOUSE_RULE
    table = club.open_table
    full = len(table.staying) >= MAX_SEATS or len(table.seats) - len(table.people) >= MAX_SEATS - 1
    return Refusal.TABLE_FULL if full else None


def _why_computers_stay(club: Club) -> Refusal | None:
    """Somebody who plays alone needs one."""
    spare = club.open_table.spare_computers[1 if club.solo else 0 :]
    return None if spare else Refusal.NO_COMPUTER


def _refuse(reason: Refusal | None, applies: object = True) -> None:
    if reason and applies:
        raise Refused(reason)
