"""Gives the messages of a table what they need to know of the screen that shows them."""

from dataclasses import replace

from bot.chat.dispatcher.call import SendContext
from bot.chat.dispatcher.write import Render
from bot.chat.messages import friends, links
from bot.chat.messages.closing import closing_message
from bot.chat.messages.live import join_only, with_button
from bot.chat.messages.message import Message
from bot.chat.messages.podium import podium_message
from bot.chat.messages.settlement import settlement_message
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import FriendsView, Venue
from bot.chat.outbox.posts import Result
from bot.game.table.events import Closed, MatchOver, Settled
from bot.views.results import slip_in


class Layout:
    def __init__(self, context: SendContext) -> None:
        chat, club, screen = context.chat, context.club, context.screen
        self._say, self._link_only, self._version = context.say, context.link_only, club.version
        readers = [screen.id] if screen.viewer or not club.table else club.table.people
        self._venue = Venue(
            context.bot.username,
            club.solo,
            viewer=screen.viewer,
            beginner=any(chat.reader(user).beginner for user in readers),
            friends=_friends_view(context),
            opens_page=context.opens_page(),
        )

    def table(self, context: SendContext) -> Render:
        say, model = self._say, None if self._link_only else context.view()

        def render(pictures: bool) -> Message:
            if model is None:
                return self._live(Message(say("live-own" if self._venue.viewer else "live-all")))
            return table_message(say, model, replace(self._venue, pictures=pictures))

        return render

    def result(self, context: SendContext, news: Result, live: bool) -> Render:
        """A `live` one also has the buttons of the table, which waits for its next hand."""
        say, club, title = self._say, context.club, context.room.title
        model = context.view() if live and not self._link_only else None
        rules, coaching, dismissed = club.rules, club.evening.coaching, context.chat.dismissed
        slip = slip_in(club, news.record) if isinstance(news, Settled) else None

        def told(venue: Venue) -> Message:
            match news:
                case Settled():
                    return settlement_message(say, news, model, venue, slip)
                case MatchOver():
                    return podium_message(say, news, title, rules.suits, model, venue)
                case Closed() if dismissed:
                    return Message(say("dismissed"))
                case Closed():
                    return closing_message(say, news, title, rules, venue, coaching)

        def render(pictures: bool) -> Message:
            message = told(replace(self._venue, pictures=pictures))
            return self._live(message) if live else message

        return render

    def _live(self, message: Message) -> Message:
        if self._link_only:
            message = join_only(self._say, message, self._version, private=bool(self._venue.viewer))
        return with_button(message, self._venue.opens_page)


def _friends_view(context: SendContext) -> FriendsView | None:
    friends_link, club = context.chat.friends_link, context.club
    if friends_link is None:
        return None
    url = links.to_friends(context.bot.username, context.room.id, friends_link.secret)
    share = friends.share(context.say, url) if context.screen.viewer == club.host else None
    return FriendsView(share, len(club.members) > 1, bool(friends_link.absent(club)))
