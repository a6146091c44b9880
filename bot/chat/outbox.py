"""Puts into a group's outbox what its chats are owed."""

from dataclasses import replace

from bot.chat.messages import links, markup
from bot.chat.messages.message import Message
from bot.chat.messages.settlement import pot_closed
from bot.engine import Transaction
from bot.game.record import NOBODY
from bot.game.table import events
from bot.game.table.table import DOUBLE_TAP_SECONDS
from bot.store.document import GENERAL, Group
from bot.store.outbox import Leftover, Menu, Notice, Outbox, PrivateCard, Reply, ReplyKind
from bot.views.language import words

MAX_REPLIES = 60
MAX_NOTICES = 50
MAX_CARDS = 60
MAX_LEFTOVERS = 20
COPY_SECONDS = 2
LONGEST_HOLD = 2
"""However fast people tap, a table that is behind keeps still no longer than this."""


def note(transaction: Transaction, event: events.Event) -> None:
    """What an event means for the chats."""
    group, outbox, now = transaction.group, transaction.group.outbox, transaction.now
    say, club = words(group.language), group.club
    match event:
        case events.Dealt() if not group.private:  # alone, the table shows the card
            send_card(group, event, now)
        case events.Settled() | events.MatchOver() | events.Closed():
            _notice(group, event)
        case events.Opened(opener):
            _drop_empty_closings(outbox, now)
            outbox.inviting = group.notifies
            group.stop_notifying(opener)
        case events.Reminded(late=True):
            outbox.repost = now
        case events.Reminded(user):
            for card in outbox.cards_of(user):
                card.nudge = club.open_table.clocks[user].version
        case events.Seated(user, name):
            announce(group, say("seated", name=markup.mention(user, name)), now, user)
        case events.Refilled(user, chips):
            name = markup.bold(club.name_of(user))
            announce(group, say("refilled-unasked", name=name, chips=chips), now, user)
        case events.PotClosed(bank, staked, chips):
            name = club.name_of(bank, say("forgotten"))
            announce(group, pot_closed(say, name, staked, chips), now, bank)
        case events.Voided(hand):
            announce(group, say("hand-void", hand=hand), now)
        case events.Forgotten(user, name):
            _erase(group, user, name)


def send_card(group: Group, dealt: events.Dealt, now: float) -> None:
    outbox = group.outbox
    copies = [one for one in outbox.cards if events.Dealt(one.user, one.hand, one.card) == dealt]
    # Asking for a card again and again must neither flood its owner nor fill the outbox.
    if all(card.message is not None for card in copies):
        picture = group.club.next_rules.pictures and dealt.card is not None
        card = PrivateCard(outbox.next_id(), dealt.user, dealt.hand, dealt.card, picture)
        card.steady_until = now + COPY_SECONDS if copies else 0
        outbox.cards = [*outbox.cards, card][-MAX_CARDS:]


def _notice(group: Group, news: events.Settled | events.MatchOver | events.Closed) -> None:
    outbox = group.outbox
    if isinstance(news, events.Closed):
        outbox.inviting, outbox.invitations, outbox.card_players = False, [], []
    elif isinstance(news, events.Settled):
        newest = {card.user: card for card in outbox.cards if card.hand == news.record.hand}
        for result in news.record.everyone:
            if card := newest.get(result.user):
                card.ending = news.record.ending(result, news.balances[result.user])
    # Only a chat that shuts the bot out, yet keeps giving it commands, comes near the limit.
    outbox.notices = [*outbox.notices, Notice(outbox.next_id(), news, outbox.thread)][-MAX_NOTICES:]


def _drop_empty_closings(outbox: Outbox, now: float) -> None:
    """Tables that were opened and closed for nothing must not keep this one waiting."""
    outbox.notices = [
        one for one in outbox.notices if not isinstance(one.news, events.Closed) or one.news.played
    ]
    retire_board(outbox, now)


def _erase(group: Group, user: int, name: str) -> None:
    outbox = group.outbox
    outbox.notices = [replace(notice, news=notice.news.without(user)) for notice in outbox.notices]
    # A card that has been sent goes too, as soon as it has lost its buttons.
    outbox.cards = [card for card in outbox.cards if card.user != user or card.message]
    outbox.admin_checks = [one for one in outbox.admin_checks if one.request.user != user]
    outbox.menus = {id_: menu for id_, menu in outbox.menus.items() if menu.owner != user}
    outbox.card_players = [other for other in outbox.card_players if other != user]
    group.stop_notifying(user)
    outbox.replies = [one for one in outbox.replies if not _names(one, user, name)]


def _names(reply: Reply, user: int, name: str) -> bool:
    """An announcement names one person. An answer is a finished text, which may name anybody."""
    if reply.about == user or (reply.about and reply.kind == "announcement"):
        return reply.about == user
    labels = [key["text"] for row in reply.keyboard for key in row]
    return bool(name) and (name in markup.stripped(reply.text) or name in labels)


def reply(
    group: Group,
    kind: ReplyKind,
    message: Message,
    thread: int | None,
    when: float,
    *,
    about: int = NOBODY,
    subject: str | None = None,
    edit: int | None = None,
    menu: Menu | None = None,
) -> None:
    """It replaces a waiting reply on the same `subject`. An identical one serves both."""
    outbox, text = group.outbox, message.text
    if subject:
        outbox.replies = [old for old in outbox.replies if old.subject != subject]
    elif any((old.text, old.thread, old.menu) == (text, thread, menu) for old in outbox.replies):
        return
    if len(outbox.replies) >= MAX_REPLIES:
        if kind != "announcement":
            return
        # Only a chat that shuts the bot out has nothing but announcements waiting.
        outbox.replies.remove(min(outbox.replies, key=lambda old: old.kind == "announcement"))
    id_, keys = outbox.next_id(), message.keyboard
    outbox.replies.append(Reply(id_, kind, text, keys, thread, when, subject, edit, menu, about))


def announce(group: Group, text: str, when: float, about: int = NOBODY) -> None:
    reply(group, "announcement", Message(text), group.outbox.thread, when, about=about)


def keep_still(group: Group, user: int, now: float, table_too: bool) -> None:
    """After a tap, no other button may come under the finger in time for a second tap."""
    outbox, until = group.outbox, now + DOUBLE_TAP_SECONDS
    for card in outbox.cards_of(user):
        card.steady_until = max(card.steady_until, until)
    if table_too and until < max(outbox.behind_since or now, outbox.lane.ready) + LONGEST_HOLD:
        outbox.steady_until = until


def retire_board(outbox: Outbox, when: float) -> None:
    """The live message is live no longer, and must not look it."""
    if board := outbox.board:
        leave_over(outbox, Leftover(board.message, not board.settlement, when))
    outbox.board = None


def leave_over(outbox: Outbox, leftover: Leftover) -> None:
    if all(old.message != leftover.message for old in outbox.leftovers):
        outbox.leftovers = [*outbox.leftovers, leftover][-MAX_LEFTOVERS:]


def leave_topic(group: Group, gone: int | None, to: int | None, now: float) -> None:
    """A closed or deleted topic must not stop the game. `None` is General."""
    outbox, confined = group.outbox, group.topic == (gone or GENERAL)
    if outbox.thread == gone:
        outbox.thread = to
        retire_board(outbox, now)
        outbox.replies = [reply for reply in outbox.replies if reply.kind != "pointer"]
    for notice in outbox.notices:
        notice.thread = to if notice.thread == gone else notice.thread
    for one in outbox.replies:
        kept = confined or one.kind == "announcement"
        one.thread = to if one.thread == gone and kept else one.thread
    outbox.replies = [reply for reply in outbox.replies if reply.thread != gone]
    if confined:
        group.topic = None
        announce(group, words(group.language)("topic-off"), now)


def group_link(group: Group) -> str | None:
    box = group.outbox
    message = box.board.message if box.board else box.last_message
    return links.to_chat(group.chat, box.thread, message)


def topic_in_use(outbox: Outbox) -> int | None:
    """The table's, or else the last in which somebody spoke to the bot."""
    threads = (outbox.thread, *(reply.thread for reply in reversed(outbox.replies)))
    return next(filter(None, threads), None)
