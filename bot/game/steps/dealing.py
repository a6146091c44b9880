"""What comes before a hand: the table, a match, the bank, and the deal."""

from bot.game.hand import Hand
from bot.game.ledger.accounts import is_person
from bot.game.ledger.evening import EVENING_SECONDS, Evening
from bot.game.rules import POT_BETS
from bot.game.steps import chips, endings, seats, turns
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.answers import Answer, Done, dealt
from bot.game.table.commands import Actor
from bot.game.table.events import Dealt, NewsKind, Opened
from bot.game.table.match import Match
from bot.game.table.table import Pot, Table

SOLO_MATCH_COMPUTERS = 2


def open_table(step: Step, opener: Actor, match_rounds: int | None = None) -> Answer:
    club = step.club
    if club.table:
        endings.close_table(step, "stopped")
    club.first_language = club.first_language or opener.language
    set_table(step, opener.user).match_rounds = match_rounds
    seats.join(step, opener)
    step.events.append(Opened(opener.user))
    if club.solo:
        _deal_solo(step, opener.user, match=match_rounds is not None)
        return dealt(club, opener.user)
    return Answer(Done.OPENED if match_rounds is None else Done.MATCH_PLANNED)


def plan_match(step: Step, actor: Actor, rounds: int, at_once: bool) -> Answer:
    club, table = step.club, step.club.table
    if table is None:
        return open_table(step, actor, rounds)
    if seat := table.find(actor.user):
        seat.sitting_out &= not at_once  # Rematch asks to play
    elif actor.user not in table.line:
        seats.join(step, actor)
    table.match_rounds = rounds
    step.changed()
    if (at_once or club.solo) and not lineup.why_no_deal(club):
        deal(step)
    return dealt(club, actor.user) if table.match else Answer(Done.MATCH_PLANNED)


def set_table(step: Step, opener: int) -> Table:
    club, now = step.club, step.now
    if now - club.evening.last_closed > EVENING_SECONDS:
        club.evening = Evening()
    club.version, club.podium, club.news = club.version + 1, None, []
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
    deal(step)


def pass_bank(step: Step) -> Answer:
    step.club.evening.hand_bank_to(lineup.banks(step.club)[1])
    step.changed()
    return Answer(Done.BANK_PASSED)


def take_bank(step: Step, user: int) -> Answer:
    step.club.evening.hand_bank_to(user)
    deal(step)
    return dealt(step.club, user)


def deal(step: Step) -> None:
    club, table = step.club, step.club.open_table
    if table.match_rounds is not None and not table.pot:
        _begin_match(step, table.match_rounds)
    bank, rules = _find_bank(step), club.next_rules
    if rules.bank == "pot" and not table.pot:
        staked = min(POT_BETS * rules.min_bet, club.chips_in_play(bank))
        table.pot = Pot(bank, staked, staked)
    players = lineup.challengers(club, table.pot)[:1] if table.pot else lineup.players(club, bank)
    pot = min(table.pot.chips, club.chips_in_play(bank)) if table.pot else None
    stakes = {user: club.chips_in_play(user) for user in (*players, bank)}

    club.hands += 1
    table.hands += 1
    table.hand = Hand.deal(club.hands, step.seed, rules, bank, stakes, pot)
    table.clocks, club.podium = {}, None
    club.news = [news for news in club.news if not news.with_result]
    table.began, table.began_at = club.version + 1, step.now
    away = [user for user in stakes if table.seat_of(user).away]  # which only a match deals in
    step.events.extend(Dealt(user) for user in stakes if is_person(user) and user not in away)
    turns.play_for(step, *away)


def _begin_match(step: Step, rounds: int) -> None:
    club, table = step.club, step.club.open_table
    users = lineup.entrants(club)
    first = step.seed.lot(len(users))
    club.matches += 1
    table.match = Match.begin(club.matches, club.rules, rounds, users[first:] + users[:first])
    table.match_rounds = None


def _find_bank(step: Step) -> int:
    club, table = step.club, step.club.open_table
    if table.pot:
        return table.pot.bank
    if table.match:
        able = lineup.banks(club)
        table.match.lapsed = False
        while (short := table.match.banks[0]) != able[0]:
            step.announce(NewsKind.BANK_MISSED, {short: table.names[short]})
            endings.end_turn(table.match)
        return able[0]
    able, by_lot = lineup.aware_banks(club), lineup.holder(club) is None
    bank = able[step.seed.lot(len(able))] if by_lot else able[0]
    if not by_lot and (next_in_turn := lineup.next_bank(club)) in table.unaware:
        step.announce(NewsKind.BANK_SKIPPED, {next_in_turn: table.names[next_in_turn]})
    club.evening.hand_bank_to(bank)
    limit = club.rules.bank_limit(club.chips_in_play(bank), len(lineup.players(club, bank)))
    if club.rules.bank == "table" and not limit:
        chips.refill_unasked(step, bank)
    return bank
