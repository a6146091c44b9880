"""What each event of the game means for its chat."""

from dataclasses import replace

from bot.chat.outbox.cards import PrivateCard
from bot.chat.outbox.chat import CHAT, Chat
from bot.chat.outbox.friends_link import title_of
from bot.chat.outbox.posts import Post
from bot.chat.outbox.screen import ANNOUNCE_SECONDS, Screen
from bot.engine import Transaction
from bot.engine.presence import LeftPage
from bot.game.ledger.accounts import is_person
from bot.game.record import NOBODY
from bot.game.table import events
from bot.game.table.answers import Done
from bot.game.table.changes import Host, PlayOut
from bot.game.table.club import Kind
from bot.game.table.table import Leaving
from bot.game.times import set_back
from bot.store.room import Room
from bot.views.language import words
from bot.views.news import news_item

PRIVATE_CALL_SECONDS = 1
"""By then it is known whether a call to a seat has rung in private."""
_ANSWERS = frozenset(events.NewsKind) & frozenset(Done)
"""News in the words of an answer: that somebody is removed, banned or unbanned."""


def note(transaction: Transaction, event: events.Event) -> None:
    if (chat := CHAT.find(transaction.room)) is None:
        return
    match event:
        case events.Forgotten(user, name):
            _erase(transaction, chat, user, name)
        case events.ClockSetBack(seconds):
            set_back(chat, seconds)
        case events.Reminded(_, overdue) if chat.dismissed:
            if overdue:
                transaction.apply(PlayOut())
        case events.Reminded(user, overdue=False) if user in transaction.room.on_page:
            pass  # they are called at half time instead, as their page then stops counting
        case _:
            chat.dismissed &= not isinstance(event, events.Opened)
            if isinstance(event, events.Settled):
                _count_lessons(transaction, chat, event)
            if transaction.club.kind is Kind.GROUP:
                _tell_in_private(transaction, chat, event)
            for screen in chat.table_screens:
                _tell_at_table(transaction, chat, screen, event)


def _tell_in_private(transaction: Transaction, chat: Chat, event: events.Event) -> None:
    """What a group's people get in their own chats."""
    room, club, now = transaction.room, transaction.club, transaction.now
    match event:
        case events.Dealt(user) if user not in room.on_page:
            chat.send_card(club, user, now)
        case LeftPage(user) if club.in_hand(user):
            if not club.open_table.seat_of(user).away:
                chat.send_card(club, user, now)
            _ring_card(transaction, chat, user)
        case events.Reminded(user):
            _ring_card(transaction, chat, user)
        case events.Seated(user) if user not in room.on_page:
            chat.private(user).post(Post("seat", now, subject="seat", rings=True))
        case events.Settled(record, balances):
            for result in record.everyone:
                screen = chat.screens.get(result.user)
                if screen and screen.card and screen.card.hand == record.hand:
                    screen.card.ending = record.ending(
                        result, balances[result.user], event.progress
                    )
        case events.MatchOver() if event.finished:
            _tell_places(chat, room, event, now)
        case events.Opened(opener):
            chat.inviting = room.notifies
            room.stop_notifying(opener)
        case events.Closed():
            chat.played_from = []
            chat.stop_inviting()


def _ring_card(transaction: Transaction, chat: Chat, user: int) -> None:
    """One ring is enough for a decision, and one when its time is up."""
    table, screen = transaction.club.table, chat.screens.get(user)
    if table and user in table.clocks and screen and screen.live and screen.card:
        screen.ring(table.clocks[user].since, transaction.now)


def _tell_at_table(
    transaction: Transaction, chat: Chat, screen: Screen, event: events.Event
) -> None:
    room, club, now = transaction.room, transaction.club, transaction.now
    say = chat.words(club, screen.id)
    match event:
        case events.Dealt(user) if not club.solo:
            if user == screen.id:
                screen.rings |= user not in room.on_page
                screen.heard_from(now)  # a friend who has blocked the bot may have undone that
            screen.announce_changes_at(now)
        case LeftPage(user) if user == screen.id and club.table and user in club.table.clocks:
            screen.ring(club.table.clocks[user].since, now)
        case events.Settled() if screen.id in room.on_page:
            pass  # its person has seen it there
        case events.Settled() | events.MatchOver() | events.Closed():
            screen.post(Post("result", now, news=event, thread=screen.thread))
        case events.Opened():
            # Tables that were opened and closed for nothing must not keep this one waiting.
            screen.drop(
                [p for p in screen.queue if isinstance(p.news, events.Closed) and not p.news.played]
            )
            screen.retire(now)
        case events.Reminded(user, overdue) if club.table and user in club.table.clocks:
            if club.friends and user == screen.id:
                screen.ring(club.table.clocks[user].since, now)
            elif overdue and not club.friends:
                screen.post_again(now)
        case events.Seated(user, name) if (
            screen.viewer in (None, user) and user not in room.on_page
        ):
            text = say("seated", name=say.mention(user, name))
            when, rings = now + PRIVATE_CALL_SECONDS, screen.viewer is not None
            chat.call_to_seat(screen, user, text, when, rings)
        case events.News():
            _announce(transaction, chat, screen, event)


def _announce(transaction: Transaction, chat: Chat, screen: Screen, news: events.News) -> None:
    club, about = transaction.club, next(iter(news.names)) if len(news.names) == 1 else NOBODY
    if news.kind in _ANSWERS and screen.viewer in (None, club.host, about):
        return  # the group or the host has this as an answer, and the removed are told apart
    # A group that has never opened a table has no language yet.
    language = chat.reader(screen.id).language or club.language
    heading, text = news_item(words(language or transaction.draft.languages.get(about)), news)
    post = screen.beside_table("announcement", transaction.now, text)
    subject = news.setting and f"set {news.setting}"
    screen.post(replace(post, about=about, heading=heading, subject=subject))
    if heading:
        screen.announce_changes_at(transaction.now + ANNOUNCE_SECONDS)


def _count_lessons(transaction: Transaction, chat: Chat, settled: events.Settled) -> None:
    for result in settled.record.everyone:
        if (reader := chat.reader(result.user)).beginner and not result.played_for:
            chat.readers[result.user] = replace(reader, hands=reader.hands + 1)
            transaction.draft.learnt[result.user] = reader.hands + 1


def _tell_places(chat: Chat, room: Room, match: events.MatchOver, now: float) -> None:
    removed = {gone.user for gone in match.departures if gone.why is Leaving.REMOVED}
    for one in match.standings:
        if is_person(one.user) and one.user not in (*removed, *room.on_page):
            chat.private(one.user).post(Post("result", now, news=match, rings=True))


def _erase(transaction: Transaction, chat: Chat, user: int, name: str) -> None:
    """Take a person out of all that is stored. A card of theirs first loses its buttons."""
    if (own := chat.screens.get(user)) and not transaction.club.friends:
        own.queue = own.posts("card")
    if own and (transaction.club.friends or not (own.live or own.queue or own.leftovers)):
        del chat.screens[user]
    if user not in chat.screens:
        chat.readers.pop(user, None)
    chat.taps.last.clear()  # an answer may name anybody
    chat.played_from = [other for other in chat.played_from if other != user]
    chat.queries = [query for query in chat.queries if query.user != user]
    for screen in chat.screens.values():
        screen.menus = {id_: menu for id_, menu in screen.menus.items() if menu.owner != user}
        screen.drop([post for post in screen.queue if post.names(user, name)])
        for post in screen.queue:
            if post.news and not isinstance(post.news, PrivateCard):
                post.news = post.news.without(user)
    if friends_link := chat.friends_link:
        friends_link.mute(user, muted=False)
        if transaction.club.host == NOBODY:  # its name and its link go, and the others play on
            transaction.room.title = title_of("7½")
            transaction.apply(Host(NOBODY))
            friends_link.renew()
