"""The errands that change the board: the live table, and the end of a hand, match or table."""

from abc import abstractmethod
from dataclasses import replace

from bot.chat import metrics, outbox
from bot.chat.courier.chat_errand import ChatErrand
from bot.chat.courier.errand import Conditions
from bot.chat.courier.sender import Sender
from bot.chat.failures import Failure
from bot.chat.messages.buttons import Venue
from bot.chat.messages.markup import length
from bot.chat.messages.message import MAX_CAPTION, Message
from bot.chat.messages.podium import podium_message
from bot.chat.messages.settlement import closing_message, settlement_message
from bot.chat.messages.table import table_message
from bot.game.table.events import Closed, MatchOver, Settled
from bot.game.table.table_view import TableView, table_view
from bot.store.document import Group
from bot.store.outbox import Board

BURIED_SECONDS = 15
"""In privacy mode the bot hears no chatter, so a table this old may be buried under it."""
BURIED_MESSAGES = 3
RING_SECONDS = 10 * 60
"""A new table rings for the whole group at most this often."""
CLEAR_SECONDS = 45
"""Buried tables wait this long to be deleted, so that one call takes several."""


class BoardErrand(ChatErrand):
    def __init__(self, group: Group, conditions: Conditions, pictures: bool) -> None:
        super().__init__(group, conditions, shows_table=True)
        box = group.outbox
        pictures = pictures and not conditions.busy and conditions.now >= box.no_photos_until
        self.venue = Venue(conditions.bot, self.solo, pictures)
        self.behind_since = box.behind_since

    @abstractmethod
    def render(self, venue: Venue) -> Message: ...

    async def prepare(self, sender: Sender) -> tuple[Message, bytes | None]:
        message, photo = self.render(self.venue), None
        if message.picture and length(message.text) <= MAX_CAPTION:
            photo = await sender.painter.draw(message.picture)
        self.photo = photo is not None
        if message.picture and not photo:
            message = self.render(replace(self.venue, pictures=False))
        return message, photo

    def caught_up(self, group: Group, now: float) -> None:
        if self.behind_since is not None:
            metrics.TABLE_LAG_SECONDS.observe(max(0, now - self.behind_since))
        group.outbox.behind_since = None

    def replace_board(self, group: Group, board: Board | None, clear_at: float) -> None:
        box = group.outbox
        # A report is repeated if its commit got no reply.
        repeated = board and box.board and box.board.message == board.message
        # After an upgrade, the id of a message in the old chat would be another's in the new.
        if group.chat == self.chat and not repeated:
            outbox.retire_board(box, clear_at)
            box.board, box.repost = board, None
            if self.thread != box.thread:  # the game has moved to another topic meanwhile
                outbox.retire_board(box, clear_at)


def _view(group: Group, now: float) -> TableView:
    return table_view(group.club, now, viewer=group.home if group.private else None)


def _must_be_posted(group: Group, board: Board, now: float) -> bool:
    repost, table = group.outbox.repost, group.club.open_table
    new_hand = table.hand is not None and board.version < table.began
    return board.settlement or new_hand or (repost is not None and repost <= now)


def _may_be_buried(group: Group, board: Board, now: float) -> bool:
    """Whether a person's decision begins, and the table may be out of shown_turns."""
    box, clocks = group.outbox, group.club.open_table.clocks
    if not any(user > 0 and clock.version > board.version for user, clock in clocks.items()):
        return False
    old = now - board.posted > BURIED_SECONDS
    return (old and not group.private) or box.last_message - board.message >= BURIED_MESSAGES


class ShowTable(BoardErrand):
    def __init__(self, group: Group, conditions: Conditions) -> None:
        box, table, now = group.outbox, group.club.open_table, conditions.now
        board, rules = box.board, table.hand.rules if table.hand else group.club.rules
        self.board: Board | None = None
        """The message to edit. With none, the table is posted."""
        self.buried = False
        if board and not _must_be_posted(group, board, now):
            # An edit notifies nobody, and leaves the table wherever chatter has pushed it.
            self.buried = not conditions.throttled and _may_be_buried(group, board, now)
            self.board = None if self.buried else board
        # Text stays text until it is next posted, or the buttons would jump.
        super().__init__(group, conditions, rules.pictures and (not self.board or self.board.photo))
        view, self.thread = _view(group, now), box.thread
        # Players' phones count down by the true time.
        self.table = view._replace(deadline=view.deadline - conditions.clock.ahead)
        self.patience = self.gap if self.board and not self.solo else 0
        # Most of a group is not playing. It hears of a new table, and the players of their turns.
        opening = not table.hands and board is None and now - box.rang > RING_SECONDS
        self.rings = bool(self.table.late) if self.solo else opening

    def render(self, venue: Venue) -> Message:
        return table_message(self.say, self.table, venue)

    async def run(self, sender: Sender) -> None:
        message, photo = await self.prepare(sender)
        if self.board and self.board.photo == self.photo:  # nothing turns a photo back into text
            await sender.edit(
                self.chat, self.board.message, message, photo, plainness=self.plainness
            )
        else:
            self.board, self.patience = None, 0
            await self.post(sender, message, photo, self.rings)

    def done(self, group: Group, now: float) -> None:
        box, version = group.outbox, self.table.version
        self.caught_up(group, now)
        if self.sent:
            board = Board(self.sent, version, photo=self.photo, posted=now)
            self.replace_board(group, board, now + CLEAR_SECONDS * self.buried)
            box.rang = now if self.rings else box.rang
        elif self.board and box.board and box.board.message == self.board.message:
            box.board.version = version

    def give_up(self, group: Group, kind: Failure, now: float) -> bool:
        if not self.board or kind not in (Failure.MESSAGE_GONE, Failure.REJECTED):
            return False
        if kind is Failure.REJECTED:
            outbox.retire_board(group.outbox, now)
        group.outbox.board = None
        return True


class ShowNotice(BoardErrand):
    def __init__(self, group: Group, conditions: Conditions) -> None:
        notices, table, club = group.outbox.notices, group.club.table, group.club
        self.id, self.news, self.thread = notices[0].id, notices[0].news, notices[0].thread
        self.rules = self.news.record.rules if isinstance(self.news, Settled) else club.rules
        super().__init__(group, conditions, self.rules.pictures)
        self.title = group.title
        own = table and not isinstance(self.news, Closed) and table.opened < self.news.version
        # Only the newest notice gets the buttons of a table that waits for its next hand.
        waits = own and len(notices) == 1 and not club.hand
        self.table = _view(group, conditions.now) if waits else None

    def render(self, venue: Venue) -> Message:
        match self.news:
            case Settled():
                return settlement_message(self.say, self.news, self.table, venue)
            case MatchOver():
                return podium_message(
                    self.say, self.news, self.title, self.rules.suits, self.table, venue
                )
            case Closed():
                return closing_message(self.say, self.news, venue)

    async def run(self, sender: Sender) -> None:
        await self.post(sender, *await self.prepare(sender))

    def done(self, group: Group, now: float) -> None:
        board = None
        if self.table and self.sent:
            board = Board(self.sent, self.table.version, True, self.photo, now)
        self.caught_up(group, now)
        self.replace_board(group, board, now)
        for leftover in group.outbox.leftovers:
            leftover.due = min(leftover.due, now)
        self._drop(group)

    def give_up(self, group: Group, kind: Failure, now: float) -> bool:
        if kind is Failure.REJECTED:
            self._drop(group)  # or it would hold up every later message; /history has it
        return kind is Failure.REJECTED

    def _drop(self, group: Group) -> None:
        group.outbox.notices = [notice for notice in group.outbox.notices if notice.id != self.id]
