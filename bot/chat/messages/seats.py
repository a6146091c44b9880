"""Each seat of a hand in play, as a line of text and as a place in the picture."""

from collections.abc import Sequence

from bot.chat.messages import markup
from bot.chat.messages.message import lines
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_computer
from bot.game.table.table_view import SeatView, TableView
from bot.game.view import HandView, PlayerView
from bot.views.cards import apart, points, summed, values
from bot.views.language import Words
from bot.views.pictures import Place, can_draw

TIMED_OUT = "⏱"


def seat_lines(say: Words, table: TableView, hand: HandView) -> str:
    return lines(*(_line(say, table, hand, player) for player in (hand.bank, *hand.players)))


def onlookers(say: Words, table: TableView, hand: HandView) -> str:
    """Whoever is seated and has no cards. With the pot that is most, and no news."""
    dealt = {player.user for player in (hand.bank, *hand.players)}
    return lines(
        *(
            f"🪑 {markup.text(seat.name)} · <i>{note or say('seat-waiting')}</i>"
            for user, seat in table.seats.items()
            if user not in dealt and ((note := why_out(say, table, seat)) or not table.pot)
        )
    )


def why_out(say: Words, table: TableView, seat: SeatView) -> str:
    if seat.chips is None:
        return say("seat-after-match")
    if seat.sitting_out:
        return say("seat-sitting-out")
    return "" if seat.can_bet else say("seat-broke" if table.progress else "seat-short")


def places(say: Words, table: TableView, hand: HandView) -> list[Place]:
    everyone = (hand.bank, *hand.players)
    return [_place(say, table, hand, player, number) for number, player in enumerate(everyone, 1)]


def picture_name(say: Words, user: int, name: str) -> str:
    """The font lacks the robot that marks a computer."""
    return say("picture-computer", name=name) if is_computer(user) else name


def undrawn(say: Words, called: Sequence[str]) -> str:
    """Says who is who, of those whom a picture can call only by their seat."""
    return " · ".join(
        f"{say('picture-seat', seat=seat)}: {markup.bold(name)}"
        for seat, name in enumerate(called, 1)
        if not can_draw(name)
    )


def _line(say: Words, table: TableView, hand: HandView, player: PlayerView) -> str:
    seat, score = table.seats[player.user], player.score
    stake = ""
    if player.bet:
        lost = score is not None and score.bust
        stake = say.signed(-player.bet) if lost else say("seat-bets", chips=player.bet)
    cards = summed(player.cards, score, hand.rules)
    parts = (
        f"{_mark(hand, player)} {markup.bold(seat.name)} {stake}".rstrip(),
        apart(cards) if stake else cards,
        f"🔥{values([player.burned], hand.rules)}" if player.burned else "",
        TIMED_OUT * player.timed_out + "🚪" * bool(seat.leaving),
    )
    return "  ".join(filter(None, parts))


def _mark(hand: HandView, player: PlayerView) -> str:
    if player is hand.bank:
        return "🏦"
    if player.user in hand.waiting_for:
        return "⏳" if hand.phase is Phase.BETS else "👉"
    if player.score and player.score.final:
        return "💥" if player.score.bust else "👑" if player.score.reale else "✨"
    return "✋" if player.done else "🔹"


def _place(say: Words, table: TableView, hand: HandView, player: PlayerView, number: int) -> Place:
    seat, score, bank = table.seats[player.user], player.score, player is hand.bank
    bust, reale = bool(score and score.bust), bool(score and score.reale)
    stood = player.done and not (score and score.final)
    notes = {
        "bust": bust,
        "reale": reale,
        "timed-out": player.timed_out,
        "stands": stood,
        "bank": bank,
        "burned": bool(player.burned),
    }
    note = next((note for note, applies in notes.items() if applies), None)
    return Place(
        name=picture_name(say, player.user, seat.name),
        fallback=say("picture-seat", seat=number),
        cards=player.cards,
        score=points(score) if score else "",
        note=say(f"note-{note}") if note else "",
        amount=say.signed(-player.bet) if bust else say.number(player.bet) if player.bet else "",
        net=-player.bet if bust else 0,
        bank=bank,
        bust=bust,
        reale=reale,
        balance=say.number(seat.chips or 0) if table.progress else "",
        turn=player.user in hand.waiting_for,
        stood=stood,
    )
