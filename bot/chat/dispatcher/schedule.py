"""Which call to a screen comes next. They go one at a time, evenly paced."""

from collections.abc import Iterator
from functools import partial

from bot.chat.dispatcher import live_message
from bot.chat.dispatcher.call import Pending, SendContext
from bot.chat.dispatcher.card import CardSubject
from bot.chat.dispatcher.leftovers import RemoveLeftovers
from bot.chat.dispatcher.live_message import Subject
from bot.chat.dispatcher.pacer import Urgency
from bot.chat.dispatcher.queued import SendQueued
from bot.chat.dispatcher.table import TableSubject
from bot.chat.outbox.cards import PrivateCard
from bot.chat.outbox.posts import KEPT, Post
from bot.game.table.events import Closed, Settled

REPLY_SECONDS = 120
"""A later reply would answer a question that nobody remembers."""
REPLY_PATIENCE = 10
"""How long a group's replies give way to the removal of old messages."""
COACH_SECONDS = 3
MENU_PATIENCE = 10
"""How long a table that is behind gives way to a menu that is being tapped."""


def tidy(context: SendContext) -> Subject | None:
    """Drop what a screen is no longer owed. Returns what its live message is to show."""
    screen, now = context.screen, context.now
    if screen.queue:
        screen.drop([post for post in screen.queue if _is_needless(context, post)])
    if context.table:
        table = TableSubject(context)
        if not (screen.live and table.is_shown(screen.live)):
            screen.behind_since = screen.behind_since or now
        return table
    if screen.card:
        card, live = CardSubject(context, screen.card), screen.live
        finished = live and card.stage.final and card.is_shown(live) and screen.repost is None
        # A card whose hand is over is not sent as news.
        missed = live is None and card.stage.outlook is not None and not context.calling
        if not (finished or missed):
            return card
        screen.card = screen.live = None
    screen.repost = None
    return None


def _is_needless(context: SendContext, post: Post) -> bool:
    if isinstance(post.news, PrivateCard):
        # The oldest waits for the limit to end: its hand may have been over before that began.
        shed = context.throttled and post is not context.screen.posts("card")[0]
        return not context.calling and (not post.edit or post.news.at_rest or shed)
    if post.kind == "seat":
        return not context.club.seat(context.screen.id)
    return post.kind not in KEPT and context.now - post.since >= REPLY_SECONDS


def pending(context: SendContext, subject: Subject | None) -> list[Pending]:
    screen, slot = context.screen, context.screen.slot
    if slot.given_up:
        return []
    live = live_message.pending(context, subject) if subject else None
    if not (screen.queue or screen.leftovers):
        return [live] if live else []
    # The next call is at this time at the earliest, and is the first that is due by then.
    now = max(context.now, slot.ready)
    calls = list(_by_precedence(context, live))
    shed = Urgency.OPTIONAL if context.throttled else None
    return [call for call in calls if call.due <= now and call.urgency is not shed][:1] or calls


def _by_precedence(context: SendContext, live: Pending | None) -> Iterator[Pending]:
    screen, now = context.screen, context.now

    def send(posts: list[Post], urgency: Urgency, not_before: float = 0) -> Pending:
        call = partial(SendQueued, context, posts)
        return Pending(screen.slot, screen.id, urgency, call, not_before)

    neglected = now - (screen.behind_since or now) > MENU_PATIENCE and not screen.live_went_last
    if (tapped := [post for post in screen.posts("menu") if post.edit]) and not neglected:
        yield send(tapped, Urgency.NEWS, tapped[0].since)
        return
    if results := screen.posts("result"):
        # What was said before a result must not stand below it, where it may no longer be true.
        said = [post for post in screen.posts("standing", "announcement") if post.since <= now]
        if said and said[0].id < results[0].id:
            yield send(said, Urgency.NEWS)
        yield send(results, Urgency.NEWS, max(screen.steady_until, _graded(context, results[0])))
        return

    replies = tidying = None
    if waiting := [post for post in screen.queue if post.kind != "card"]:
        first = min(post.since for post in waiting)
        due = [post for post in waiting if post.since <= max(now, first)]
        # A pointer goes last: by then the topic that it leads to is known to be there.
        due.sort(key=lambda post: (post.edit is None, post.kind == "pointer"))
        # In private, other games' cards are about to come back below it.
        replies = send(
            due, Urgency.TURN if screen.viewer and screen.shows_table else Urgency.NEWS, first
        )
    if cards := screen.posts("card"):
        tidying = send(cards, Urgency.OPTIONAL)
    elif screen.leftovers:
        first = min(leftover.due for leftover in screen.leftovers)
        remove = partial(RemoveLeftovers, context)
        tidying = Pending(screen.slot, screen.id, Urgency.OPTIONAL, remove, first)
    untidy = tidying is not None and tidying.not_before <= now
    # Quick hands leave something to tidy at every spare call.
    can_wait = not (screen.viewer or (replies and now - replies.not_before > REPLY_PATIENCE))
    sooner, later = (tidying, replies) if untidy and can_wait else (replies, tidying)
    # A pointer to the table's topic waits for the table, whose topic may turn out to be closed.
    asked = any(post.kind != "pointer" and post.since <= now for post in waiting)
    # The table never gives way twice in a row, and a card never does.
    if not live or (screen.shows_table and screen.live_went_last and (asked or untidy)):
        yield from filter(None, (sooner, live, later))
    elif live.not_before > screen.steady_until or live.urgency is Urgency.OPTIONAL:
        yield from filter(None, (live, sooner, later))
    else:
        yield live  # it is due, or only keeps still for a moment, and the next call is its own


def _graded(context: SendContext, result: Post) -> float:
    """When a result can do without the coach, who thinks after the commit."""
    news, review = result.news, context.club.review
    if isinstance(news, Settled) and news.record.hand == review.hand and review.ungraded:
        return news.record.time + COACH_SECONDS
    if isinstance(news, Closed) and review.ungraded:
        return context.club.evening.last_closed + COACH_SECONDS
    return 0
