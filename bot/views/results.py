"""How a hand or a match has ended, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.game.ledger.slips import Slip
from bot.game.record import Ending, Record, Result
from bot.game.score import Outcome
from bot.game.table.club import Club
from bot.game.table.events import MatchOver, News
from bot.game.table.table_view import TableView
from bot.views.cards import points, verdict
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.teaching import coaching, new_words, reason

NAMED_WINNERS = 3


class HandResult(NamedTuple):
    """A settled hand, as one viewer or the group is told it."""

    bank: str
    """How the bank did."""
    winners: str
    ending: Ending | None
    """The viewer's own, if they played."""
    notes: tuple[str, ...]
    """What the totals do not show, and what has come of the hand."""

    @property
    def headline(self) -> str:
        return f"{self.bank} {self.winners}".rstrip()


def hand_title(say: Words, hand: int, progress: tuple[int, int] | None, pot: int | None) -> str:
    """What every screen calls a hand while it is played and settled. It is plain text."""
    title = say("title-hand", hand=hand)
    if progress:
        turn, turns = progress
        title = say("title-match" if pot is None else "title-match-pot", turn=turn, turns=turns)
    return title if pot is None else f"{title} · {say('title-pot', chips=pot)}"


def past_title(say: Words, record: Record) -> str:
    """What a list of past hands calls one: by its number, which `/verify` takes."""
    match = say("podium-match", match=record.match) if record.match else ""
    pot = say("title-pot", chips=record.pot) if record.pot else ""
    return " · ".join(filter(None, (say("title-hand", hand=record.hand), match, pot)))


def hand_result(
    say: Words,
    record: Record,
    viewer: int | None = None,
    news: Iterable[News] = (),
    table: TableView | None = None,
    slip: Slip | None = None,
    beginner: bool = False,
) -> HandResult:
    """Tell a settled hand, with the `news` that it brought, to those who still sit at `table`."""
    own = next((one for one in record.everyone if one.user == viewer), None)
    notes = (
        *(_rules_applied(say, record) if own in (None, record.bank) else ()),
        coaching(say, slip, record.rules) if slip else "",
        *_moments(say, record),
        *(_new_words(say, record) if beginner else ()),
        *news_lines(say, news),
        _now_away(say, record, table) if table else "",
    )
    ending = record.ending(own, 0) if own else None
    # One's own result says it all against a single opponent, or when nobody else has won.
    winning = [one for one in record.players if one.net > 0] or [record.bank]
    winners = "" if own and (winning == [own] or not record.players[1:]) else _winners(say, record)
    return HandResult(_bank(say, record), winners, ending, (*filter(None, notes),))


def slip_in(club: Club, record: Record) -> Slip | None:
    """The costliest decision of this hand, if its player wants the coach."""
    return club.review.worst if club.review.hand == record.hand and record.rules.hints else None


def own_result(say: Words, ending: Ending, beginner: bool) -> tuple[str, str]:
    """What one person has won or lost, and why if that needs saying."""
    won = "won" if ending.net > 0 else "lost" if ending.net < 0 else "even"
    return say(f"ending-{won}", chips=abs(ending.net)), reason(say, ending, beginner)


def name_of(say: Words, result: Result) -> str:
    return result.name or say("forgotten")


def match_headline(say: Words, match: MatchOver) -> str:
    if not match.finished:
        return say("match-stopped")
    first = [say.name(one.name or say("forgotten")) for one in match.standings if one.place == 1]
    return say("match-won", names=say.listed(first), count=len(first))


def match_notes(say: Words, match: MatchOver, solo: bool) -> list[str]:
    """Why a match was shorter than planned, or gave no trophy."""
    keys = "cut-short" * match.cut_short, match.finished and not solo and match.no_trophy
    return [say(f"match-{key}") for key in keys if key]


def _bank(say: Words, record: Record) -> str:
    score = record.score(record.bank)
    if all(player.outcome is Outcome.BUST for player in record.players):
        name = say.name(name_of(say, record.players[0]))
        return say("all-bust", count=len(record.players), name=name)
    if score.bust or score.reale:
        return say(f"bank-{verdict(score)}")
    return say("bank-has", total=points(score))


def _winners(say: Words, record: Record) -> str:
    winners = sorted((p for p in record.players if p.net > 0), key=lambda p: -p.net)
    if not winners:
        return say("bank-wins", chips=record.bank.net) if record.bank.net else ""
    first = winners[:NAMED_WINNERS] if len(winners) > NAMED_WINNERS + 1 else winners
    named = ", ".join(f"{say.name(name_of(say, p))} {say.signed(p.net)}" for p in first)
    return say("winners", names=named, count=len(winners), more=len(winners) - len(first))


def _rules_applied(say: Words, record: Record) -> list[str]:
    """The rules that decided a result. A player has the reason for their own instead."""
    outcomes, rules = {player.outcome for player in record.players}, record.rules
    reale = "double" if "reale" in rules.overruled else rules.reale
    applies = {
        f"rules-ties-{rules.ties}": outcomes & {Outcome.TIE, Outcome.BOTH_REALE},
        "why-bust-first": Outcome.BUST in outcomes and record.score(record.bank).bust,
        f"rules-reale-{reale}": Outcome.REALE in outcomes and reale != "single",
        "rules-bank-reale-double": Outcome.BANK_REALE in outcomes and rules.largest_loss > 1,
    }
    return [say(key) for key, needed in applies.items() if needed]


def _new_words(say: Words, record: Record) -> list[str]:
    cards = [card for one in record.everyone for card in one.cards]
    return new_words(say, record.rules, cards, map(record.score, record.everyone))


def _moments(say: Words, record: Record) -> list[str]:
    def called(results: list[Result]) -> str:
        return say.listed(say.name(name_of(say, result)) for result in results)

    told = []
    if reali := [player for player in record.players if player.outcome is Outcome.REALE]:
        told.append(say("moment-reale", names=called(reali)))
    if late := [result for result in record.everyone if result.played_for]:
        told.append(say("played-for", names=called(late)))
    if win := record.uncapped(record.players[0]):
        told.append(say("pot-capped", win=win, pot=record.players[0].net))
    return told


def _now_away(say: Words, record: Record, table: TableView) -> str:
    """Tell the group who sits out from now on. A viewer's status says so of them."""
    away = [
        say.mention(one.user, seat.name)
        for one in record.everyone
        if (seat := table.seats.get(one.user)) and seat.away and seat.sitting_out
    ]
    return say("now-away", names=say.listed(away)) if away and not table.viewer else ""
