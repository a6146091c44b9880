"""The table between hands, and what it says of a match and of the next deal."""

from bot.chat.messages import buttons, markup
from bot.chat.messages.buttons import Venue
from bot.chat.messages.message import Message, lines, paragraphs
from bot.chat.messages.seats import why_out
from bot.game.moves import Refusal
from bot.game.rules import MAX_SEATS
from bot.game.table.commands import Open
from bot.game.table.table_view import TableView
from bot.views.language import Words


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


def what_next(
    say: Words, table: TableView, briefly: bool = False, viewer: int | None = None
) -> str:
    """What it takes to play the next hand."""
    if table.match_waits:
        return lines(say("match-waits"), say("match-lapsed") if Open() in table.offers else "")
    if table.pot and table.why_no_deal:
        return say("next-waits")
    if table.pot and table.pot.next:
        name = markup.bold(table.seats[table.pot.next].name)
        return say("next-duel", name=name, chips=table.pot.chips)
    if table.progress:
        return say("next-follows")
    match = ""
    if length := table.planned:
        key = "next-match-pot" if table.rules.bank == "pot" else "next-match"
        match = say(key, hands=length.hands, minutes=length.minutes)
    if table.why_no_deal is Refusal.TOO_FEW and viewer:
        step = say("refused-too-few")
    elif table.why_no_deal is Refusal.TOO_FEW:
        step = say("next-too-few" if table.rules.computers else "next-too-few-people")
    elif table.why_no_deal:
        step = say(f"refused-{table.why_no_deal}")
    elif table.dealer is None:
        step = say("next-anybody")
    elif table.dealer == viewer:
        step = say("next-you")
    else:
        step = say(
            "next-dealer-briefly" if briefly else "next-dealer",
            name=markup.bold(table.seats[table.dealer].name),
        )
    return lines(match, step)


def hand_title(
    say: Words, hand: int, progress: tuple[int, int] | None, pot: int | None, solo: bool
) -> str:
    """In plain text, for a picture too."""
    title = say("title-hand", hand=hand)
    if progress:
        turn, turns = progress
        title = say("title-match" if pot is None else "title-match-pot", turn=turn, turns=turns)
    parts = title, "" if pot is None else say("title-pot", chips=pot), say("title-solo") * solo
    return " · ".join(filter(None, parts))


def match_standings(say: Words, table: TableView) -> str:
    if not table.progress:
        return ""
    stacks = [(seat.chips, seat.name) for seat in table.seats.values() if seat.chips is not None]
    stacks.sort(key=lambda stack: -stack[0])
    return "🏆 " + " · ".join(f"{markup.text(name)} {say.number(chips)}" for chips, name in stacks)


def waiting_line(say: Words, table: TableView) -> str:
    return say("line", count=table.line) if table.line else ""
