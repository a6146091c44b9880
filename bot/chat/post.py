"""Puts into a group's outbox what its chats are owed."""

from bot.game.news import Dealt, Settled
from bot.store.group import Draft, Group
from bot.store.outbox import Leftover, Notice, Outbox, PrivateCard, Reply
from bot.views.message import Message

MAX_REPLIES = 20
MAX_NOTICES = 50
MAX_CARDS = 60
MAX_LEFTOVERS = 20


def collect_news(draft: Draft, now: float) -> None:
    club, outbox = draft.group.club, draft.group.outbox
    for news in club.news:
        if isinstance(news, Dealt):
            card = PrivateCard(
                outbox.next_id(), news.user, news.hand, news.card, club.rules.pictures
            )
            outbox.cards.append(card)
            continue
        picture = False
        if isinstance(news, Settled):
            draft.records[news.record.hand] = news.record
            picture = news.record.rules.pictures and now >= outbox.no_photos_until
        outbox.notices.append(Notice(outbox.next_id(), news, outbox.thread, picture))
    club.news.clear()
    # Only a chat that shuts the bot out, yet keeps giving it commands, comes near these.
    del outbox.notices[:-MAX_NOTICES], outbox.cards[:-MAX_CARDS]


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


def heard_from(outbox: Outbox) -> None:
    """A chat that speaks to the bot may let it speak again."""
    if outbox.lane.parked:
        outbox.lane.parked, outbox.lane.failures = False, 0
