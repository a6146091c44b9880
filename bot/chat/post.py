"""Puts into a group's outbox what its chats are owed."""

from bot.game.news import Dealt, Settled
from bot.store.group import Draft, Group
from bot.store.outbox import Lane, Leftover, Notice, Outbox, PrivateCard, Reply
from bot.views.message import Message

MAX_REPLIES = 20
MAX_NOTICES = 50
MAX_CARDS = 60
MAX_LEFTOVERS = 20
COPY_SECONDS = 2
ELSEWHERE = "elsewhere"
"""Marks the reply that sends somebody to the table's topic."""


def collect_news(draft: Draft, now: float) -> None:
    club, outbox = draft.group.club, draft.group.outbox
    for news in club.news:
        if isinstance(news, Dealt):
            _post_card(outbox, news, club.rules.pictures, now)
            continue
        picture = False
        if isinstance(news, Settled):
            draft.records[news.record.hand] = news.record
            picture = news.record.rules.pictures and now >= outbox.no_photos_until
        outbox.notices.append(Notice(outbox.next_id(), news, outbox.thread, picture))
    club.news.clear()
    # Only a chat that shuts the bot out, yet keeps giving it commands, comes near these.
    del outbox.notices[:-MAX_NOTICES], outbox.cards[:-MAX_CARDS]


def _post_card(outbox: Outbox, dealt: Dealt, picture: bool, now: float) -> None:
    copies = [card for card in outbox.cards if Dealt(card.user, card.hand, card.card) == dealt]
    # Asking for a card again and again must neither flood its owner nor fill the outbox.
    if all(card.message is not None for card in copies):
        lane = Lane(now + COPY_SECONDS if copies else 0)
        id_ = outbox.next_id()
        outbox.cards.append(
            PrivateCard(id_, dealt.user, dealt.hand, dealt.card, picture, lane=lane)
        )


def reply(
    group: Group,
    subject: str,
    message: Message,
    thread: int | None,
    now: float,
    edit: int | None = None,
    announcement: bool = False,
) -> None:
    outbox = group.outbox
    subject = f"{subject} {thread}"
    outbox.replies = [waiting for waiting in outbox.replies if waiting.subject != subject]
    if announcement or len(outbox.replies) < MAX_REPLIES:
        text, keyboard = message.text, message.keyboard
        outbox.replies.append(
            Reply(outbox.next_id(), subject, text, keyboard, thread, now, edit, announcement)
        )


def retire_board(outbox: Outbox, now: float) -> None:
    """The live message is live no longer, and must not look it."""
    if board := outbox.board:
        outbox.leftovers.append(Leftover(board.message, not board.settlement, now))
        del outbox.leftovers[:-MAX_LEFTOVERS]
    outbox.board = None


def leave_topic(outbox: Outbox, gone: int | None, to: int | None, now: float) -> None:
    """A closed or deleted topic must not stop the game. `None` is General."""
    if outbox.thread == gone:
        outbox.thread = to
        retire_board(outbox, now)
        outbox.replies = [reply for reply in outbox.replies if ELSEWHERE not in reply.subject]
    for notice in outbox.notices:
        notice.thread = to if notice.thread == gone else notice.thread
    for reply in outbox.replies:
        reply.thread = to if reply.thread == gone and reply.announcement else reply.thread
    outbox.replies = [reply for reply in outbox.replies if reply.thread != gone]


def topic_in_use(outbox: Outbox) -> int | None:
    """The table's, or else the last in which somebody spoke to the bot."""
    threads = (outbox.thread, *(reply.thread for reply in reversed(outbox.replies)))
    return next(filter(None, threads), None)


def heard_from(outbox: Outbox) -> None:
    """A chat that speaks to the bot may let it speak again."""
    if outbox.lane.parked:
        outbox.lane.parked, outbox.lane.failures = False, 0
