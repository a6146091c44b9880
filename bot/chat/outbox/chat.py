"""What a room keeps for Telegram: a screen for each chat that shows it, and what they share."""

from dataclasses import dataclass, field, replace
from typing import Literal

import pydantic.dataclasses

from bot.chat.ids import is_friends, is_private, is_supergroup
from bot.chat.messages import links
from bot.chat.outbox.cards import PrivateCard, Stages
from bot.chat.outbox.friends_link import FriendsLink
from bot.chat.outbox.posts import Post
from bot.chat.outbox.readers import Reader
from bot.chat.outbox.screen import Screen, Slot
from bot.chat.outbox.taps import HOLD_SECONDS, Taps, checksum
from bot.chat.request import Request
from bot.engine.presence import all_on_page
from bot.game.record import NOBODY
from bot.game.table.club import Club, Kind
from bot.game.times import Time
from bot.store.codec import Section
from bot.store.room import Room
from bot.views.language import Words, words

GENERAL = 1
"""Telegram's number for a forum's first topic, to which one sends with no number."""
MAX_ADMIN_QUERIES = 20
MAX_ADMIN_QUERIES_A_PERSON = 4
MAX_DEPARTED = 100
MEMBER_SECONDS = 120
"""How often Telegram is asked about one player."""
LONGEST_HOLD = 2
"""However fast people tap, a table that is behind keeps still no longer than this."""
_UNKNOWN_READER = Reader()

QueryKind = Literal[
    "admin",  # whether the sender of a request is one
    "member",  # whether a player has been banned, which a large group does not tell the bot
    "upgrade",  # whether the group has become a supergroup
    "leave",  # which asks nothing: the bot leaves a group that its owner has blocked
]


@dataclass(slots=True)
class Query:
    """A call to Telegram that writes nothing in any chat."""

    kind: QueryKind
    user: int = NOBODY
    request: Request | None = None
    """What is served once it is known whether its sender is an admin."""
    slot: Slot = field(default_factory=Slot, compare=False)
    answered: bool = field(default=False, compare=False)
    """It is kept only so that the same is not asked again before its slot is ready."""


# Pydantic's kind brings its own serializer, which stores a room's section in half the time.
@pydantic.dataclasses.dataclass(slots=True)
class Chat:
    id: int
    """That of the room's own chat, if it has one. The room keeps the first id that it had."""
    topic: int | None = None
    """The one topic to which an admin has confined the bot."""
    upgraded: Time = 0
    welcomed: Time = 0
    pointed: Time = 0
    friends_link: FriendsLink | None = None
    screens: dict[int, Screen] = field(default_factory=dict)
    """The room's own chat, and each private one for as long as it shows or is owed anything."""
    readers: dict[int, Reader] = field(default_factory=dict)
    """Those at the table or in line, and those who have a screen."""
    played_from: list[int] = field(default_factory=list)
    """Those who made their last move on a private card."""
    taps: Taps = field(default_factory=Taps)
    queries: list[Query] = field(default_factory=list)
    departed: dict[int, Time] = field(default_factory=dict)
    """Who has just left the group, by the checksum of their id, and until when that is noted."""
    inviting: bool = False
    """Whether some of those who asked may still have to be told of the open table."""
    invited: Time = 0
    """When the last round of invitations began."""
    dismissed: bool = False
    """Its table closes because it is no longer served. Nobody is called to that last hand."""
    last_broadcast: str | None = None
    """The subject of the owner's last message that has arrived."""

    def expire(self, now: float) -> None:
        """Forget what is only noted for a while."""
        self.taps.expire(now)
        self.departed = {who: until for who, until in self.departed.items() if until > now}

    # Screens

    @property
    def own(self) -> Screen:
        """The screen of the group, or of the solo game's player."""
        return self.private(self.id)

    def private(self, user: int) -> Screen:
        if user not in self.screens:
            self.screens[user] = Screen(user, shows_table=user == self.id)
        return self.screens[user]

    def screen(self, user: int) -> Screen:
        """Where somebody sees the table."""
        return self.private(user) if is_friends(self.id) else self.own

    @property
    def table_screens(self) -> list[Screen]:
        screens = self.screens.values() if is_friends(self.id) else [self.own]
        return [screen for screen in screens if screen.shows_table]

    @property
    def link(self) -> str | None:
        """The link to the table in the group, if it can have one."""
        if not is_supergroup(self.id):
            return None
        return links.to_chat(self.id, self.own.thread, self.own.anchor)

    def is_link_only(self, screen: Screen, room: Room) -> bool:
        """Whether all whom a screen serves are on the page, and so need only its link."""
        table = room.club.table  # which is still seen to open and to close
        elsewhere = screen.id in room.on_page if screen.viewer else all_on_page(room)
        return elsewhere and table is not None and table.hands > 0 and not table.last_hand

    def shows_turn(self, room: Room, user: int) -> bool:
        """Whether what the table asks of somebody is on their screen."""
        club, version = room.club, room.club.open_table.clocks[user].version
        if club.friends:  # nobody waits for ever for a friend who has blocked the bot
            screens = self.table_screens
            own = [one for one in screens if one.id == user and not one.cut_off]
            elsewhere = bool(room.on_page) and not own
            return elsewhere or any(one.shows(version) for one in own or screens)
        on_table = self.own.shows(version)
        if user not in self.reached_by_card(club):
            return on_table
        screen = self.screens[user]
        if screen.live and screen.card and (user in self.played_from or self.own.cut_off):
            stage = Stages(club, now=0).of(screen.card, user, self.reader(user))
            return screen.live.version == stage.digest
        return on_table and screen.live is not None

    def keep_still(self, request: Request, now: float, moves_next: bool) -> None:
        """After a tap, let no other button come under the finger in time for a second tap."""
        until = now + HOLD_SECONDS
        screen = self.private(request.user) if request.from_private else self.screen(request.user)
        latest = max(screen.behind_since or now, screen.slot.ready) + LONGEST_HOLD
        if request.from_private or (moves_next and until < latest):
            screen.steady_until = max(screen.steady_until, until)

    # Private cards

    def reached_by_card(self, club: Club) -> set[int]:
        """The people who have this hand's card, or soon will. The others have My card."""
        hand = club.hand and club.hand.number
        return {
            user
            for user, screen in self.screens.items()
            if screen.card and screen.card.hand == hand and screen.reachable
        }

    def send_card(self, club: Club, user: int, now: float) -> None:
        """Give somebody the card of this hand, unless they have it."""
        screen, hand = self.private(user), club.hand
        if hand and not (screen.card and screen.card.hand == hand.number):
            screen.put_card_away(now)
            screen.card, screen.rings = PrivateCard.of(hand), True

    def bring_card_back(self, user: int, when: float) -> None:
        """Post somebody's card again, below whatever has pushed it up."""
        screen = self.screens.get(user)
        if screen and screen.card and screen.live and screen.repost is None:
            screen.repost, screen.steady_until = when, max(screen.steady_until, when)

    def note_move(self, user: int, in_private: bool, seated: list[int]) -> None:
        others = [other for other in self.played_from if other != user and other in seated]
        self.played_from = [*others, user] if in_private else others

    # Languages

    def reader(self, user: int) -> Reader:
        return self.readers.get(user, _UNKNOWN_READER)

    def words(self, club: Club, reader: int) -> Words:
        """The catalog for what one person, or one group, reads."""
        return words(self.reader(reader).language or club.language)

    def meet(self, user: int, reader: Reader, now: float) -> None:
        """Note how somebody reads. Their table follows a change of language."""
        screen = self.screens.get(user)
        changed = self.reader(user).language != reader.language
        if changed and screen and screen.shows_table and screen.live:
            screen.post_again(now)
        self.readers[user] = reader

    # Queries

    def ask(self, query: Query) -> None:
        self.private(self.id)  # queries are made along with its calls
        if query not in self.queries:
            self.queries.append(query)
        self.queries[self.queries.index(query)].answered = False

    def ask_if_admin(self, request: Request) -> bool:
        """Queue the question, and return whether there was room for it."""
        askers = [query.user for query in self.queries if query.kind == "admin"]
        own = askers.count(request.user)
        if room := len(askers) < MAX_ADMIN_QUERIES and own < MAX_ADMIN_QUERIES_A_PERSON:
            self.queries.append(Query("admin", request.user, request))
        return room

    def ask_if_member(self, user: int) -> None:
        """Ask about somebody who plays on by buttons. A basic group would say if they had left."""
        if is_supergroup(self.id):
            self.ask(Query("member", user))

    def note_departure(self, user: int, now: float) -> None:
        """Remember who has left, while a page may go by what Telegram said of them before."""
        noted = self.departed | {checksum(user): now + MEMBER_SECONDS}
        self.departed = dict([*noted.items()][-MAX_DEPARTED:])

    def note_return(self, user: int) -> None:
        self.departed.pop(checksum(user), None)

    def has_departed(self, user: int) -> bool:
        return bool(self.departed) and checksum(user) in self.departed

    # The group

    def call_to_seat(self, screen: Screen, user: int, text: str, when: float, rings: bool) -> None:
        call = screen.beside_table("announcement", when, text)
        screen.post(replace(call, about=user, subject=f"seat {user}", rings=rings))

    def retire_menus(self, now: float, but: tuple[int, int | None] = (0, None)) -> None:
        """Delete the menus that a change has outdated, `but` for one screen's one message."""
        for screen in self.table_screens:
            screen.retire_menus(now, but[1] if screen.id == but[0] else None)

    def stop_inviting(self) -> None:
        self.inviting = False
        for screen in self.screens.values():
            screen.drop(screen.posts("invitation"))

    def welcome(self, now: float, seldom: float) -> bool:
        """Whether a welcome is due, which then counts as given."""
        if due := now - self.welcomed >= seldom:
            self.welcomed = now
        return due

    def point(self, pointer: Post, seldom: float) -> None:
        if pointer.since - self.pointed >= seldom:
            self.pointed = pointer.since
            self.own.post(pointer)

    def confine_to(self, topic: int | None, now: float) -> None:
        """Keep the bot in one topic or, with `None`, let it play in any again."""
        self.topic = topic
        if topic:
            thread = None if topic == GENERAL else topic
            self.own.move_to(thread, now)
            self.own.drop(self.own.posts("pointer"))
            for result in self.own.posts("result"):
                result.thread = thread

    def leave_topic(self, screen: Screen, gone: int | None, to: int | None, now: float) -> bool:
        """Move a screen out of a topic that is closed or deleted. `None` is General.

        Returns whether the bot was confined to it, which it no longer is.
        """
        confined = self.topic == (gone or GENERAL)
        if screen.thread == gone:
            screen.move_to(to, now)
            screen.drop(screen.posts("pointer"))
        for post in screen.queue:
            if post.thread == gone and (confined or post.kind in ("result", "announcement")):
                post.thread = to
        screen.drop([post for post in screen.queue if post.thread == gone])
        self.topic = None if confined else self.topic
        return confined


CHAT = Section("chat", Chat)


def attach(room: Room) -> Chat:
    """The chat of a room that Telegram speaks to, perhaps for the first time."""
    if (chat := CHAT.find(room)) is None:
        chat = room.sections[CHAT.name] = Chat(room.id)
        shared = Kind.FRIENDS if is_friends(room.id) else Kind.GROUP
        room.begin(Kind.SOLO if is_private(room.id) else shared)
        if not is_friends(room.id):
            chat.private(room.id)  # a table that opens with no word from its chat still shows there
    return chat
