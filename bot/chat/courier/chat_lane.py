"""The calls to a table's own chat. They go one at a time, evenly paced, the most urgent first."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial

from bot.chat import metrics, post
from bot.chat.courier.courier import Courier
from bot.chat.courier.errand import GROUP_GAP, PRIVATE_GAP, Errand, Pending, blames_picture
from bot.chat.failures import Failure, classify
from bot.game import play
from bot.game.news import Closed
from bot.game.table_view import TableView, table_view
from bot.store.group import Draft, Group
from bot.store.outbox import Board, Outbox
from bot.views.buttons import Venue
from bot.views.language import words
from bot.views.message import MAX_CAPTION, MAX_TEXT, Message, length, paragraphs
from bot.views.settlement import (
    closing_message,
    settlement_message,
    settlement_picture,
    settlement_title,
)
from bot.views.table import table_message

REPLY_SECONDS = 120
"""A later reply would answer a question that nobody remembers."""
LEFTOVER_PATIENCE = 30
"""How long tidying up gives way to the table."""
MAX_FAILURES = 120
"""About an hour of back-off, after which the chat must speak first."""
SHUT_OUT_FAILURES = 12
SHUT_OUT_GAP = 10
MAX_REJECTIONS = 3
NO_PHOTOS_SECONDS = 3600
MAX_QUEUED_PICTURES = 8


def pending(group: Group) -> Iterator[Pending]:
    outbox = group.outbox
    # Alone, the card comes first, so that the table and its buttons end up below it.
    dealing = group.private and any(not card.lane.failures for card in outbox.cards)
    if outbox.lane.parked or dealing:
        return
    if outbox.notices or outbox.replies or outbox.leftovers or _table_is_behind(group):
        yield Pending(outbox.lane, partial(_most_urgent, group))


def drop_stale_replies(outbox: Outbox, now: float) -> None:
    if outbox.replies:
        outbox.replies = [
            r for r in outbox.replies if r.announcement or now - r.since < REPLY_SECONDS
        ]


def _most_urgent(group: Group, now: float) -> Errand:
    outbox = group.outbox
    if outbox.notices:
        return SendNotice(group, now)
    untidy = bool(outbox.leftovers) and now - outbox.leftovers[0].since > LEFTOVER_PATIENCE
    # A pointer to the table's topic waits for the table, whose topic may turn out to be closed.
    asked = any(post.ELSEWHERE not in reply.subject for reply in outbox.replies)
    # The table never gives way twice in a row.
    if _table_is_behind(group) and not (outbox.table_went_last and (asked or untidy)):
        return ShowTable(group, now)
    return SendReplies(group) if outbox.replies and not untidy else TidyUp(group)


def _table_is_behind(group: Group) -> bool:
    board = group.outbox.board
    if group.club.table is None:
        return False
    return board is None or board.version < group.club.version or _needs_posting(group, board)


def _needs_posting(group: Group, board: Board) -> bool:
    """Edits notify nobody, and leave the table wherever chatter has pushed it."""
    clock = group.club.open_table.clock
    return group.outbox.repost or bool(clock and clock.reminded and board.called < clock.version)


def _view(group: Group, now: float) -> TableView:
    return table_view(group.club, now, viewer=group.home if group.private else None)


class ChatErrand(Errand):
    thread: int | None = None
    behind_since: float | None = None

    def __init__(self, group: Group, shows_table: bool = False) -> None:
        self.chat = group.chat
        self.say = words(group.language)
        self.solo = group.private
        self.gap = PRIVATE_GAP if self.solo else GROUP_GAP
        group.outbox.table_went_last = shows_table
        if shows_table:
            self.behind_since, group.outbox.behind_since = group.outbox.behind_since, None

    @abstractmethod
    def done(self, group: Group, now: float) -> None: ...

    @abstractmethod
    def work_around(self, group: Group, kind: Failure, now: float) -> bool:
        """Change the outbox so that the next call does better, if that is possible."""

    async def report(self, draft: Draft, now: float) -> None:
        group, outbox, gap = draft.group, draft.group.outbox, self.gap
        if self.error is None:
            self.done(group, now)
            self.release(outbox.lane, now, gap)
            if self.behind_since is not None:
                metrics.TABLE_LAG_SECONDS.observe(now - self.behind_since)
            return
        outbox.behind_since = self.behind_since or outbox.behind_since
        kind = classify(self.error)
        if kind is Failure.TOPIC_GONE and self.thread is not None:
            post.leave_topic(outbox, self.thread, None, now)
            self.release(outbox.lane, now, gap)
        elif kind is Failure.UPGRADED or self.work_around(group, kind, now):
            self.release(outbox.lane, now, gap)
        elif kind is Failure.TOPIC_GONE and (haven := post.topic_in_use(outbox)):
            post.leave_topic(outbox, None, haven, now)  # General itself is closed
            self.release(outbox.lane, now, gap)
        else:
            shut_out = kind in (Failure.SHUT_OUT, Failure.TOPIC_GONE)
            self.release(outbox.lane, now, SHUT_OUT_GAP if shut_out else gap, failed=True)
            bound = SHUT_OUT_FAILURES if shut_out else MAX_FAILURES
            outbox.lane.parked = outbox.lane.failures >= bound
            if shut_out:
                outbox.lane.ready = min(outbox.lane.ready, now + SHUT_OUT_GAP)

    def replace_board(self, group: Group, board: Board | None, now: float) -> None:
        # A report is repeated if its commit got no reply.
        repeated = board and group.outbox.board and group.outbox.board.message == board.message
        # After an upgrade, the id of a message in the old chat would be another's in the new.
        if group.chat == self.chat and not repeated:
            post.retire_board(group.outbox, now)
            group.outbox.board = board


class ShowTable(ChatErrand):
    def __init__(self, group: Group, now: float) -> None:
        super().__init__(group, shows_table=True)
        board, table = group.outbox.board, group.club.open_table
        self.table, self.thread = _view(group, now), group.outbox.thread
        self.called = table.clock.version if table.clock and table.clock.reminded else 0
        self.posting = board is None or board.settlement or _needs_posting(group, board)
        self.message = board.message if board else 0
        self.patience = 0 if self.posting or self.solo else self.gap
        # Most of a group is not playing. It hears of a new table, and of a late player, alone.
        self.silent = not self.called and table.hands > 0

    async def run(self, courier: Courier) -> None:
        message = table_message(self.say, self.table, Venue(courier.bot.username, self.solo))
        if self.posting:
            self.message = await courier.send(self.chat, message, self.thread, self.silent)
        else:
            await courier.edit(self.chat, self.message, message)

    def done(self, group: Group, now: float) -> None:
        outbox, version = group.outbox, self.table.version
        if self.posting:
            self.replace_board(group, Board(self.message, version, called=self.called), now)
            outbox.repost = False
        elif outbox.board and outbox.board.message == self.message:
            outbox.board.version = version
        play.shown(group.club, version, now)

    def work_around(self, group: Group, kind: Failure, now: float) -> bool:
        if self.posting or kind not in (Failure.MESSAGE_GONE, Failure.REJECTED):
            return False
        group.outbox.board = None
        return True


class SendNotice(ChatErrand):
    def __init__(self, group: Group, now: float) -> None:
        super().__init__(group, shows_table=True)
        notice, table = group.outbox.notices[0], group.club.table
        self.id, self.news, self.thread = notice.id, notice.news, notice.thread
        self.picture = notice.picture
        waiting = not isinstance(self.news, Closed) and table and table.began == self.news.version
        self.table = _view(group, now) if waiting else None
        self.message: int | None = None
        self.claimed = now

    async def run(self, courier: Courier) -> None:
        if isinstance(self.news, Closed):
            message = closing_message(self.say, self.news)
            self.message = await courier.send(self.chat, message, self.thread, silent=True)
            return
        venue, record = Venue(courier.bot.username, self.solo), self.news.record
        message = settlement_message(self.say, self.news, self.table, venue)
        photo = None
        if (
            self.picture
            and not courier.busy(self.claimed)
            and courier.studio.queued < MAX_QUEUED_PICTURES
        ):
            photo = await courier.studio.draw(partial(settlement_picture, self.say, record))
        self.picture = photo is not None
        if photo is None:
            self.message = await courier.send(self.chat, message, self.thread, silent=True)
        elif length(message.text) <= MAX_CAPTION:
            self.message, _ = await courier.send_photo(self.chat, photo, message, self.thread, True)
        else:
            # The text follows in the next call.
            title = Message(settlement_title(self.say, record))
            await courier.send_photo(self.chat, photo, title, self.thread, silent=True)

    def done(self, group: Group, now: float) -> None:
        if self.message is None:
            self._drop_picture(group.outbox)
            return
        board = None
        if self.table and not isinstance(self.news, Closed):
            board = Board(self.message, self.news.version, settlement=True)
        self.replace_board(group, board, now)
        self._drop(group.outbox)
        group.outbox.repost = False

    def work_around(self, group: Group, kind: Failure, now: float) -> bool:
        outbox = group.outbox
        if kind is Failure.NO_PHOTOS:
            outbox.no_photos_until = now + NO_PHOTOS_SECONDS
        if self.picture and blames_picture(kind, outbox.lane):
            self._drop_picture(outbox)
            return kind is not Failure.PASSING
        if kind is Failure.REJECTED and outbox.lane.failures >= MAX_REJECTIONS:
            self._drop(outbox)  # or it would hold up every later message; /history has it
            return True
        return False

    def _drop(self, outbox: Outbox) -> None:
        outbox.notices = [notice for notice in outbox.notices if notice.id != self.id]

    def _drop_picture(self, outbox: Outbox) -> None:
        for notice in outbox.notices:
            notice.picture &= notice.id != self.id


class SendReplies(ChatErrand):
    """The first reply, with all those that fit into the same message."""

    def __init__(self, group: Group) -> None:
        super().__init__(group)
        first, *others = group.outbox.replies
        self.ids, self.thread, self.edit = {first.id}, first.thread, first.edit
        self.message, menu = Message(first.text, first.keyboard), first.subject.startswith("menu")
        for other in () if menu else others:
            text = paragraphs(self.message.text, other.text)
            clash = other.subject.startswith("menu") or (other.keyboard and self.message.keyboard)
            if other.thread == self.thread and not clash and length(text) <= MAX_TEXT:
                self.ids.add(other.id)
                self.message = Message(text, self.message.keyboard or other.keyboard)

    async def run(self, courier: Courier) -> None:
        if self.edit is None:
            await courier.send(self.chat, self.message, self.thread, silent=True)
        else:
            await courier.edit(self.chat, self.edit, self.message)

    def done(self, group: Group, now: float) -> None:
        group.outbox.replies = [reply for reply in group.outbox.replies if reply.id not in self.ids]

    def work_around(self, group: Group, kind: Failure, now: float) -> bool:
        hopeless = kind in (Failure.MESSAGE_GONE, Failure.REJECTED, Failure.TOPIC_GONE)
        if hopeless:
            self.done(group, now)
        return hopeless


class TidyUp(ChatErrand):
    def __init__(self, group: Group) -> None:
        super().__init__(group)
        self.leftover, self.patience = group.outbox.leftovers[0], self.gap

    async def run(self, courier: Courier) -> None:
        if self.leftover.delete:
            await courier.bot.delete_message(self.chat, self.leftover.message)
        else:
            await courier.bot.edit_message_reply_markup(self.chat, self.leftover.message)

    def done(self, group: Group, now: float) -> None:
        outbox = group.outbox
        outbox.leftovers = [one for one in outbox.leftovers if one.message != self.leftover.message]

    def work_around(self, group: Group, kind: Failure, now: float) -> bool:
        if kind in (Failure.PASSING, Failure.SHUT_OUT):
            return False
        if kind is Failure.REJECTED and self.leftover.delete:
            for leftover in group.outbox.leftovers:  # too old to delete, but not to edit
                leftover.delete &= leftover.message != self.leftover.message
        else:
            self.done(group, now)
        return True
