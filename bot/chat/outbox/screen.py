"""One Telegram chat that shows a room: its live message, its queue and its pace."""

from dataclasses import dataclass, field

from bot.chat.failures import QUICK_TRIES
from bot.chat.ids import is_private
from bot.chat.messages.plainer import USUAL
from bot.chat.outbox.cards import PrivateCard
from bot.chat.outbox.posts import Leftover, Live, Menu, Post, PostKind
from bot.game.times import Time
from bot.store.room import DAY

MAX_POSTS = 60
"""Besides results."""
MAX_RESULTS = 50
"""Only a chat that shuts the bot out, yet keeps giving it commands, comes near it."""
MAX_PRIVATE_RESULTS = 4
"""Twelve chats share one document, and the others play on without one who has blocked the bot."""
MAX_LEFTOVERS = 20
REPOST_SECONDS = 30
"""After the first two, the time between tables that are posted again on request."""
ANNOUNCE_SECONDS = 10
"""Changed rules are told this long after the last change, or the last tap on a menu."""
SOON_SECONDS = 30
"""Longer than any lease."""


@dataclass(slots=True)
class Slot:
    """Lets calls to Telegram go one at a time."""

    ready: Time = 0
    """When the next may be made: after the pacing, a back-off, or another's lease."""
    failures: int = 0
    given_up: bool = False
    """Until the chat is heard from again."""


@dataclass(slots=True)
class Fallback:
    """The plainer form that a chat's messages take for a while, after a refusal."""

    plainness: int = USUAL
    plain_until: Time = 0
    no_photos_until: Time = 0


@dataclass(slots=True)
class Screen:
    id: int
    """The chat's."""
    shows_table: bool = False
    """Otherwise its live message, if it has one, is a private card."""
    card: PrivateCard | None = None

    live: Live | None = None
    """The one message that follows the game, and whose buttons work."""
    repost: Time | None = None
    """From when the live message is to be posted anew."""
    rings: bool = False
    """In a private chat: the next one that is posted calls its person."""
    rang: Time = 0
    reposted: Time = 0
    """Up to when those who asked for the table again have used up their share."""
    replaced: Time = 0
    """When the table of a hand last gave way to a new one, perhaps under somebody's reply."""
    steady_until: Time = 0
    """No button moves before then, lest it slip under a double tap."""
    behind_since: Time | None = None
    """When the oldest change of the table that the chat has not seen was made."""

    queue: list[Post] = field(default_factory=list)
    serial: int = 0
    leftovers: list[Leftover] = field(default_factory=list)
    menus: dict[int, Menu] = field(default_factory=dict)

    thread: int | None = None
    """The topic in which the table lives."""
    quote: int | None = None
    """What its messages reply to, so that they show among a channel post's comments."""
    anchor: int | None = None
    """The nearest message above the table that the bot will not delete. Links lead there."""

    slot: Slot = field(default_factory=Slot)
    live_went_last: bool = False
    cut_off: bool = False
    """Whether nothing can be shown to it."""
    fallback: Fallback = field(default_factory=Fallback)
    turned_away: Time = 0
    """When it was last told that it is not served."""

    @property
    def viewer(self) -> int | None:
        """A private chat's person."""
        return self.id if is_private(self.id) else None

    @property
    def reachable(self) -> bool:
        """Whether what is sent to it is worth waiting for."""
        return not self.cut_off and self.slot.failures < QUICK_TRIES

    # The live message

    def shows(self, version: int) -> bool:
        return self.live is not None and self.live.version >= version and not self.live.link_only

    def has_message(self, message: int | None) -> bool:
        """Whether that is the live message, a former one that is still there, or a menu."""
        sent = self.live, *self.leftovers, *(post.edit for post in self.queue)
        return message in self.menus or any(one.message == message for one in sent if one)

    def post_again(self, when: float, rationed: bool = False) -> None:
        if not rationed:
            self.repost = when
        elif self.repost is None:
            self.repost = max(when, self.reposted)
            self.reposted = max(when - REPOST_SECONDS, self.reposted) + REPOST_SECONDS

    def ring(self, since: float, now: float) -> None:
        """Call a private chat's person, unless that has been done since. An edit calls nobody."""
        if self.rang < since:
            self.rings, self.repost = True, now

    def go_live(self, live: Live | None, now: float) -> None:
        # A report is repeated if its commit got no reply.
        if not (live and self.live and self.live.message == live.message):
            self.retire(now)
            self.live, self.repost = live, None

    def retire(self, when: float) -> None:
        """Make sure that the live message no longer looks it."""
        if self.live:
            self.leave_over(Leftover(self.live.message, self.live.kind == "table", when))
        self.live = None

    def move_to(self, thread: int | None, now: float) -> None:
        if self.thread != thread:
            self.thread, self.anchor, self.quote = thread, None, None
            self.retire(now)

    def note_tapped_table(self, message: int, now: float) -> None:
        """Deal with a second table, which Telegram posted without ever saying so."""
        if self.live and message < self.live.message:
            self.leave_over(Leftover(message, True, now))
        elif self.live and message > self.live.message:
            # Not deleted: it may be the next live message, whose report would cancel this.
            self.post_again(now)

    def put_card_away(self, now: float) -> None:
        """Make way for the next hand's card. This one is edited once more, from the queue."""
        if self.card:
            self.post(Post("card", now, news=self.card, edit=self.live))
            self.card = self.live = self.repost = None

    def discard(self, message: int, now: float) -> None:
        self.leftovers = [one for one in self.leftovers if one.message != message]
        self.leave_over(Leftover(message, True, now))

    def leave_over(self, leftover: Leftover) -> None:
        if all(old.message != leftover.message for old in self.leftovers):
            self.leftovers = [*self.leftovers, leftover][-MAX_LEFTOVERS:]

    # The queue

    def posts(self, *kinds: PostKind) -> list[Post]:
        return [post for post in self.queue if post.kind in kinds]

    def drop(self, posts: list[Post]) -> None:
        if posts:
            ids = {post.id for post in posts}
            self.queue = [post for post in self.queue if post.id not in ids]

    def post(self, new: Post) -> None:
        """Queue a message, in place of one on the same subject, unless the same is waiting."""
        same = new.text, new.thread, new.quote, new.menu
        if new.subject:
            self.drop([old for old in self.queue if old.subject == new.subject])
        elif new.text and any((p.text, p.thread, p.quote, p.menu) == same for p in self.queue):
            return
        others = [old for old in self.queue if old.kind != "result"]
        if new.kind == "result":
            most = MAX_PRIVATE_RESULTS if self.viewer else MAX_RESULTS
            self.drop(self.posts("result")[: 1 - most])
        elif len(others) >= MAX_POSTS:
            if new.kind != "announcement":
                return
            # Only a chat that shuts the bot out has nothing but announcements waiting.
            self.drop([min(others, key=lambda old: old.kind == "announcement")])
        self.serial = new.id = self.serial + 1
        self.queue.append(new)

    def beside_table(self, kind: PostKind, now: float, text: str = "") -> Post:
        return Post(kind, now, text, thread=self.thread, quote=self.quote)

    def announce(self, text: str, now: float) -> None:
        self.post(self.beside_table("announcement", now, text))

    def announce_changes_at(self, when: float) -> None:
        """Hold changed rules back while a menu is in use, so that one message tells them all."""
        for post in self.queue:
            post.since = when if post.heading else post.since

    def retire_menus(self, now: float, but: int | None) -> None:
        """Delete the other menus, as what they show is no longer so."""
        for message in self.menus.keys() - {but}:
            self.leave_over(Leftover(message, True, now))
        self.menus = {id_: menu for id_, menu in self.menus.items() if id_ == but}
        self.drop([one for one in self.queue if one.menu and one.edit and one.edit.message != but])

    # Reaching the chat

    def heard_from(self, now: float) -> None:
        """Try again at once: a chat that speaks to the bot may let it speak too."""
        if self.slot.given_up:
            self.slot.given_up, self.slot.failures = False, 0
        if self.cut_off and self.slot.ready > now + SOON_SECONDS:
            self.slot.ready = now

    def try_photos_again(self) -> None:
        self.fallback.no_photos_until = 0

    def may_turn_away(self, now: float) -> bool:
        return now - self.turned_away >= DAY
