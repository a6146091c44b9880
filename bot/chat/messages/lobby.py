"""The chat's table between hands."""

from bot.chat.messages import markup
from bot.chat.messages.keyboards import table_keyboard
from bot.chat.messages.message import Message
from bot.chat.messages.venue import Venue
from bot.game.rules import MAX_SEATS
from bot.views.language import Words
from bot.views.settings import rules_name
from bot.views.status import why_out
from bot.views.text import lines, paragraphs
from bot.views.view_model import ViewModel


def lobby_message(say: Words, model: ViewModel, venue: Venue) -> Message:
    table = model.table
    balances = [seat.chips for seat in table.seats.values()]
    shared = balances[0] if len(set(balances)) == 1 < len(balances) else None
    seats: list[str] = []
    for user, seat in table.seats.items():
        mark = "🏦" if user == table.next_bank and not table.bank_by_lot else "🪑"
        chips = ""
        if seat.chips is not None and shared is None:  # the first seat says what the figures are
            chips = say.number(seat.chips) if seats else say("chips", chips=seat.chips)
        note = why_out(say, table, seat)
        parts = f"{mark} {markup.bold(seat.name)}", chips, note and f"<i>{note}</i>"
        seats.append(" · ".join(filter(None, parts)))
    seated = len(table.seats)
    if shared is not None:
        seats.append(say("lobby-chips", chips=shared))
    title = say("lobby-solo") if venue.solo else say("lobby-title", seated=seated, seats=MAX_SEATS)
    opener = table.seats.get(table.opener)
    heading = lines(
        title,
        say("lobby-opened", name=markup.bold(opener.name))
        if opener and not (table.hands or venue.solo)
        else "",
        "" if table.hands else say("lobby-goal"),
        say("lobby-rules", preset=rules_name(say, table.rules)),
    )
    text = paragraphs(heading, lines(*seats), lines(*model.status.notes, model.status.table))
    return Message(text, table_keyboard(say, model, venue))
