"""The end of a hand, and the end of a table."""

from collections.abc import Sequence
from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.button_data import Notify
from bot.chat.messages.buttons import Venue, button
from bot.chat.messages.lobby import match_standings
from bot.chat.messages.message import Message, caption
from bot.chat.messages.private import won_or_lost
from bot.game.ledger.accounts import is_computer
from bot.game.ledger.slips import Slip
from bot.game.moves import Refusal
from bot.game.record import Record
from bot.game.score import Outcome
from bot.game.table.events import Closed, Departure, Settled
from bot.game.table.table import Leaving
from bot.game.table.table_view import TableView
from bot.views import names
from bot.views import seats as shown_seats
from bot.views.commentary import hand_headline, hand_title, moments, name_of, what_next
from bot.views.language import Words
from bot.views.pictures import table_picture
from bot.views.teaching import coaching, reason
from bot.views.text import lines, paragraphs


def settlement_message(
    say: Words, settled: Settled, table: TableView | None, venue: Venue, slip: Slip | None = None
) -> Message:
    """`table` is the one that waits for the next hand, if there still is one."""
    record = settled.record
    keyboard = buttons.between_hands(say, table, venue, lobby=False) if table else []
    title = hand_title(say, record.hand, settled.progress, record.pot, venue.solo)
    shown, rules = shown_seats.settled(say, record, settled.balances), record.rules
    results = lines(*(seats.result_line(say, one, markup.bold(one.name), rules) for one in shown))
    standings = match_standings(say, table) if table else ""
    tied = any(player.outcome in (Outcome.TIE, Outcome.BOTH_REALE) for player in record.players)
    results = lines(results, say(f"rules-ties-{record.rules.ties}") if tied else "")
    news = lines(
        *_reasons(say, record, venue.viewer),
        coaching(say, slip, rules) if slip else "",
        *moments(say, record),
        *_handing_over(say, settled),
        *departures(say, settled.departures),
        *_next(say, record, table, venue),
    )
    if venue.pictures:
        called = [seat.name for seat in shown]
        headline = lines(hand_headline(say, record), news, seats.undrawn(say, called))
        text = caption(headline, lines(results, f"🃏 {title}", standings), results)
        if results in text:  # screen readers and search need them, even at the picture's cost
            places = shown_seats.places(say, shown)
            picture = partial(table_picture, title, places, rules.suits, bool(rules.matta))
            return Message(text, keyboard, picture)
    heading = f"🃏 <b>{title}</b>\n{hand_headline(say, record)}"
    return Message(paragraphs(heading, results, lines(standings, news)), keyboard)


def closing_message(say: Words, closed: Closed, venue: Venue) -> Message:
    rows = [
        f"{seats.trend(net)} {markup.bold(name)} {say.signed(net)}"
        for _, name, net in names.best_first(closed.totals)
    ]
    parts = [say("closed-solo" if venue.solo else f"closed-{closed.why}")]
    if closed.by_name:
        parts = [say("closed-by", name=markup.text(closed.by_name))]
    if rows:
        parts.append(lines(say("evening", hands=closed.hands), *rows))
        parts.append("" if venue.solo else say("evening-runs-on"))
    notify = [] if venue.viewer else [[button(say("button-notify"), Notify(on=True))]]
    return Message(paragraphs(*parts), buttons.new_game(say) + notify)


def pot_closed(say: Words, bank: str, staked: int, chips: int) -> str:
    net = say.signed(chips - staked)
    return say("pot-closed", name=markup.bold(bank), chips=chips, staked=staked, net=net)


def _reasons(say: Words, record: Record, viewer: int | None) -> list[str]:
    """A player's own. The bank and everybody else are told those that the totals do not show."""
    told = []
    if own := next((one for one in record.everyone if one.user == viewer), None):
        ending = record.ending(own, 0)
        told.append(f"{won_or_lost(say, ending)} {reason(say, ending)}")
        if own is not record.bank:
            return told
    outcomes, rules = {player.outcome for player in record.players}, record.rules
    reale = "double" if "reale" in rules.overruled else rules.reale
    applies = {
        "why-bust-first": Outcome.BUST in outcomes and record.score(record.bank).bust,
        f"rules-reale-{reale}": Outcome.REALE in outcomes and reale != "single",
        "rules-bank-reale-double": Outcome.BANK_REALE in outcomes and rules.largest_loss > 1,
    }
    return told + [say(key) for key, needed in applies.items() if needed]


def departures(say: Words, leaving: Sequence[Departure]) -> list[str]:
    told = []
    for why in Leaving:
        name = markup.mention if why in (Leaving.ABSENT, Leaving.ROTATED) else _bold
        if gone := [name(one.user, one.name) for one in leaving if one.why is why]:
            told.append(say(f"gone-{why}", names=", ".join(gone), count=len(gone)))
    return told


def _bold(user: int, name: str) -> str:
    return markup.bold(name)


def _next(say: Words, record: Record, table: TableView | None, venue: Venue) -> list[str]:
    if table is None:
        return []
    short = [
        markup.bold(seat.name) if venue.solo else markup.mention(user, seat.name)
        for user, seat in table.seats.items()
        if not (seat.can_bet or table.progress or is_computer(user))
    ]
    told = [say("short", names=", ".join(short), count=len(short))] if short else []
    away = [
        markup.mention(one.user, seat.name)
        for one in record.everyone
        if (seat := table.seats.get(one.user)) and seat.away and seat.sitting_out
    ]
    if away and not venue.solo:
        told.append(say("now-away", names=", ".join(away)))
    if (
        table.why_no_deal is Refusal.TOO_FEW and table.rules.computers
    ):  # this message has no such button
        return [*told, say("next-too-few-table")]
    plain = venue.solo and not (table.progress or table.pot)
    return told if plain else [*told, what_next(say, table, True, venue.viewer)]


def _handing_over(say: Words, settled: Settled) -> list[str]:
    record, told = settled.record, []
    if settled.pot_staked is not None and record.pot is not None:
        chips = record.pot + record.bank.net
        told.append(pot_closed(say, name_of(say, record.bank), settled.pot_staked, chips))
    if settled.next_bank not in (None, record.bank.user):
        told.append(say("bank-passes", name=markup.bold(settled.next_bank_name)))
    return told
