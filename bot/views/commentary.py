"""What both front ends say of a table: what comes next, and how a hand or a match has ended."""

from bot.game.moves import Refusal
from bot.game.record import Record, Result
from bot.game.score import Outcome
from bot.game.table.commands import Open
from bot.game.table.events import MatchOver
from bot.game.table.table import Leaving
from bot.game.table.table_view import SeatView, TableView
from bot.views.cards import points, verdict
from bot.views.language import Words
from bot.views.text import lines

NAMED_WINNERS = 3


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


def why_out(say: Words, table: TableView, seat: SeatView) -> str:
    if seat.chips is None:
        return say("seat-after-match")
    if seat.leaving in (Leaving.LEFT, Leaving.REMOVED):
        return say("seat-left")
    if seat.away:
        return say("seat-away")
    if seat.sitting_out:
        return say("seat-sitting-out")
    return "" if seat.can_bet else say("seat-broke" if table.progress else "seat-short")


def what_next(
    say: Words, table: TableView, briefly: bool = False, viewer: int | None = None
) -> str:
    """What it takes to play the next hand."""
    if table.match_waits:
        return lines(say("match-waits"), say("match-lapsed") if Open() in table.offers else "")
    if table.pot and table.why_no_deal:
        return say("next-waits")
    if table.pot and table.pot.next:
        name = say.name(table.seats[table.pot.next].name)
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
            name=say.name(table.seats[table.dealer].name),
        )
    return lines(match, step)


def waiting_line(say: Words, table: TableView) -> str:
    return say("line", count=table.line) if table.line else ""


def deal_label(say: Words, table: TableView) -> str:
    if table.progress or table.pot:
        return say("button-now")
    if table.planned:
        return say("button-start-match")
    return say("button-next" if table.hands else "button-deal")


def name_of(say: Words, result: Result) -> str:
    return result.name or say("forgotten")


def hand_headline(say: Words, record: Record) -> str:
    return f"{how_the_bank_did(say, record)} {who_won(say, record)}".rstrip()


def how_the_bank_did(say: Words, record: Record) -> str:
    score = record.score(record.bank)
    if all(player.outcome is Outcome.BUST for player in record.players):
        name = say.name(name_of(say, record.players[0]))
        return say("all-bust", count=len(record.players), name=name)
    if score.bust or score.reale:
        return say(f"bank-{verdict(score)}")
    return say("bank-has", total=points(score))


def who_won(say: Words, record: Record) -> str:
    winners = sorted((p for p in record.players if p.net > 0), key=lambda p: -p.net)
    if not winners:
        return say("bank-wins", chips=record.bank.net) if record.bank.net else ""
    first = winners[:NAMED_WINNERS] if len(winners) > NAMED_WINNERS + 1 else winners
    named = ", ".join(f"{say.name(name_of(say, p))} {say.signed(p.net)}" for p in first)
    return say("winners", names=named, count=len(winners), more=len(winners) - len(first))


def moments(say: Words, record: Record) -> list[str]:
    def called(results: list[Result]) -> str:
        return ", ".join(say.name(name_of(say, result)) for result in results)

    told = []
    if reali := [player for player in record.players if player.outcome is Outcome.REALE]:
        told.append(say("moment-reale", names=called(reali)))
    if late := [result for result in record.everyone if result.played_for]:
        told.append(say("played-for", names=called(late)))
    if win := record.uncapped(record.players[0]):
        told.append(say("pot-capped", win=win, pot=record.players[0].net))
    return told


def match_headline(say: Words, match: MatchOver, solo: bool) -> str:
    if not match.finished:
        return say("match-stopped")
    first = [say.name(one.name or say("forgotten")) for one in match.standings if one.place == 1]
    won = say("match-won", names=", ".join(first), count=len(first))
    no_trophy = say(f"match-{match.no_trophy}") if match.no_trophy and not solo else ""
    return lines(won, say("match-cut-short") if match.cut_short else "", no_trophy)
