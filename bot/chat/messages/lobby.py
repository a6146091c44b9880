"""The table between hands, and what it says of a match and of the next deal."""

from bot.chat.messages import buttons, markup
from bot.chat.messages.buttons import Venue
from bot.chat.messages.message import Message
from bot.game.rules import MAX_SEATS
from bot.game.table.table_view import TableView
from bot.views.commentary import waiting_line, what_next, why_out
from bot.views.language import Words
from bot.views.text import lines, paragraphs


def lobby_message(say: Words, table: TableView, venue: Venue) -> Message:
    seats = []
    for user, seat in table.seats.items():
        mark = "🏦" if user == table.next_bank and not table.bank_by_lot else "🪑"
        chips = "" if seat.chips is None else say("chips", chips=seat.chips)
        note = why_out(say, table, seat)
        parts = f"{mark} {markup.bold(seat.name)}", chips, note and f"<i>{note}</i>"
        seats.append(" · ".join(filter(None, parts)))
    seated = len(table.seats)
    title = say("lobby-solo") if venue.solo else say("lobby-title", seated=seated, seats=MAX_SEATS)
    opener = table.seats.get(table.opener)
    heading = lines(
        title,
        say("lobby-opened", name=markup.bold(opener.name))
        if opener and not (table.hands or venue.solo)
        else "",
        "" if table.hands else say("lobby-goal"),
        say("lobby-rules", preset=say(f"preset-{table.rules.preset or 'own'}")),
    )
    plain = venue.solo and not (table.progress or table.pot)
    coming = "" if plain else what_next(say, table, viewer=venue.viewer)
    text = paragraphs(heading, lines(*seats, waiting_line(say, table)), coming)
    return Message(text, buttons.between_hands(say, table, venue, lobby=True))


def match_standings(say: Words, table: TableView) -> str:
    if not table.progress:
        return ""
    stacks = [(seat.chips, seat.name) for seat in table.seats.values() if seat.chips is not None]
    stacks.sort(key=lambda stack: -stack[0])
    return "🏆 " + " · ".join(f"{markup.text(name)} {say.number(chips)}" for chips, name in stacks)
