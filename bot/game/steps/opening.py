"""Opening a table, for single hands or for a match."""

from bot.game.ledger.evening import EVENING_SECONDS, Evening
from bot.game.steps import chips, dealing, seats
from bot.game.steps.step import Step
from bot.game.table import lineup, offers
from bot.game.table.answers import Answer, Done, dealt
from bot.game.table.commands import Actor, Deal
from bot.game.table.events import Opened
from bot.game.table.table import Table

SOLO_MATCH_COMPUTERS = 2


def open_table(step: Step, opener: Actor, match_rounds: int | None = None) -> Answer:
    club = step.club
    club.false_starts = club.recent_false_starts(step.now)
    club.first_language = club.first_language or opener.language
    set_table(step, opener.user).match_rounds = match_rounds
    seats.join(step, opener)
    step.events.append(Opened(opener.user))
    if club.solo:
        _deal_solo(step, opener.user, match=match_rounds is not None)
        return dealt(club, opener.user)
    return Answer(Done.OPENED if match_rounds is None else Done.MATCH_PLANNED)


def plan_match(step: Step, actor: Actor, rounds: int, deal: bool) -> Answer:
    club, table = step.club, step.club.table
    if table is None:
        return open_table(step, actor, rounds)
    if not table.find(actor.user) and (joined := seats.join(step, actor)).what is Done.JOINED_LINE:
        return joined
    table.match_rounds = rounds
    step.changed()
    if (deal or club.solo) and offers.allows(club, actor, Deal(), step.now):
        dealing.deal_by(step, actor.user)
    return dealt(club, actor.user) if table.match else Answer(Done.MATCH_PLANNED)


def set_table(step: Step, opener: int) -> Table:
    club, now = step.club, step.now
    if now - club.evening.last_closed > EVENING_SECONDS:
        club.evening = Evening()
    club.version += 1
    club.table = Table(opener, club.version, club.version, now, now)
    return club.table


def _deal_solo(step: Step, user: int, match: bool) -> None:
    club = step.club
    for _ in range(SOLO_MATCH_COMPUTERS if match else 1):
        seats.add_computer(step)
    if not match and lineup.short(club, user):
        chips.refill_unasked(step, user)
    if lineup.holder(club) is None:
        # The bank seldom passes, and a newcomer who drew it would never get to bet.
        club.evening.hand_bank_to(club.open_table.seats[1].user)
    dealing.deal(step)
    club.open_table.seat_of(user).tapped = True
