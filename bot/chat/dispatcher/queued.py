"""Sends what a screen is owed besides its live message: results, answers, menus and calls."""

from dataclasses import replace
from functools import partial

from bot.chat.dispatcher.call import SendContext
from bot.chat.dispatcher.card import prepare_card
from bot.chat.dispatcher.invitations import ROUND_SECONDS, note_invitation
from bot.chat.dispatcher.layout import Layout
from bot.chat.dispatcher.live_message import note_caught_up
from bot.chat.dispatcher.write import Write
from bot.chat.failures import NO_MORE_EDITS, Failure
from bot.chat.messages import friends, private
from bot.chat.messages.help import how_to_play
from bot.chat.messages.markup import fits
from bot.chat.messages.message import MAX_TEXT, Message
from bot.chat.messages.podium import own_place
from bot.chat.outbox import Chat
from bot.chat.outbox.cards import PAST, PrivateCard
from bot.chat.outbox.posts import MERGED, Leftover, Live, Post, Result
from bot.chat.outbox.screen import Screen
from bot.engine import Transaction
from bot.game.table.events import Closed, MatchOver, Settled
from bot.views.text import lines, paragraphs

MAX_MENUS = 20
"""An older menu is anybody's."""
PERISH_SECONDS = 120
ROOM_FOR_A_TITLE = 60


class SendQueued(Write):
    """The first of some posts, with all the others that fit into the same message."""

    def __init__(self, context: SendContext, posts: list[Post]) -> None:
        super().__init__(context)
        self._posts, message = _merged(posts)
        first = self._first = self._posts[0]
        self.thread, self.quote, self.earlier = first.thread, first.quote, first.edit
        self.rings = any(post.rings for post in self._posts)
        self.render = lambda pictures: message
        self._live: Live | None = None
        """What a result becomes, if it takes the table's place."""
        self._behind_since = context.screen.behind_since
        self._round_ends = context.chat.invited + ROUND_SECONDS
        self._covers_table = context.screen.viewer and context.table and context.table.hand
        if isinstance(first.news, PrivateCard):
            prepare_card(self, context, first.news, PAST)
        elif first.news:
            self._prepare_result(context, first.news)
        else:
            self._prepare_other(context, message)

    def _prepare_result(self, context: SendContext, news: Result) -> None:
        club, table, screen = context.club, context.table, context.screen
        rules = news.record.rules if isinstance(news, Settled) else club.rules
        self.pictures, self.quote = rules.pictures and context.draws, screen.quote
        if isinstance(news, MatchOver) and screen.viewer and not (self.own or club.friends):
            place = partial(own_place, self.say, news, context.room.title, rules.suits, screen.id)
            back = private.back_to_group(self.say, context.chat.link)
            self.render = lambda pictures: replace(place(pictures), keyboard=back)
            self._takes_over = False
            return
        of_table = table and not isinstance(news, Closed) and table.opened < news.version
        # Only the newest gets the buttons of a table that waits for its next hand.
        if of_table and not screen.posts("result")[1:] and (context.link_only or not club.hand):
            self._live = Live(0, club.version, link_only=context.link_only)
            self._live.kind = "podium" if isinstance(news, MatchOver) else "settlement"
        self.render = Layout(context).result(context, news, live=self._live is not None)
        self._takes_over = True

    def _prepare_other(self, context: SendContext, text: Message) -> None:
        say, kind, rules = self.say, self._first.kind, context.club.rules_in_play
        if kind == "guide":  # its text stands in for the picture
            guide = how_to_play(say, rules, context.bot.username)
            self.render = lambda pictures: guide if pictures else text
            self.pictures = rules.pictures
        elif kind == "link":
            pictured = replace(text, picture=friends.picture(say, rules.suits))
            self.render = lambda pictures: pictured if pictures else text
            self.pictures = rules.pictures
        elif kind in ("seat", "invitation"):
            worded = private.seat_is_free if kind == "seat" else private.invitation
            call = worded(say, context.room.title, context.chat.link)
            self.render = lambda pictures: call

    def report_by(self, ended: float, latest: bool) -> float | None:
        if self._first.kind == "invitation":  # a round's reports share the next round's commit
            return max(ended, self._round_ends)
        return super().report_by(ended, latest)

    def done(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> None:
        first, message = self._first, self.shown.message
        waiting = self._is_waiting(screen)
        screen.drop(self._posts)
        if first.kind == "result":
            self._take_tables_place(screen, now)
        elif first.kind == "invitation":
            note_invitation(transaction, self.to, None, waiting)
        elif first.kind == "broadcast":
            chat.last_broadcast = first.subject
        if first.menu and (waiting or message in screen.menus):
            screen.menus = dict([*(screen.menus | {message: first.menu}).items()][-MAX_MENUS:])
        elif first.edit:
            screen.menus.pop(message, None)
        if self.posted and any(post.perishes for post in self._posts):
            screen.leave_over(Leftover(message, first.kind == "question", now + PERISH_SECONDS))
        # A question stays at the bottom, where it is seen.
        if self.posted and self._covers_table and first.kind not in ("result", "question"):
            screen.post_again(now)

    def _is_waiting(self, screen: Screen) -> bool:
        """Whether its post is still queued. If not, its owner was erased meanwhile."""
        return any(post.id == self._first.id for post in screen.queue)

    def _take_tables_place(self, screen: Screen, now: float) -> None:
        note_caught_up(screen, self._behind_since, now)
        # After an upgrade, the id of a message in the old chat would be another's in the new.
        if not self._takes_over or screen.id != self.to:
            return
        shown = self.shown
        live = self._live and replace(
            self._live, message=shown.message, picture=shown.picture, posted=now
        )
        screen.go_live(live, now)
        if self.thread == screen.thread:
            screen.anchor = shown.message
        # The game may have moved to another topic meanwhile, or a friend have left it.
        if self.thread != screen.thread or not screen.shows_table:
            screen.retire(now)

    def give_up(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> bool:
        if self.failure is Failure.TRANSIENT:
            return False
        if self._first.kind == "invitation":
            note_invitation(transaction, self.to, self.error, self._is_waiting(screen))
        elif self._first.kind == "seat" or self.failure not in self._hopeless:
            return False
        screen.drop(self._posts)
        if self.earlier:
            screen.menus.pop(self.earlier.message, None)
        return True

    @property
    def _hopeless(self) -> tuple[Failure, ...]:
        """A result waits for its topic. One that is rejected would hold up every later message."""
        if self._first.kind == "result":
            return (Failure.REJECTED,)
        return *NO_MORE_EDITS, Failure.TOPIC_GONE


def _merged(posts: list[Post]) -> tuple[list[Post], Message]:
    first, *others = posts
    merged, heading = [first], first.heading
    message = Message(lines(heading, first.text), first.keyboard)
    for other in others if first.kind in MERGED else ():
        text = paragraphs(message.text, lines(other.heading, other.text))
        if heading and other.heading == heading:
            text = lines(message.text, other.text)
        keyboard = message.keyboard or other.keyboard
        apart = other.kind not in MERGED or (other.keyboard and other.keyboard != keyboard)
        there = (other.thread, other.quote) == (first.thread, first.quote)
        if there and not apart and fits(text, MAX_TEXT - ROOM_FOR_A_TITLE):
            merged.append(other)
            message, heading = Message(text, keyboard), other.heading
    return merged, message
