"""The end of an evening: its totals, and what will be remembered of it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.game.cards import Card
from bot.game.ledger.accounts import is_person
from bot.game.ledger.evening import MAX_MATCHES, Total
from bot.game.ledger.slips import Coaching
from bot.views import rankings
from bot.views.language import Words
from bot.views.names import told_apart

MOST_SHARING = 3
"""A record that more people hold is none."""


class Highlight(NamedTuple):
    kind: str
    """`match`, `best`, `reali`, `busts`, `net`, `accuracy` or `slip`."""
    title: str
    users: tuple[int, ...] = ()
    text: str = ""
    """In place of names, for somebody who has played alone."""
    figure: str = ""
    cards: tuple[Card, ...] = ()


class Summary(NamedTuple):
    ranking: rankings.Ranking
    """It has no ranks for somebody who has played alone."""
    highlights: list[Highlight]
    called: dict[int, str]
    """Everybody's name, those with a rank first."""
    winners: set[int]
    """Whoever has most, or alone has anything, to show for the evening."""


def summary(
    say: Words, hands: int, totals: Mapping[int, Total], solo: bool, coaching: Coaching | None
) -> Summary:
    ranking = rankings.evening(say, hands, totals)
    called = {one.user: one.name for one in ranking.ranks}
    called |= told_apart({user: total.name for user, total in totals.items()})
    matches = [*_matches(say, totals)]
    if not solo:
        winners = {one.user for one in ranking.ranks if one.place == 1 and one.score > 0}
        return Summary(ranking, [*matches, *_records(say, totals)], called, winners)
    own = [one for one in ranking.ranks if is_person(one.user)]
    highlights = [
        Highlight("net", say("evening-net"), (one.user,), figure=one.figure) for one in own
    ]
    highlights += *matches, *_coaching(say, coaching or Coaching())
    winners = {one.user for one in own if one.score > 0}
    return Summary(ranking._replace(ranks=[], notes=()), highlights, called, winners)


def _matches(say: Words, totals: Mapping[int, Total]) -> Iterator[Highlight]:
    numbers = sorted({number for total in totals.values() for number in total.matches})
    for number in numbers[-MAX_MATCHES:]:
        winners = tuple(user for user, total in totals.items() if number in total.matches)
        yield Highlight("match", say("evening-match", match=number), winners)


def _records(say: Words, totals: Mapping[int, Total]) -> Iterator[Highlight]:
    user = max(totals, key=lambda one: totals[one].best, default=None)
    if user and (best := totals[user]).best:
        figure = say.signed(best.best)
        yield Highlight("best", say("evening-best"), (user,), "", figure, best.best_cards)
    for kind in "reali", "busts":
        counts = {user: getattr(total, kind) for user, total in totals.items()}
        most = max(counts.values(), default=0)
        holders = tuple(user for user, count in counts.items() if count == most)
        if most and len(holders) <= MOST_SHARING:
            yield Highlight(kind, say(f"evening-{kind}"), holders, figure=str(most))


def _coaching(say: Words, coaching: Coaching) -> Iterator[Highlight]:
    if decisions := coaching.decisions:
        text = say("evening-agreed", agreed=coaching.agreed, decisions=decisions)
        figure = f"{round(100 * coaching.agreed / decisions)}%"
        yield Highlight("accuracy", say("evening-accuracy"), text=text, figure=figure)
    for slip in coaching.costliest:
        habit, cost = say(f"habit-{slip.habit}"), say.signed(-slip.chips)
        yield Highlight("slip", say("evening-slip"), (), habit, cost, slip.cards)
