"""Between hands: whether the pot, the match and the table go on, and how each ends."""

from collections import Counter
from dataclasses import replace

from bot.game.ledger.accounts import is_person
from bot.game.record import NOBODY
from bot.game.steps import seats
from bot.game.steps.step import Step
from bot.game.table import hosts, lineup
from bot.game.table.answers import Answer, Done
from bot.game.table.clock import Clock
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.game.table.events import Closed, Closing, MatchOver, NewsKind
from bot.game.table.match import Match
from bot.game.table.table import PAUSE, Pot

PAUSE_SECONDS = 6
"""To read a result before the next hand follows by itself."""
SEAT_SECONDS = 0.5
"""More for each seat from the fourth on, as a showdown turns their cards one by one."""
VERSIONS_SINCE = 100_000
"""More than a table has gone through since a backup, so that all those buttons are dead."""
MAX_CHAMPIONS = 30


def review(step: Step) -> None:
    club, table = step.club, step.club.open_table
    if (pot := table.pot) and pot_is_over(club, pot):
        close_pot(club, pot)
        name = club.name_of(pot.bank)  # empty if they have just been erased
        bank = {pot.bank if name else NOBODY: name}
        step.announce(NewsKind.POT_CLOSED, bank, staked=pot.staked, chips=pot.chips)
    if match := table.match:
        if not lineup.has_a_person(club, lineup.next_bank(club)):
            _end_match(step, match, finished=True)
        elif table.match_deserted:
            _end_match(step, match, finished=False)
    if table.last_hand or not table.people:
        close_table(step, "stopped" if table.closing else "empty")
    elif table.series() and not lineup.why_no_deal(club):
        turned = 0 if table.pot else max(0, len(table.seats) - 3)
        seconds = PAUSE_SECONDS + int(SEAT_SECONDS * turned)
        table.clocks.setdefault(PAUSE, Clock(step.now, club.version, seconds))
    else:
        table.clocks = {}


def pot_is_over(club: Club, pot: Pot) -> bool:
    return club.open_table.last_hand or club.next_rules.bank != "pot" or _played_out(club, pot)


def _played_out(club: Club, pot: Pot) -> bool:
    if not lineup.challengers(club, pot):
        return True
    return club.chips_in_play(pot.bank) < club.next_rules.min_bet


def close_pot(club: Club, pot: Pot) -> None:
    """A round that is cut short wins nobody the bank, and brings no match to its end."""
    table, played_out = club.open_table, _played_out(club, pot)
    table.pot = None
    if table.match and played_out:
        end_turn(table.match)
    elif played_out and table.find(pot.bank) and len(table.seats) > 1:
        club.evening.hand_bank_to(table.round_from(pot.bank)[1])


def end_turn(match: Match) -> None:
    match.played += 1
    del match.banks[0]


def _end_match(step: Step, match: Match, finished: bool) -> None:
    club, table = step.club, step.club.open_table
    standings = match.standings(table.names, finished)
    people = [one for one in standings if is_person(one.user)]
    reasons = (match.why_no_trophy(one.user) for one in people if one.place == 1)
    no_trophy = next(filter(None, reasons), None) if finished else "stopped"
    for one in standings:
        if finished and one.place == 1:
            club.evening.book_win(one.user, match.number)
    for one in people if finished else ():
        club.accounts.add(one.user, matches=1, trophies=one.trophy)
        if one.trophy:
            champions = (
                {one.user: 0} | club.champions | {one.user: club.accounts[one.user].trophies}
            )
            club.champions = dict(Counter(champions).most_common(MAX_CHAMPIONS))
    table.match = table.pot = None
    departures = seats.see_off(club)
    if finished:
        seats.rotate(step, after_many_hands=True)
        departures += seats.see_off(club)
    step.changed()
    over = MatchOver(match.number, match.rounds, standings, no_trophy, club.version, departures)
    club.podium = replace(over, cut_short=finished and bool(match.banks))
    step.conclude(club.podium)


def stop(step: Step, actor: Actor) -> Answer:
    club, table = step.club, step.club.open_table
    known = table.closing, table.last_hand
    close_soon(step, not table.match or hosts.may_stop_match(club, table.match, actor))
    if (table.closing, table.last_hand) != known:
        table.closed_by = actor.user
    if not table.last_hand:
        return Answer(Done.STOPPING_LATER)
    return Answer(Done.STOPPING if table.hand else Done.SILENTLY)


def close_soon(step: Step, even_in_match: bool = True) -> None:
    table = step.club.open_table
    table.closing = True
    if table.match and even_in_match:
        table.match.stopped = True
    step.changed()


def void(step: Step) -> None:
    """Chips move only when a hand ends, so there is nothing to give back."""
    club, table = step.club, step.club.open_table
    if table.hand:
        step.announce(NewsKind.VOIDED, {}, hand=table.hand.number)
        table.hands -= 1
    table.hand, table.clocks = None, {}
    # Nothing is dealt to people who have gone home: a match waits, and a pot is over.
    if not table.match:
        table.pot = None
    for seat in table.seats:
        seat.away |= table.in_match(seat.user) and is_person(seat.user)
    seats.see_off(club)
    club.version += VERSIONS_SINCE
    step.changed()
    table.began, table.began_at = club.version, step.now


def close_table(step: Step, why: Closing) -> None:
    club, table, evening = step.club, step.club.open_table, step.club.evening
    if table.pot:
        close_pot(club, table.pot)
    if table.match:
        _end_match(step, table.match, finished=False)
    club.table, evening.last_closed = None, step.now
    step.changed()
    closed = Closed(why, evening.hands, dict(evening.totals), bool(table.hands))
    if why == "stopped" and (name := club.members.get(table.closed_by)):
        closed = replace(closed, by=table.closed_by, by_name=name)
    step.events.append(closed)
