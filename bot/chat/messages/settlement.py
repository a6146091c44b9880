"""The message for the end of a hand."""

from functools import partial

from bot.chat.messages import markup, seats
from bot.chat.messages.keyboards import result_keyboard
from bot.chat.messages.message import Message, caption
from bot.chat.messages.private import won_or_lost
from bot.chat.messages.table import titled
from bot.chat.messages.venue import Venue
from bot.game.ledger.slips import Slip
from bot.game.record import Ending
from bot.game.score import Outcome
from bot.game.table.events import Settled
from bot.views import seats as shown_seats
from bot.views.language import Words
from bot.views.pictures import table_picture
from bot.views.results import hand_result, hand_title
from bot.views.text import lines, paragraphs
from bot.views.view_model import ViewModel


def settlement_message(
    say: Words, settled: Settled, model: ViewModel | None, venue: Venue, slip: Slip | None = None
) -> Message:
    """Tell a hand's result. `model` is the table that waits for the next, if there still is one."""
    record, table = settled.record, model.table if model else None
    result = hand_result(say, record, venue.viewer, settled.news, table, slip, venue.beginner)
    keyboard = result_keyboard(say, model, venue) if model else []
    title = titled(say, hand_title(say, record.hand, settled.progress, record.pot), venue)
    shown, rules = shown_seats.settled(say, record, settled.balances), record.rules
    results = lines(*(seats.result_line(say, one, markup.bold(one.name), rules) for one in shown))
    standings = seats.match_standings(say, table) if table else ""
    notes = lines(
        _own_line(say, result.ending, venue.beginner) if result.ending else "",
        *result.notes,
        *((*model.status.notes, model.status.beside_result(model.status.table)) if model else ()),
    )
    if venue.pictures:
        called = [seat.name for seat in shown]
        headline = lines(result.headline, notes, seats.undrawn(say, called))
        text = caption(headline, lines(results, f"🃏 {title}", standings), results)
        if results in text:  # screen readers and search need them, even at the picture's cost
            places = shown_seats.places(say, shown)
            picture = partial(table_picture, title, places, rules.suits, bool(rules.matta))
            return Message(text, keyboard, picture)
    heading = f"🃏 <b>{title}</b>\n{result.headline}"
    return Message(paragraphs(heading, results, lines(standings, notes)), keyboard)


def _own_line(say: Words, ending: Ending, beginner: bool) -> str:
    headline, why = won_or_lost(say, ending, beginner)
    # The line above says that the bank is bust.
    return headline if ending.outcome is Outcome.BANK_BUST else f"{headline} {why}".rstrip()
