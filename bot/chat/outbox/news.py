"""What each event of the game means for its chat."""

from dataclasses import replace

from bot.chat.messages import markup
from bot.chat.messages.settlement import pot_closed
from bot.chat.outbox.chat import CHAT, Chat
from bot.chat.outbox.circle import title_of
from bot.chat.outbox.posts import Invitations, Notice
from bot.engine import Transaction
from bot.engine.presence import LeftPage
from bot.game.ledger.accounts import is_person
from bot.game.record import NOBODY
from bot.game.table import events
from bot.game.table.changes import Host, PlayOut
from bot.game.table.club import Kind
from bot.game.table.table import Leaving
from bot.game.times import set_back
from bot.store.room import Room

LETTER_SECONDS = 1
"""By then it is known whether a call to a seat has rung in private."""
MAX_NOTICES = 50
"""Only a chat that shuts the bot out, yet keeps giving it commands, comes near it."""
MAX_FRIENDS_NOTICES = 4
"""Twelve chats share one document, and the others play on without one who has blocked the bot."""


def note(transaction: Transaction, event: events.Event) -> None:
    if (chat := CHAT.find(transaction.room)) is None:
        return
    match event:
        case events.Forgotten(user, name):
            _erase_friend(transaction, chat, user)
            for one in (chat, *chat.guests.values()):
                _erase(one, user, name)
        case events.ClockSetBack(seconds):
            set_back(chat, seconds)
        case events.Reminded(_, overdue) if chat.dismissed:
            if overdue:
                transaction.apply(PlayOut())
        case _:
            chat.dismissed &= not isinstance(event, events.Opened)
            for screen in chat.screens:
                _tell(transaction, screen, event)


def _tell(transaction: Transaction, chat: Chat, event: events.Event) -> None:
    room, club, now = transaction.room, transaction.club, transaction.now
    say, in_group = chat.words(club), club.kind is Kind.GROUP
    match event:
        case events.Dealt(user) if not club.solo:  # in private, the table shows the card
            if in_group and user not in room.on_page:
                chat.send_card(club, user)
            chat.board.rings |= user == chat.id and user not in room.on_page
            chat.announce_changes_at(now)
        case LeftPage(user) if club.in_hand(user):
            asked = user in club.open_table.clocks
            chat.board.rings |= asked and user == chat.id
            if in_group and not club.open_table.seat_of(user).away:
                chat.send_card(club, user)
            if asked:
                chat.cards.ring(club, user)
        case events.Settled() | events.MatchOver() | events.Closed():
            _notice(chat, event, MAX_FRIENDS_NOTICES if club.friends else MAX_NOTICES)
            if isinstance(event, events.Settled):
                _count_lessons(transaction, chat, event)
            if isinstance(event, events.MatchOver) and event.finished and in_group:
                _tell_places(chat, room, event)
        case events.Opened(opener):
            _drop_empty_closings(chat, now)
            chat.invitations.owed = room.notifies
            room.stop_notifying(opener)
        case events.Reminded(user, overdue=False) if user in room.on_page:
            pass  # they are called at half time instead, as their page then stops counting
        case events.Reminded(user, overdue) if club.table and user in club.table.clocks:
            chat.cards.ring(club, user)
            unrung = user == chat.id and chat.board.rang < club.table.clocks[user].since
            chat.board.rings |= unrung and club.friends
            if chat.board.rings or (overdue and not club.friends):
                chat.board.post_again(now)
        case events.Unseated(names) if names:
            called = ", ".join(markup.mention(user, name) for user, name in names.items())
            chat.announce(say("gone-absent", names=called, count=len(names)), now)
        case events.Seated(user, name) if (
            in_group or user == chat.id
        ) and user not in room.on_page:
            if in_group:
                chat.write_to(user)
            text = say("seated", name=markup.mention(user, name))
            chat.call_to_seat(user, text, now + LETTER_SECONDS, rings=not in_group)
        case events.BankMissed(user):
            chat.announce(say("bank-missed", name=markup.bold(club.name_of(user))), now, user)
        case events.BankSkipped(user):
            chat.announce(say("bank-skipped", name=markup.bold(club.name_of(user))), now, user)
        case events.Refilled(user, chips):
            name = markup.bold(club.name_of(user))
            chat.announce(say("refilled-unasked", name=name, chips=chips), now, user)
        case events.PotClosed(bank, staked, chips):
            name = club.name_of(bank, say("forgotten"))
            chat.announce(pot_closed(say, name, staked, chips), now, bank)
        case events.Voided(hand):
            chat.announce(say("hand-void", hand=hand), now)


def _count_lessons(transaction: Transaction, chat: Chat, settled: events.Settled) -> None:
    for result in settled.record.everyone:
        if (reader := chat.reader(result.user)).beginner and not result.played_for:
            chat.readers[result.user] = replace(reader, hands=reader.hands + 1)
            transaction.draft.learnt[result.user] = reader.hands + 1


def _notice(chat: Chat, news: events.Settled | events.MatchOver | events.Closed, most: int) -> None:
    if isinstance(news, events.Closed):
        chat.invitations, chat.cards.played_from = Invitations(began=chat.invitations.began), []
    elif isinstance(news, events.Settled):
        chat.cards.end(news)
    chat.notices = [*chat.notices, Notice(chat.next_id(), news, chat.board.thread)][-most:]


def _tell_places(chat: Chat, room: Room, match: events.MatchOver) -> None:
    removed = {gone.user for gone in match.departures if gone.why is Leaving.REMOVED}
    for one in match.standings:
        if is_person(one.user) and one.user not in (*removed, *room.on_page):
            chat.write_to(one.user, match, room.club.rules.pictures)


def _drop_empty_closings(chat: Chat, now: float) -> None:
    """Tables that were opened and closed for nothing must not keep this one waiting."""
    chat.notices = [
        one for one in chat.notices if not isinstance(one.news, events.Closed) or one.news.played
    ]
    chat.board.retire(now)


def _erase_friend(transaction: Transaction, chat: Chat, user: int) -> None:
    """A table that loses its host loses its name and link too. The others can play on."""
    chat.guests.pop(user, None)
    if circle := chat.circle:
        circle.mute(user, muted=False)
        if transaction.club.host == NOBODY:
            transaction.room.title = title_of("7½")
            transaction.apply(Host(NOBODY))
            circle.renew()


def _erase(chat: Chat, user: int, name: str) -> None:
    chat.cards.forget(user)
    chat.taps.last.clear()  # an answer may name anybody
    chat.notices = [replace(notice, news=notice.news.without(user)) for notice in chat.notices]
    chat.letters = [one for one in chat.letters if one.user != user]
    for letter in chat.letters:
        letter.match = letter.match and letter.match.without(user)
    chat.member_checks.pop(user, None)
    chat.readers.pop(user, None)
    chat.admin_checks = [one for one in chat.admin_checks if one.request.user != user]
    chat.menus = {id_: menu for id_, menu in chat.menus.items() if menu.owner != user}
    chat.replies = [one for one in chat.replies if not one.names(user, name)]
    chat.invitations.round = [one for one in chat.invitations.round if one.user != user]
