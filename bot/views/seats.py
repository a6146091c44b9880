"""One model of a seat, during a hand or after it, behind every text and picture."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.ledger.accounts import is_computer
from bot.game.record import Record
from bot.game.score import Outcome, Score
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.cards import points, verdict
from bot.views.language import Words
from bot.views.pictures import Place


class ShownSeat(NamedTuple):
    user: int
    name: str
    cards: tuple[Card | None, ...]
    score: Score | None
    bet: int
    net: int | None
    """Known at a bust, or else at the settlement."""
    chips: int | None
    bank: bool
    played_for: bool
    tie: bool = False
    turn: bool = False
    stood: bool = False
    burned: Card | None = None

    @property
    def status(self) -> str | None:
        """What matters most about it, as the catalogs name it."""
        if (ended := verdict(self.score)) in ("bust", "reale"):
            return ended
        applies = {
            "played-for": self.played_for,
            "tie": self.tie,
            "stands": self.stood,
            "bank": self.bank,
            "burned": self.burned,
        }
        return next(filter(applies.get, applies), None)


def in_play(table: TableView, hand: HandView) -> list[ShownSeat]:
    return [
        ShownSeat(
            user=player.user,
            name=table.seats[player.user].name,
            cards=player.cards,
            score=player.score,
            bet=player.bet,
            net=-player.bet if verdict(player.score) == "bust" else None,
            chips=table.seats[player.user].chips if table.progress else None,
            bank=player is hand.bank,
            played_for=player.played_for,
            turn=player.user in hand.waiting_for,
            stood=player.done and not verdict(player.score),
            burned=player.burned,
        )
        for player in hand.everyone
    ]


def settled(say: Words, record: Record, balances: Mapping[int, int]) -> list[ShownSeat]:
    return [
        ShownSeat(
            user=result.user,
            name=result.name or say("forgotten"),
            cards=result.cards,
            score=record.score(result),
            bet=result.bet,
            net=result.net,
            chips=balances.get(result.user),
            bank=result is record.bank,
            played_for=result.played_for,
            tie=result.outcome is Outcome.TIE,
        )
        for result in record.everyone
    ]


def places(say: Words, seats: Sequence[ShownSeat]) -> list[Place]:
    return [
        Place(
            name=picture_name(say, seat.user, seat.name),
            fallback=say("picture-seat", seat=number),
            cards=seat.cards,
            score=points(seat.score) if seat.score else "",
            note=say(f"note-{seat.status}") if seat.status else "",
            amount=_amount(say, seat),
            net=seat.net or 0,
            bank=seat.bank,
            bust=seat.status == "bust",
            reale=seat.status == "reale",
            balance="" if seat.chips is None else say.number(seat.chips),
            turn=seat.turn,
            stood=seat.stood,
        )
        for number, seat in enumerate(seats, 1)
    ]


def picture_name(say: Words, user: int, name: str) -> str:
    """The font lacks the robot that marks a computer."""
    return say("picture-computer", name=name) if is_computer(user) else name


def _amount(say: Words, seat: ShownSeat) -> str:
    if seat.net is not None:
        return say.signed(seat.net) if seat.net else "±0"  # a bare 0 would run on from the balance
    return say.number(seat.bet) if seat.bet else ""
