"""Which call to a table's own chat comes next. They go one at a time, evenly paced."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.boards import ShowNotice, ShowTable
from bot.chat.courier.errand import Conditions, Pending
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.private_cards import playing_in_private
from bot.chat.courier.replies import SendReplies, TidyUp
from bot.store.document import Group

REPLY_SECONDS = 120
"""A later reply would answer a question that nobody remembers."""
LEFTOVER_PATIENCE = 30
"""How long tidying up gives way to the table."""


def tidy(group: Group, now: float) -> None:
    box, board = group.outbox, group.outbox.board
    box.replies = [
        one for one in box.replies if one.kind == "announcement" or now - one.since < REPLY_SECONDS
    ]
    if not group.club.table:
        box.repost = None
    elif (board is None or board.version < group.club.version) and box.behind_since is None:
        box.behind_since = now


def pending(group: Group, conditions: Conditions) -> Iterator[Pending]:
    box = group.outbox
    if box.lane.given_up:
        return
    # The lane's next call is at this time at the earliest, and takes the first that is due by then.
    now = max(conditions.now, box.lane.ready)
    calls = list(_by_precedence(group, conditions))
    shed = Urgency.OPTIONAL if conditions.throttled else None
    ready = [call for call in calls if call.due <= now]
    if call := next((call for call in ready if call.urgency is not shed), None):
        yield call
    else:
        yield from calls


def _by_precedence(group: Group, conditions: Conditions) -> Iterator[Pending]:
    box, now = group.outbox, conditions.now
    call = partial(Pending, box.lane, group.chat)
    replies = tidying = table = None
    if box.replies:
        first = min(reply.since for reply in box.replies)
        replies = call(Urgency.NEWS, partial(SendReplies, group, conditions), first)
    if box.leftovers:
        first = min(leftover.due for leftover in box.leftovers)
        tidying = call(Urgency.OPTIONAL, partial(TidyUp, group, conditions), first)
    if (behind := _behind_from(group)) is not None:
        show = partial(ShowTable, group, conditions)
        table = call(_urgency(group), show, max(behind, box.steady_until))

    if box.notices:
        # An answer that the settlement outdates must not stand below it.
        if any(one.kind == "standing" and one.id < box.notices[0].id for one in box.replies):
            yield call(Urgency.NEWS, partial(SendReplies, group, conditions))
        yield call(Urgency.NEWS, partial(ShowNotice, group, conditions), box.steady_until)
        return
    untidy = tidying is not None and now - tidying.not_before > LEFTOVER_PATIENCE
    sooner, later = (tidying, replies) if untidy else (replies, tidying)
    # A pointer to the table's topic waits for the table, whose topic may turn out to be closed.
    asked = any(reply.kind != "pointer" and reply.since <= now for reply in box.replies)
    # The table never gives way twice in a row.
    if not table or (box.table_went_last and (asked or untidy)):
        yield from filter(None, (sooner, table, later))
    elif table.not_before > box.steady_until or table.urgency is Urgency.OPTIONAL:
        yield from filter(None, (table, sooner, later))
    else:
        yield table  # it is due, or only keeps still for a moment, and the next call is its own


def _behind_from(group: Group) -> float | None:
    box, board = group.outbox, group.outbox.board
    if group.club.table is None:
        return None
    return 0 if board is None or board.version < group.club.version else box.repost


def _urgency(group: Group) -> Urgency:
    box, table = group.outbox, group.club.open_table
    if box.board is None or not table.hand:
        return Urgency.NEWS
    watching = set(table.people) - playing_in_private(group)
    asked = (user for user, clock in table.clocks.items() if clock.version > box.board.version)
    if watching.intersection(asked):
        return Urgency.TURN
    unannounced = watching and box.board.version < table.began
    return Urgency.NEWS if unannounced or box.repost else Urgency.OPTIONAL
