"""Each seat as a line of text."""

from collections.abc import Sequence

from bot.chat.messages import markup
from bot.game.hand import Phase
from bot.game.rules import Rules
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.cards import apart, summed, values, verdict
from bot.views.language import Words
from bot.views.pictures import can_draw
from bot.views.rankings import stacks
from bot.views.seats import ShownSeat, in_play
from bot.views.status import why_out
from bot.views.text import lines

PLAYED_FOR = "💤"
_MARKS: dict[str | None, str] = {"bust": "💥", "reale": "👑"}


def seat_lines(say: Words, table: TableView, hand: HandView) -> str:
    return lines(*(_line(say, table, hand, seat) for seat in in_play(table, hand)))


def onlookers(say: Words, table: TableView, hand: HandView) -> str:
    """Whoever is seated and has no cards. With the pot that is most, and no news."""
    dealt = {player.user for player in hand.everyone}
    return lines(
        *(
            f"🪑 {markup.text(seat.name)} · <i>{note or say('seat-waiting')}</i>"
            for user, seat in table.seats.items()
            if user not in dealt and ((note := why_out(say, table, seat)) or not table.pot)
        )
    )


def match_standings(say: Words, table: TableView) -> str:
    ranks = stacks(say, table)
    return "🏆 " * bool(ranks) + " · ".join(
        f"{markup.text(one.name)} {one.figure}" for one in ranks
    )


def undrawn(say: Words, called: Sequence[str]) -> str:
    """Says who is who, of those whom a picture can call only by their seat."""
    return " · ".join(
        f"{say('picture-seat', seat=seat)}: {markup.bold(name)}"
        for seat, name in enumerate(called, 1)
        if not can_draw(name)
    )


def result_line(say: Words, seat: ShownSeat, name: str, rules: Rules) -> str:
    """For a hand that is over. `name` is in HTML."""
    mark, net = "🏦" if seat.bank else trend(seat.net or 0), say.signed(seat.net or 0)
    balance = "" if seat.chips is None else f" → {say.number(seat.chips)}"
    ending = _MARKS.get(seat.status, "") + PLAYED_FOR * seat.played_for
    cards = apart(summed(seat.cards, seat.score, rules))
    return f"{mark} {name} {net}{balance}  {cards} {ending}".rstrip()


def trend(net: int) -> str:
    return "🟢" if net > 0 else "🔴" if net < 0 else "⚪"


def _line(say: Words, table: TableView, hand: HandView, seat: ShownSeat) -> str:
    stake = ""
    if seat.bet:
        stake = say.signed(seat.net) if seat.net else say("seat-bets", chips=seat.bet)
    cards = summed(seat.cards, seat.score, hand.rules)
    parts = (
        f"{_mark(seat, hand.phase)} {markup.bold(seat.name)} {stake}".rstrip(),
        apart(cards) if stake else cards,
        f"🔥{values([seat.burned], hand.rules)}" if seat.burned else "",
        PLAYED_FOR * seat.played_for + "🚪" * bool(table.seats[seat.user].leaving),
    )
    return "  ".join(filter(None, parts))


def _mark(seat: ShownSeat, phase: Phase) -> str:
    if seat.bank:
        return "🏦"
    if seat.turn:
        return "⏳" if phase is Phase.BETS else "👉"
    if verdict(seat.score):
        return _MARKS.get(seat.status, "✨")
    return "✋" if seat.stood else "🔹"
