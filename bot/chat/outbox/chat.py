"""The stored state of a chat. Handlers change it through these methods alone."""

from dataclasses import dataclass, field, replace

from bot.chat.ids import is_friends, is_private, is_supergroup
from bot.chat.messages import links
from bot.chat.messages.plainer import USUAL
from bot.chat.outbox.board import Board, Leftover
from bot.chat.outbox.cards import Cards
from bot.chat.outbox.circle import Circle
from bot.chat.outbox.posts import Invitations, Lane, Letter, Menu, Notice, Reply
from bot.chat.outbox.readers import Reader
from bot.chat.outbox.taps import HOLD_SECONDS, Taps, checksum
from bot.chat.request import Request
from bot.engine.presence import all_on_page
from bot.game.record import NOBODY
from bot.game.table.club import Club, Kind
from bot.game.table.events import MatchOver
from bot.game.times import Time
from bot.store.codec import Section
from bot.store.room import DAY, Room
from bot.views.language import Words, words

GENERAL = 1
"""Telegram's number for a forum's first topic, to which one sends with no number."""
MAX_REPLIES = 60
MAX_LETTERS = 60
MAX_ADMIN_CHECKS = 20
MAX_CHECKS_A_PERSON = 4
MAX_DEPARTED = 100
MEMBER_SECONDS = 120
"""How often Telegram is asked about one player."""
LONGEST_HOLD = 2
"""However fast people tap, a table that is behind keeps still no longer than this."""
SOON_SECONDS = 30
"""Longer than any lease."""


@dataclass(slots=True)
class AdminCheck:
    """A request that waits for Telegram to say whether its sender is an admin."""

    id: int
    request: Request
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class MemberCheck:
    """Whether a player has been banned from the group. A large one does not tell the bot."""

    wanted: bool = True
    lane: Lane = field(default_factory=Lane)


@dataclass(slots=True)
class Fallback:
    """The plainer form that the chat's messages take for a while, after a refusal."""

    plainness: int = USUAL
    plain_until: Time = 0
    no_photos_until: Time = 0


@dataclass(slots=True)
class Chat:
    id: int
    """Its room keeps the first id that it had."""
    topic: int | None = None
    """The one topic to which an admin has confined the bot."""
    turned_away: Time = 0
    """When it was last told that it is not served."""
    upgraded: Time = 0
    welcomed: Time = 0
    pointed: Time = 0
    serial: int = 0
    lane: Lane = field(default_factory=Lane)
    cut_off: bool = False
    """Whether nothing can be shown to it."""
    fallback: Fallback = field(default_factory=Fallback)
    board: Board = field(default_factory=Board)
    notices: list[Notice] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    menus: dict[int, Menu] = field(default_factory=dict)
    cards: Cards = field(default_factory=Cards)
    taps: Taps = field(default_factory=Taps)
    admin_checks: list[AdminCheck] = field(default_factory=list)
    member_checks: dict[int, MemberCheck] = field(default_factory=dict)
    departed: dict[int, Time] = field(default_factory=dict)
    """Who has just left the group, by the checksum of their id, and until when that is noted."""
    letters: list[Letter] = field(default_factory=list)
    invitations: Invitations = field(default_factory=Invitations)
    looking: Lane | None = None
    """Set while Telegram is to be asked whether the group has become a supergroup."""

    dismissed: bool = False
    """Its table closes because it is no longer served. Nobody is called to that last hand."""
    leaving: Lane | None = None
    """Set while the bot is to leave the group."""
    last_broadcast: str | None = None
    """The subject of the owner's last message that has arrived."""

    readers: dict[int, Reader] = field(default_factory=dict)
    """Those at the table or in line, and a private chat's own person."""
    circle: Circle | None = None
    guests: dict[int, "Chat"] = field(default_factory=dict)
    """A friends' table has no chat of its own. It shows in these private ones instead."""
    watching: bool = False
    """Whether such a chat's person is at the table, or in line."""

    @property
    def screens(self) -> list["Chat"]:
        """The chats that show the table."""
        return (
            [one for one in self.guests.values() if one.watching] if is_friends(self.id) else [self]
        )

    def screen(self, user: int) -> "Chat":
        """The chat in which somebody sees this game."""
        return self.guests.setdefault(user, Chat(user)) if is_friends(self.id) else self

    def reader(self, user: int) -> Reader:
        return self.readers.get(user) or Reader()

    def words(self, club: Club, user: int | None = None) -> Words:
        """For what one person alone reads. With no `user`, for all that this chat shows."""
        return words(self.reader(user or self.id).language or club.language)

    def meet(self, user: int, reader: Reader, now: float) -> None:
        """Their screens follow a change of language."""
        if self.id == user and self.board.live and self.reader(user).language != reader.language:
            self.board.post_again(now)
        self.readers[user] = reader
        for card in self.cards.of(user):
            card.reader = replace(card.reader, language=reader.language)

    def send_card(self, club: Club, user: int) -> None:
        self.cards.send(self.next_id(), club, user, self.reader(user))

    @property
    def link(self) -> str | None:
        return links.to_chat(self.id, self.board.thread, self.board.anchor)

    def shows_turn(self, room: Room, user: int) -> bool:
        """Whether what the table asks of somebody is on their screen."""
        club, version = room.club, room.club.open_table.clocks[user].version
        if club.friends:  # nobody waits for ever for a friend who has blocked the bot
            own = [one for one in self.screens if one.id == user and not one.cut_off]
            elsewhere = bool(room.on_page) and not own
            return elsewhere or any(one.board.shows(version) for one in own or self.screens)
        on_table = self.board.shows(version)
        card = self.cards.in_play(club).get(user)
        if card is None or not card.gets_through:
            return on_table
        if user in self.cards.played_from or self.cut_off:
            return card.shown == self.cards.stage(card, club).digest
        return on_table and card.message is not None

    def stands_aside(self, room: Room) -> bool:
        """Whether all whom it serves play on the page. It still shows a table open and close."""
        table = room.club.table
        elsewhere = self.id in room.on_page if is_private(self.id) else all_on_page(room)
        return elsewhere and table is not None and table.hands > 0 and not table.last_hand

    def next_id(self) -> int:
        self.serial += 1
        return self.serial

    def reply(self, new: Reply) -> None:
        """It replaces a waiting reply on the same subject. An identical one serves both."""
        same = new.text, new.thread, new.quote, new.menu
        if new.subject:
            self.replies = [old for old in self.replies if old.subject != new.subject]
        elif any((old.text, old.thread, old.quote, old.menu) == same for old in self.replies):
            return
        if len(self.replies) >= MAX_REPLIES:
            if new.kind != "announcement":
                return
            # Only a chat that shuts the bot out has nothing but announcements waiting.
            self.replies.remove(min(self.replies, key=lambda old: old.kind == "announcement"))
        new.id = self.next_id()
        self.replies.append(new)

    def announce(self, text: str, now: float, about: int = NOBODY) -> None:
        self.reply(
            Reply("announcement", text, [], self.board.thread, now, about, quote=self.board.quote)
        )

    def announce_changes_at(self, when: float) -> None:
        """Changed rules wait while a menu is in use, and are then told in one message."""
        for reply in self.replies:
            reply.since = when if reply.heading else reply.since

    def retire_menus(self, now: float, but: int | None) -> None:
        """After a change, what the others show is no longer so."""
        for message in self.menus.keys() - {but}:
            self.board.leave_over(Leftover(message, True, now))
        self.menus = {id_: menu for id_, menu in self.menus.items() if id_ == but}
        self.replies = [
            one for one in self.replies if not (one.menu and one.edit not in (None, but))
        ]

    def call_to_seat(self, user: int, text: str, when: float, rings: bool) -> None:
        board, subject = self.board, f"seat {user}"
        call = Reply("announcement", text, [], board.thread, when, user, subject, quote=board.quote)
        self.reply(replace(call, rings=rings))

    def write_to(self, user: int, match: MatchOver | None = None, picture: bool = False) -> None:
        letter = Letter(self.next_id(), user, self.reader(user).language, match, picture)
        self.letters = [*self.letters, letter][-MAX_LETTERS:]

    def doubt(self, user: int) -> None:
        """Somebody who plays on by buttons may no longer be a member. A basic group would say."""
        if is_supergroup(self.id):
            self.member_checks.setdefault(user, MemberCheck()).wanted = True

    def note_departure(self, user: int, now: float) -> None:
        """For as long as a page may go by what Telegram said of them before."""
        noted = self.departed | {checksum(user): now + MEMBER_SECONDS}
        self.departed = dict([*noted.items()][-MAX_DEPARTED:])

    def note_return(self, user: int) -> None:
        self.departed.pop(checksum(user), None)

    def has_departed(self, user: int) -> bool:
        return checksum(user) in self.departed

    def welcome(self, now: float, seldom: float) -> bool:
        """Whether one is due, which then counts as given."""
        if due := now - self.welcomed >= seldom:
            self.welcomed = now
        return due

    def may_turn_away(self, now: float) -> bool:
        return now - self.turned_away >= DAY

    def point(self, pointer: Reply, seldom: float) -> None:
        if pointer.since - self.pointed >= seldom:
            self.pointed = pointer.since
            self.reply(pointer)

    def ask_if_admin(self, request: Request) -> bool:
        """Returns whether there was room for the question."""
        askers = [check.request.user for check in self.admin_checks]
        room = len(askers) < MAX_ADMIN_CHECKS and askers.count(request.user) < MAX_CHECKS_A_PERSON
        if room:
            self.admin_checks.append(AdminCheck(self.next_id(), request))
        return room

    def keep_still(self, request: Request, now: float, moves_next: bool) -> None:
        """After a tap, no other button may come under the finger in time for a second tap."""
        until, board = now + HOLD_SECONDS, self.board
        if request.from_private:
            for card in self.cards.of(request.user):
                card.steady_until = max(card.steady_until, until)
        elif moves_next and until < max(board.behind_since or now, self.lane.ready) + LONGEST_HOLD:
            board.steady_until = until

    def heard_from(self, now: float) -> None:
        """A chat that speaks to the bot may let it speak again."""
        self.lane.try_again()
        if self.cut_off and self.lane.ready > now + SOON_SECONDS:
            self.lane.ready = now

    def try_photos_again(self) -> None:
        self.fallback.no_photos_until = 0

    def confine_to(self, topic: int | None, now: float) -> None:
        """`None` lets the bot play in any topic again."""
        self.topic = topic
        if topic:
            thread = None if topic == GENERAL else topic
            self._move_table(thread, now)
            for notice in self.notices:
                notice.thread = thread

    def leave_topic(self, gone: int | None, to: int | None, now: float, freed: str) -> None:
        """A closed or deleted topic must not stop the game. `None` is General.

        `freed` is announced if the bot was confined to it.
        """
        confined = self.topic == (gone or GENERAL)
        if self.board.thread == gone:
            self._move_table(to, now)
        for notice in self.notices:
            notice.thread = to if notice.thread == gone else notice.thread
        for one in self.replies:
            kept = confined or one.kind == "announcement"
            one.thread = to if one.thread == gone and kept else one.thread
        self.replies = [reply for reply in self.replies if reply.thread != gone]
        if confined:
            self.topic = None
            self.announce(freed, now)

    def _move_table(self, thread: int | None, now: float) -> None:
        self.board.move_to(thread, now)
        self.replies = [reply for reply in self.replies if reply.kind != "pointer"]


CHAT = Section("chat", Chat)


def attach(room: Room) -> Chat:
    """The chat of a room that Telegram speaks to, perhaps for the first time."""
    if (chat := CHAT.find(room)) is None:
        chat = room.sections[CHAT.name] = Chat(room.id)
        shared = Kind.FRIENDS if is_friends(room.id) else Kind.GROUP
        room.begin(Kind.SOLO if is_private(room.id) else shared)
    return chat
