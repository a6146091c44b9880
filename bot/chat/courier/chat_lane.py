"""Which call to a table's own chat comes next. They go one at a time, evenly paced."""

from collections.abc import Iterator
from functools import partial

from bot.chat.courier.boards import ShowNotice, ShowTable, repost_at
from bot.chat.courier.errand import Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.replies import SendReplies, TidyUp
from bot.game.table.events import Settled

REPLY_SECONDS = 120
"""A later reply would answer a question that nobody remembers."""
COACH_SECONDS = 3
MENU_PATIENCE = 10
"""How long a table that is behind gives way to a menu that is being tapped."""


def tidy(scene: Scene) -> None:
    chat, board, now = scene.chat, scene.chat.board, scene.now
    chat.replies = [
        one for one in chat.replies if one.kind == "announcement" or now - one.since < REPLY_SECONDS
    ]
    if scene.room.on_page.get(chat.id) == 0:  # its person has seen them there
        chat.notices = [one for one in chat.notices if not isinstance(one.news, Settled)]
    chat.taps.expire(now)
    table = scene.table
    present = {chat.id, *(table.names if table else ()), *(table.line if table else ())}
    chat.readers = {user: reader for user, reader in chat.readers.items() if user in present}
    if not table:
        board.repost = None
    elif scene.behind:
        board.behind_since = board.behind_since or now


def pending(scene: Scene) -> Iterator[Pending]:
    if scene.chat.lane.given_up:
        return
    # The lane's next call is at this time at the earliest, and takes the first that is due by then.
    now = max(scene.now, scene.chat.lane.ready)
    calls = list(_by_precedence(scene))
    shed = Urgency.OPTIONAL if scene.throttled else None
    yield from [call for call in calls if call.due <= now and call.urgency is not shed][:1] or calls


def _by_precedence(scene: Scene) -> Iterator[Pending]:
    chat, board, now = scene.chat, scene.chat.board, scene.now
    call = partial(Pending, chat.lane, chat.id)
    neglected = now - (board.behind_since or now) > MENU_PATIENCE and not board.table_went_last
    if (tapped := [reply.since for reply in chat.replies if reply.edit]) and not neglected:
        yield call(Urgency.NEWS, partial(SendReplies, scene), min(tapped))
        return
    if chat.notices and chat.id in scene.room.on_page and isinstance(chat.notices[0].news, Settled):
        return  # it will soon be known whether their page has shown it
    if chat.notices:
        # An answer that the settlement outdates must not stand below it.
        if any(one.kind == "standing" and one.id < chat.notices[0].id for one in chat.replies):
            yield call(Urgency.NEWS, partial(SendReplies, scene))
        yield call(
            Urgency.NEWS, partial(ShowNotice, scene), max(board.steady_until, _graded(scene))
        )
        return

    replies = tidying = table = None
    if chat.replies:
        first = min(reply.since for reply in chat.replies)
        # In private, other games' cards are about to come back below it.
        urgency = Urgency.TURN if scene.viewer else Urgency.NEWS
        replies = call(urgency, partial(SendReplies, scene), first)
    if board.leftovers:
        first = min(leftover.due for leftover in board.leftovers)
        tidying = call(Urgency.OPTIONAL, partial(TidyUp, scene), first)
    if scene.table:
        behind = 0 if scene.behind else repost_at(scene)
        if behind is not None:
            table = call(
                _urgency(scene), partial(ShowTable, scene), max(behind, board.steady_until)
            )
    untidy = tidying is not None and tidying.not_before <= now
    sooner, later = (tidying, replies) if untidy and not scene.viewer else (replies, tidying)
    # A pointer to the table's topic waits for the table, whose topic may turn out to be closed.
    asked = any(reply.kind != "pointer" and reply.since <= now for reply in chat.replies)
    # The table never gives way twice in a row.
    if not table or (board.table_went_last and (asked or untidy)):
        yield from filter(None, (sooner, table, later))
    elif table.not_before > board.steady_until or table.urgency is Urgency.OPTIONAL:
        yield from filter(None, (table, sooner, later))
    else:
        yield table  # it is due, or only keeps still for a moment, and the next call is its own


def _graded(scene: Scene) -> float:
    """When the next notice can do without the coach, who thinks after the commit."""
    news, review = scene.chat.notices[0].news, scene.club.review
    if isinstance(news, Settled) and news.record.hand == review.hand and review.ungraded:
        return news.record.time + COACH_SECONDS
    return 0


def _urgency(scene: Scene) -> Urgency:
    board, cards, table = scene.chat.board, scene.chat.cards, scene.club.open_table
    if board.live is None or not table.hand or scene.aside:
        return Urgency.NEWS
    watching = set(table.people) - cards.reached(scene.club).intersection(cards.played_from)
    watching = {scene.viewer} if scene.viewer else watching - scene.room.on_page.keys()
    if any(user in watching and not board.shows(one.version) for user, one in table.clocks.items()):
        return Urgency.TURN
    unannounced = watching and not board.shows(table.began)
    return Urgency.NEWS if unannounced or board.repost else Urgency.OPTIONAL
