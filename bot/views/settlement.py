"""The end of a hand, and the end of a table."""

from bot.game.accounts import is_computer
from bot.game.news import Closed, Settled
from bot.game.record import Record, Result
from bot.game.score import Outcome
from bot.game.table import Leaving
from bot.game.table_view import TableView
from bot.views import buttons, names
from bot.views.buttons import Venue
from bot.views.cards import points, short
from bot.views.language import Words
from bot.views.message import Message, lines, paragraphs
from bot.views.pictures import Place, table_picture
from bot.views.table import what_next


def settlement_message(
    say: Words, settled: Settled, table: TableView | None, venue: Venue
) -> Message:
    """`table` is the one that waits for the next hand, if there still is one."""
    record = settled.record
    text = paragraphs(
        settlement_title(say, record),
        lines(*(_result(say, settled, result) for result in record.everyone)),
        lines(
            *_moments(say, settled),
            *_departures(say, settled),
            what_next(say, table) if table and not venue.solo else "",
        ),
    )
    return Message(text, buttons.between_hands(say, table, venue, lobby=False) if table else [])


def settlement_title(say: Words, record: Record) -> str:
    return say("settled-title", hand=record.hand)


def settlement_picture(say: Words, record: Record) -> bytes:
    places = []
    for seat, result in enumerate(record.everyone, 1):
        score, bank = record.score(result), result is record.bank
        note = "bust" if score.bust else "reale" if score.reale else "bank" if bank else None
        if result.outcome is Outcome.TIE:
            note = "tie"
        name = name_of(say, result)
        places.append(
            Place(
                # The font lacks the robot that marks a computer.
                name=say("picture-computer", name=name) if is_computer(result.user) else name,
                fallback=say("picture-seat", seat=seat),
                cards=result.cards,
                score=points(score),
                note=say(f"note-{note}") if note else "",
                amount=say.signed(result.net),
                net=result.net,
                bank=bank,
                bust=score.bust,
                reale=score.reale,
            )
        )
    title = say("picture-title", hand=record.hand)
    return table_picture(title, places, record.rules.suits, record.rules.matta)


def closing_message(say: Words, closed: Closed) -> Message:
    totals = sorted(closed.totals.items(), key=lambda item: -item[1].net)
    called = names.told_apart({user: total.name for user, total in totals})
    rows = [
        f"{trend(total.net)} {names.bold(called[user])} {say.signed(total.net)}"
        for user, total in totals
    ]
    evening = say("evening", hands=closed.hands) if rows else ""
    text = paragraphs(say(f"closed-{closed.why}"), lines(evening, *rows))
    return Message(text, buttons.new_game(say))


def trend(net: int) -> str:
    return "🟢" if net > 0 else "🔴" if net < 0 else "⚪"


def name_of(say: Words, result: Result) -> str:
    return result.name or say("forgotten")


def hand_of(say: Words, record: Record, result: Result) -> str:
    return f"{short(say, result.cards, record.rules)} = {points(record.score(result))}"


def _result(say: Words, settled: Settled, result: Result) -> str:
    record, score = settled.record, settled.record.score(result)
    if result.outcome is None:
        mark, why = "🏦", "bank-busted" if score.bust else "bank-made" if score.reale else "bank"
    elif result.outcome in (Outcome.TIE, Outcome.BOTH_REALE) and result.net == 0:
        mark, why = trend(0), "returned"
    else:
        mark, why = trend(result.net), result.outcome.value
    chips = settled.balances.get(result.user)
    balance = "" if chips is None else f" → {say.number(chips)}"
    return (
        f"{mark} {names.bold(name_of(say, result))} <b>{say.signed(result.net)}</b>{balance}\n"
        f"      {hand_of(say, record, result)} · {say(f'why-{why}')}"
    )


def _moments(say: Words, settled: Settled) -> list[str]:
    record, moments = settled.record, []
    if record.score(record.bank).reale:
        moments.append(say("moment-bank-reale"))
    if winners := [player for player in record.players if player.outcome is Outcome.REALE]:
        called = ", ".join(names.bold(name_of(say, winner)) for winner in winners)
        moments.append(say("moment-reale", names=called))
    if settled.next_bank is not None:
        key = "bank-stays" if settled.next_bank == record.bank.user else "bank-passes"
        moments.append(say(key, name=names.bold(settled.next_bank_name)))
    return moments


def _departures(say: Words, settled: Settled) -> list[str]:
    told = []
    for why in Leaving:
        gone = [departure for departure in settled.departures if departure.why is why]
        if gone:
            called = ", ".join(
                names.mention(one.user, one.name) if why is Leaving.ABSENT else names.bold(one.name)
                for one in gone
            )
            told.append(say(f"gone-{why}", names=called, count=len(gone)))
    return told
