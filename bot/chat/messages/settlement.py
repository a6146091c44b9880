"""The messages for the end of a hand, and for the end of a table."""

from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.button_data import Notify
from bot.chat.messages.buttons import button
from bot.chat.messages.keyboards import result_keyboard
from bot.chat.messages.message import Message, caption
from bot.chat.messages.private import won_or_lost
from bot.chat.messages.table import titled
from bot.chat.messages.venue import Venue
from bot.game.ledger.slips import Slip
from bot.game.table.events import Closed, Settled
from bot.views import rankings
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
    result = hand_result(say, record, venue.viewer, settled.news, table, slip)
    keyboard = result_keyboard(say, model, venue) if model else []
    title = titled(say, hand_title(say, record.hand, settled.progress, record.pot), venue)
    shown, rules = shown_seats.settled(say, record, settled.balances), record.rules
    results = lines(*(seats.result_line(say, one, markup.bold(one.name), rules) for one in shown))
    standings = seats.match_standings(say, table) if table else ""
    notes = lines(
        " ".join(won_or_lost(say, result.ending)) if result.ending else "",
        *result.notes,
        *((*model.status.notes, model.status.table) if model else ()),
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


def closing_message(say: Words, closed: Closed, venue: Venue) -> Message:
    evening = rankings.evening(say, closed.hands, closed.totals)
    rows = [
        f"{seats.trend(one.score)} {markup.bold(one.name)} {one.figure}" for one in evening.ranks
    ]
    parts = [say("closed-solo" if venue.solo else f"closed-{closed.why}")]
    if closed.by_name:
        parts = [say("closed-by", name=markup.text(closed.by_name))]
    if rows:
        parts.append(lines(evening.heading, *rows))
        parts.append("" if venue.solo else say("evening-runs-on"))
    notify = [] if venue.viewer else [[button(say("button-notify"), Notify(on=True))]]
    return Message(paragraphs(*parts), buttons.new_game(say) + notify)
