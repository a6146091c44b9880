"""The errands that show the game: the table, and the news that ends a hand, a match or a table."""

from abc import abstractmethod
from dataclasses import replace

from bot.chat import metrics
from bot.chat.courier.chat_errand import ChatErrand
from bot.chat.courier.errand import Scene
from bot.chat.courier.sender import Sender
from bot.chat.failures import NO_MORE_EDITS, Failure
from bot.chat.messages import friends, links
from bot.chat.messages.buttons import Company, Venue
from bot.chat.messages.live import aside, with_button
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_CAPTION, Message
from bot.chat.messages.podium import podium_message
from bot.chat.messages.settlement import closing_message, settlement_message
from bot.chat.messages.table import table_message
from bot.chat.outbox import Chat, attach
from bot.chat.outbox.board import Live
from bot.game.ledger.accounts import is_person
from bot.game.table import lineup
from bot.game.table.events import Closed, MatchOver, Settled
from bot.game.table.offers import DEALER_SECONDS

BURIED_SECONDS = 15
"""In privacy mode the bot hears no chatter, so a table this old may be buried under it."""
REPOSTS_A_TURN = 4
UNDEALT_SECONDS = 30
"""The same for a settlement, whose Deal is waited for."""
RING_SECONDS = 10 * 60
"""A new table rings for the whole group at most this often."""


class BoardErrand(ChatErrand):
    def __init__(self, scene: Scene, pictures: bool) -> None:
        super().__init__(scene, shows_table=True)
        pictures = pictures and not scene.busy and scene.now >= scene.chat.fallback.no_photos_until
        reached = frozenset(scene.chat.cards.reached(scene.club))
        bot, viewer, beginner = (
            scene.bot.username,
            scene.viewer,
            scene.chat.reader(self.to).beginner,
        )
        self.venue = Venue(
            bot, scene.club.solo, pictures, reached, viewer, beginner, _company(scene)
        )
        self.quote = scene.chat.board.quote
        self.behind_since = scene.chat.board.behind_since
        self.opens_page = scene.opens_page(self.say, private=bool(viewer))
        self.aside, self.version = scene.aside, scene.club.version

    @abstractmethod
    def render(self, venue: Venue) -> Message: ...

    def with_page(self, message: Message) -> Message:
        if self.aside:
            message = aside(self.say, message, self.version, private=bool(self.venue.viewer))
        return with_button(message, self.opens_page)

    async def prepare(self, sender: Sender) -> tuple[Message, bytes | None]:
        message, photo = self.addressed(self.render(self.venue)), None
        if message.picture and length(message.text) <= MAX_CAPTION:
            photo = await sender.painter.draw(message.picture)
        self.photo = photo is not None
        if message.picture and not photo:
            message = self.addressed(self.render(replace(self.venue, pictures=False)))
        return message, photo

    def caught_up(self, chat: Chat, now: float) -> None:
        if self.behind_since is not None:
            metrics.TABLE_LAG_SECONDS.observe(max(0, now - self.behind_since))
        chat.board.behind_since = None

    def go_live(self, chat: Chat, live: Live | None, now: float) -> None:
        board = chat.board
        # A report is repeated if its commit got no reply.
        repeated = live and board.live and board.live.message == live.message
        # After an upgrade, the id of a message in the old chat would be another's in the new.
        if chat.id == self.to and not repeated:
            board.retire(now)
            board.live, board.repost = live, None
            # The game may have moved to another topic meanwhile, or a friend have left it.
            if self.thread != board.thread or (self.guest and not chat.watching):
                board.retire(now)


def _company(scene: Scene) -> Company | None:
    circle, club = attach(scene.room).circle, scene.club
    if circle is None:
        return None
    url = links.to_friends(scene.bot.username, scene.room.id, circle.secret)
    share = friends.share(scene.say, url) if scene.viewer == club.host else None
    return Company(share, len(club.members) > 1, bool(circle.absent(club)))


def repost_at(scene: Scene) -> float | None:
    """An edit notifies nobody, and leaves the table wherever chatter has pushed it."""
    board, table = scene.chat.board, scene.club.open_table
    live, times = board.live, [board.repost]
    if scene.aside:
        return board.repost
    if live and not (scene.viewer or scene.throttled or scene.dismissed):
        if live.settlement and not (live.podium or table.series()):
            times.append(live.posted + UNDEALT_SECONDS)
        for user in filter(is_person, table.clocks.keys() - scene.room.on_page.keys()):
            clock = table.clocks[user]
            again = clock.seconds / REPOSTS_A_TURN if live.posted >= clock.since else 0
            times.append(live.posted + max(BURIED_SECONDS, again))
    if live and scene.club.friends and not (live.podium or lineup.why_no_deal(scene.club)):
        anybodys = table.began_at + DEALER_SECONDS  # and so the others get their Deal
        if lineup.dealer(scene.club) not in (None, scene.viewer) and live.posted < anybodys:
            times.append(anybodys)
    return min((time for time in times if time is not None), default=None)


def _must_be_posted(scene: Scene, live: Live) -> bool:
    repost, table = repost_at(scene), scene.club.open_table
    new_hand = table.hand is not None and live.version < table.began
    buried = not scene.aside and (new_hand or live.aside)
    due = repost is not None and repost <= scene.now
    return live.settlement or buried or due


class ShowTable(BoardErrand):
    def __init__(self, scene: Scene) -> None:
        club, board, table = scene.club, scene.chat.board, scene.club.open_table
        rules = table.hand.rules if table.hand else club.rules
        self.live = board.live if board.live and not _must_be_posted(scene, board.live) else None
        """The message to edit. With none, the table is posted."""
        # Text stays text until it is next posted, or the buttons would jump.
        super().__init__(scene, rules.pictures and (not self.live or self.live.photo))
        self.table, self.thread = scene.view(scene.viewer), board.thread
        self.replaces = bool(table.hand) and board.shows(table.began)
        self.patience = self.gap if self.live and not scene.viewer else 0
        # Most of a group is not playing. It hears of a new table, and the players of their turns.
        opening = not (table.hands or board.live) and scene.now - board.rang > RING_SECONDS
        self.rings = board.rings or scene.viewer in self.table.overdue if scene.viewer else opening
        self.rings &= not self.aside

    def render(self, venue: Venue) -> Message:
        if self.aside:
            return self.with_page(Message(self.say("live-own" if venue.viewer else "live-all")))
        return self.with_page(table_message(self.say, self.table, venue))

    async def run(self, sender: Sender) -> None:
        message, photo = await self.prepare(sender)
        if self.live and self.live.photo == self.photo:  # nothing turns a photo back into text
            await sender.edit(self.to, self.live.message, message, photo, plainness=self.plainness)
        else:
            self.live, self.patience = None, 0
            await self.post(sender, message, photo, self.rings)

    def done(self, chat: Chat, now: float) -> None:
        board, version = chat.board, self.table.version
        self.caught_up(chat, now)
        if self.sent:
            live = Live(self.sent, version, photo=self.photo, posted=now, aside=self.aside)
            self.go_live(chat, live, now)
            board.replaced = now if self.replaces else board.replaced
            if self.rings:
                board.rang, board.rings = now, False
        elif self.live and board.live and board.live.message == self.live.message:
            board.live.version, board.live.aside = version, self.aside

    def give_up(self, chat: Chat, now: float) -> bool:
        if not self.live or self.failure not in NO_MORE_EDITS:
            return False
        if self.failure is not Failure.MESSAGE_GONE:
            chat.board.retire(now)
        chat.board.live = None
        return True


class ShowNotice(BoardErrand):
    def __init__(self, scene: Scene) -> None:
        (notice, *later), club, table = scene.chat.notices, scene.club, scene.table
        self.id, self.news, self.thread = notice.id, notice.news, notice.thread
        self.rules = self.news.record.rules if isinstance(self.news, Settled) else club.rules
        super().__init__(scene, self.rules.pictures)
        self.title, self.dismissed = scene.room.title, scene.dismissed
        coached = isinstance(self.news, Settled) and self.news.record.hand == club.review.hand
        self.slip = club.review.worst if coached and self.rules.hints else None
        own = table and not isinstance(self.news, Closed) and table.opened < self.news.version
        # Only the newest notice gets the buttons of a table that waits for its next hand.
        self.is_board = bool(own) and not later and (self.aside or not club.hand)
        self.table = scene.view(scene.viewer) if self.is_board and not self.aside else None

    def render(self, venue: Venue) -> Message:
        return self.with_page(self._told(venue)) if self.is_board else self._told(venue)

    def _told(self, venue: Venue) -> Message:
        match self.news:
            case Settled():
                return settlement_message(self.say, self.news, self.table, venue, self.slip)
            case MatchOver():
                return podium_message(
                    self.say, self.news, self.title, self.rules.suits, self.table, venue
                )
            case Closed() if self.dismissed:
                return Message(self.say("dismissed"))
            case Closed():
                return closing_message(self.say, self.news, venue)

    async def run(self, sender: Sender) -> None:
        await self.post(sender, *await self.prepare(sender))

    def done(self, chat: Chat, now: float) -> None:
        live = None
        if self.is_board and self.sent:
            podium = isinstance(self.news, MatchOver)
            live = Live(self.sent, self.version, True, self.photo, now, podium, self.aside)
        self.caught_up(chat, now)
        self.go_live(chat, live, now)
        if (chat.id, chat.board.thread) == (self.to, self.thread):
            chat.board.anchor = self.sent
        self._drop(chat)

    def give_up(self, chat: Chat, now: float) -> bool:
        if self.failure is Failure.REJECTED:
            self._drop(chat)  # or it would hold up every later message; /history has it
        return self.failure is Failure.REJECTED

    def _drop(self, chat: Chat) -> None:
        chat.notices = [notice for notice in chat.notices if notice.id != self.id]
