"""The end of a hand: chips move, the bank may pass, and seats change hands."""

from bot.game.ledger.accounts import won_from_computers
from bot.game.record import Record, settle
from bot.game.score import Outcome
from bot.game.steps import chips, endings, seats
from bot.game.steps.step import Step
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.events import Settled


def settle_hand(step: Step) -> None:
    club, table = step.club, step.club.open_table
    match, pot = table.match, table.pot
    record = settle(club.hand_in_play, table.names, step.now, match.number if match else None)
    progress = match.progress if match else None
    table.hand, table.clocks = None, {}
    _book(club, record)
    balances = {result.user: club.chips_in_play(result.user) for result in record.everyone}
    if not pot:
        _pass_bank(club, record)

    departures = seats.see_off(club)
    if pot and endings.pot_is_over(club, pot):
        endings.close_pot(club, pot)
    if table.line and not table.pot and not match:
        seats.rotate(step, after_many_hands=pot is not None)
        departures += seats.see_off(club)
    chips.refill_computers(step)
    table.began, table.began_at = club.version, step.now

    unknown = table.last_hand or not table.people or table.match_rounds is not None
    bank = None if unknown else lineup.next_bank(club)
    club.news = [news for news in club.news if news.hand >= record.hand]
    step.conclude(
        Settled(
            record,
            balances,
            departures,
            next_bank=bank,
            next_bank_name=table.names[bank] if bank else "",
            version=club.version,
            progress=progress,
            pot_staked=pot.staked if pot and not table.pot else None,
        )
    )


def _book(club: Club, record: Record) -> None:
    table = club.open_table
    for result in record.everyone:
        seat = table.seat_of(result.user)
        seat.hands, seat.played_for = seat.hands + 1, result.played_for
        if table.match:
            table.match.book(result)
        else:
            account = club.accounts[result.user].booked(record, result)
            unranked = 0 if club.solo else won_from_computers(record, result)
            club.accounts[result.user] = account.plus(unranked=unranked) if unranked else account
    club.evening.book(record, {seat.user: seat.face for seat in table.seats})
    if table.pot:
        table.pot.chips += record.bank.net
        table.pot.played.append(record.players[0].user)


def _pass_bank(club: Club, record: Record) -> None:
    evening, table, passes = club.evening, club.open_table, record.rules.bank_passes
    if table.match:
        endings.end_turn(table.match)
        return
    evening.bank_hands += 1
    winner = next((p.user for p in record.players if p.outcome is Outcome.REALE), None)
    if winner and passes != "hand":
        evening.hand_bank_to(winner)
    elif passes == "hand" or (passes == "round" and evening.bank_hands >= len(table.seats)):
        evening.hand_bank_to(table.round_from(record.bank.user)[1])
