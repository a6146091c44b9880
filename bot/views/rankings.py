"""The standings: of a match, of an evening and of a season."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.game.ledger.accounts import Account
from bot.game.ledger.evening import Total
from bot.game.table.events import MatchOver
from bot.game.table.table_view import TableView
from bot.views.language import Words
from bot.views.names import told_apart
from bot.views.results import match_headline, match_notes


class Rank(NamedTuple):
    place: int | None
    """Equals share one. A match that was stopped has none."""
    user: int
    name: str
    score: int
    figure: str
    """The score, in words."""
    trophy: bool = False


class Ranking(NamedTuple):
    heading: str
    ranks: list[Rank]
    notes: tuple[str, ...] = ()
    signed: bool = False
    """Whether the scores are winnings and losses."""


def stacks(say: Words, table: TableView) -> list[Rank]:
    """The standings of the match in play, if there is one."""
    if not table.progress:
        return []
    chips = {user: seat.chips for user, seat in table.seats.items() if seat.chips is not None}
    return _ranked(chips, {user: table.seats[user].name for user in chips}, say.number)


def podium(say: Words, match: MatchOver, solo: bool) -> Ranking:
    ranks = [
        Rank(
            one.place if match.finished else None,
            one.user,
            one.name or say("forgotten"),
            one.chips,
            say.number(one.chips),
            one.trophy,
        )
        for one in match.standings
    ]
    return Ranking(match_headline(say, match), ranks, (*match_notes(say, match, solo),))


def evening(say: Words, hands: int, totals: Mapping[int, Total]) -> Ranking:
    """By what single hands have done to the balances or, if there were none, by the matches."""
    called = told_apart({user: total.name for user, total in totals.items()})
    nets = {user: total.net for user, total in totals.items() if total.net is not None}
    mixed = nets and any(total.match_net for total in totals.values())
    nets = nets or {user: total.match_net for user, total in totals.items()}
    notes = (say("evening-single-hands"),) if mixed else ()
    return Ranking(say("evening", hands=hands), _ranked(nets, called, say.signed), notes, True)


def season(
    say: Words, number: int, leaders: Mapping[int, Account], called: Mapping[int, str], most: int
) -> list[Ranking]:
    """The first `most` by winnings, and by trophies. `leaders` has the first by either."""
    nets = {user: account.ranked_net for user, account in leaders.items() if account.hands}
    won = {user: account.trophies for user, account in leaders.items() if account.trophies}
    notes = (say("top-people-only"),) * any(one.unranked for one in leaders.values())
    by_trophies = _ranked(won, called, lambda count: f"🏆 {count}")[:most]
    both = (
        Ranking(
            say("top-title", season=number), _ranked(nets, called, say.signed)[:most], notes, True
        ),
        Ranking(say("top-trophies", season=number), by_trophies),
    )
    return [ranking for ranking in both if ranking.ranks]


def _ranked(
    scores: Mapping[int, int], called: Mapping[int, str], figure: Callable[[int], str]
) -> list[Rank]:
    ordered = sorted(scores.values(), reverse=True)
    return [
        Rank(ordered.index(score) + 1, user, called[user], score, figure(score))
        for user, score in sorted(scores.items(), key=lambda pair: -pair[1])
    ]
