"""Every screen tells the same game: it offers what the game allows, and reports what others do."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from bot import game
from bot.chat.messages import keyboards
from bot.chat.outbox import cards
from bot.game.hand import Phase
from bot.game.moves import Action
from bot.game.rules import PRESETS
from bot.game.table import commands as c
from bot.game.table.club import Club, Kind
from bot.game.table.events import MatchOver, News, NewsKind, Settled
from bot.game.table.offers import allows
from bot.views import controls
from bot.views.news import news_item
from bot.views.status import outlook
from tests.views.screens import KEYS, Watched, keys_in, plain

STEPS = 150
CHATS = "group", "friends", "solo"
ALL = *CHATS, "card", "page"

NEWS = {*NewsKind, *(f"changed-{one}" for one in ("hand", "match", "now", "lock-on", "lock-off"))}
OF_A_HAND = {"moment-reale", "played-for", "pot-capped", "pot-over"}
OF_A_MATCH = {f"match-{one}" for one in ("won", "stopped", "alone", "unfair", "cut-short")}
OF_THE_TABLE = {
    *("hand-limit", "hand-last", "match-last", "playing-for", "pot-next", "line"),
    *("match-waits", "match-lapsed", "status-ahead", "time-is-up"),
    *("match-last-hand", "whole-pot"),
}
SETUP = c.AddComputer, c.RemoveComputer, c.PlanMatch, c.CancelMatch
STAND = c.Play(Action.STAND)
TOGETHER = c.SetRules({"pace": "together"})


class Lack(NamedTuple):
    """A command, or the name of a message, that one of somebody's screens does not have."""

    what: object
    club: Club
    user: int

    def asks(self, *kinds):
        return isinstance(self.what, kinds)

    @property
    def table(self):
        return self.club.table

    @property
    def seat(self):
        return self.club.seat(self.user)

    @property
    def player(self):
        return self.club.hand and self.club.hand.find(self.user)

    @property
    def awaited(self):
        return self.user in self.table.clocks

    @property
    def outlook(self):
        return outlook(self.club, self.user)


class Excuse(NamedTuple):
    reason: str
    screens: tuple[str, ...]
    applies: Callable[[Lack], object]


EXCEPTIONS = [
    Excuse(
        "Closing ends everybody's game, so it is typed: /stop. So is /table, which only reposts.",
        ALL,
        lambda it: it.asks(c.Stop, c.KeepOpen),
    ),
    Excuse(
        "It would change nothing.",
        ALL,
        lambda it: (
            (it.asks(c.CancelMatch) and it.table.match_rounds is None)
            or (it.asks(c.SitOut) and it.table.sits_out(it.seat))
            or (it.asks(c.Leave) and it.seat and it.seat.leaving)
            or (it.what == STAND and it.player.stands_ahead)
        ),
    ),
    Excuse(
        "A screen of one's own shows the card that My card would.",
        ("friends", "solo", "card", "page"),
        lambda it: it.asks(c.Peek),
    ),
    Excuse(
        "A hint comes with a decision.",
        ALL,
        lambda it: it.asks(c.Hint) and not it.awaited,
    ),
    Excuse(
        "Somebody who is away, or has no seat, is first offered Join.",
        ALL,
        lambda it: (
            (it.asks(c.Play) and it.player.away) or (it.asks(c.PlanMatch, c.Refill) and not it.seat)
        ),
    ),
    Excuse(
        "A table is arranged between hands, and no match is planned while a pot is played.",
        ALL,
        lambda it: it.asks(*SETUP) and (it.table.hand or it.table.pot),
    ),
    Excuse(
        "Before the first hand, or alone, there is nothing to sit out.",
        ALL,
        lambda it: it.asks(c.SitOut) and (it.club.solo or not it.table.hands),
    ),
    Excuse(
        "In a hand a chat has room only for the moves. /leave and /refill are typed, and Sit out "
        "comes with the result, in time for the same next hand.",
        CHATS,
        lambda it: (
            it.table.hand
            and (
                it.asks(c.Leave, c.SitOut, c.Refill)
                or (it.asks(c.Join) and it.player and not it.player.away)
            )
        ),
    ),
    Excuse(
        "While the bets come in, they take the place of the group's Hit and Stand.",
        ("group",),
        lambda it: it.asks(c.Play) and it.club.hand.phase is Phase.BETS and not it.awaited,
    ),
    Excuse(
        "Alone, one's turn comes within seconds, and Hit would appear where Stand has been.",
        ("solo",),
        lambda it: it.what == STAND and not it.awaited,
    ),
    Excuse(
        "A card is for playing. Seats, setup and a new game are for the group to see, and "
        "/leave and /refill are typed.",
        ("card",),
        lambda it: (
            it.asks(*SETUP, c.SitOut, c.Leave, c.Open)
            or it.what == "match-lapsed"
            or (it.asks(c.Refill) and it.outlook != "short")
            or (it.asks(c.Join) and it.player and not it.player.away)
        ),
    ),
    Excuse(
        "Deal now saves a few seconds, and would cost each card an edit in every hand.",
        ("card",),
        lambda it: it.asks(c.Deal) and it.table.series(),
    ),
    Excuse(
        "The card of somebody who is not playing only leads back, or each hand would edit it.",
        ("card",),
        lambda it: (
            (it.asks(c.Command) or it.what == "time-is-up")
            and not it.asks(c.Join, c.Refill)
            and _rests(it)
        ),
    ),
    Excuse(
        "A card tells its owner's own result. A podium comes in a message of its own, and what "
        "happens after the deal is on the next card, which saves an edit of them all.",
        ("card",),
        lambda it: (
            it.what in OF_A_HAND - {"pot-over"} | OF_A_MATCH
            or (it.what in NEWS | {"pot-over"} and it.what not in _due_on_card(it))
            or (it.what in OF_THE_TABLE - {"time-is-up"} and not it.player)
        ),
    ),
    Excuse(
        "The group and the host have this as the answer to a command, and the removed are told "
        "in their own words.",
        ("group", "friends"),
        lambda it: (
            it.what in ("removed", "removed-later", "removed-match", "banned", "unbanned")
            and (not it.club.friends or it.user in (it.club.host, *it.club.news[-1].names))
        ),
    ),
    Excuse(
        "Only its owner may know of a Stand that is kept for their turn.",
        ("group",),
        lambda it: it.what == "status-ahead",
    ),
    Excuse(
        "The group is told what holds for anybody. One's own screen tells the bank's limit only "
        "to somebody who is betting, and has other words for its viewer's own lot.",
        ("card", "page"),
        lambda it: (
            (it.what == "hand-limit" and not it.awaited)
            or (it.what == "time-is-up" and it.user in it.table.overdue())
            or (it.what == "playing-for" and it.player and it.player.away)
            or (it.what == "line" and it.user in it.table.line)
        ),
    ),
]


def _rests(it):
    waits_for_match = it.table.match and not it.table.in_match(it.user)
    return it.outlook not in ("plays", "waits", "follows") or waits_for_match


def _due_on_card(it):
    """The news from before the deal or, once the hand is over, that which came with its result."""
    news = it.club.news
    if it.player:
        due = (one for one in news if one.hand < it.club.hands)
    else:
        due = (one for one in news if one.with_result and not _rests(it))
    return keys_in(*(part for one in due for part in news_item(KEYS, one)))


def reports(evening, screens):
    """What any of somebody's screens says of the table as it stands, or of the last step."""
    said, fresh = set().union(*(shown.says for shown in screens.values())), set()
    for event in evening.events:
        if isinstance(event, News):
            fresh |= NEWS & keys_in(*news_item(KEYS, event))
        elif isinstance(event, Settled | MatchOver):
            fresh |= {one.kind for one in event.news}
            fresh |= OF_A_HAND if isinstance(event, Settled) else OF_A_MATCH
    return said & (fresh | OF_THE_TABLE)


def watch(kind, preset, seed, steps=STEPS):
    """Play, and check every screen after every step. Returns the exceptions that were needed."""
    extras = {"hints": seed % 2 == 0, "min_bet": (10, 50)[seed % 3 == 0]}
    evening, needed, drawn = Watched(kind, PRESETS[preset].play | extras, seed), set(), {}
    club = evening.club
    for step in range(steps):
        evening.step()
        for user in evening.viewers if club.table else ():
            screens = evening.screens(user)
            allowed = set(game.offers(club, c.Actor(user), evening.now))
            told = reports(evening, screens)
            for name, shown in screens.items():
                for what in (allowed - shown.commands) | (told - shown.says):
                    lack = Lack(what, club, user)
                    excuses = (one for one in EXCEPTIONS if name in one.screens)
                    excuse = next((one for one in excuses if one.applies(lack)), None)
                    assert excuse, f"{name} lacks {what} for {user}, at step {step} of seed {seed}"
                    needed.add(excuse.reason)
            on_page = {one for one in screens["page"].commands if not isinstance(one, c.Rematch)}
            if allows(club, c.Actor(user), TOGETHER, evening.now):  # `offers` has no settings
                on_page.discard(plain(TOGETHER))
            assert on_page <= allowed, f"page offers {on_page - allowed}"
            if "card" in screens:
                stage = user, evening.cards[user].hand, evening.stage(user).digest
                card = screens["card"]
                assert drawn.setdefault(stage, card) == card, f"card goes stale, at step {step}"
    return needed


@pytest.fixture(autouse=True)
def keys_for_words(monkeypatch):
    monkeypatch.setattr("bot.chat.outbox.news.words", lambda language: KEYS)


def test_every_screen_offers_and_reports_the_same_but_for_the_exceptions():
    needed = set()
    for kind in Kind:
        for number, preset in enumerate([*PRESETS] * 3):
            needed |= watch(kind, preset, seed=number)
    assert needed == {one.reason for one in EXCEPTIONS}


def without(verb):
    return tuple(one for one in controls.DECLARATIONS if one.verb != verb)


BUGS = {
    "lacks Refill": ("bot.views.controls.DECLARATIONS", without("refill")),
    "card lacks GoOn": (
        "bot.chat.messages.keyboards._NOT_ON_A_CARD",
        (*keyboards._NOT_ON_A_CARD, "go-on"),
    ),
    "page lacks changed": ("bot.web.table_frame.news_lines", lambda say, news: []),
    "card lacks": ("bot.chat.messages.private.news_lines", lambda say, news: []),
    "card goes stale": (f"{cards.__name__}.Stages._waiting", (None, None, 0)),
}


@pytest.mark.parametrize("complaint", BUGS)
def test_a_planted_bug_is_found(monkeypatch, complaint):
    monkeypatch.setattr(*BUGS[complaint])
    with pytest.raises(AssertionError, match=complaint):
        for number, preset in enumerate([*PRESETS] * 3):
            watch(Kind.GROUP, preset, seed=number)
