"""The table as a screen's live message, and when it has to come back to the bottom of the chat."""

from bot.chat.dispatcher.call import SendContext
from bot.chat.dispatcher.layout import Layout
from bot.chat.dispatcher.live_message import Subject
from bot.chat.dispatcher.pacer import Urgency
from bot.chat.dispatcher.write import Write
from bot.chat.outbox.posts import Live
from bot.chat.outbox.screen import Screen
from bot.game.ledger.accounts import is_person
from bot.game.table.offers import anybody_deals_at

BURIED_SECONDS = 15
"""In privacy mode the bot hears no chatter, so a table this old may be buried under it."""
REPOSTS_A_TURN = 4
UNDEALT_SECONDS = 30
"""The same for a lobby or a settlement, whose Deal is waited for. Each later wait is longer."""
LOBBY_SECONDS = 120
"""A lobby that has been left alone for longer does not come back again."""
RING_SECONDS = 10 * 60
"""A new table rings for the whole group at most this often."""


class TableSubject(Subject):
    def __init__(self, context: SendContext) -> None:
        self._context, self._table = context, context.club.open_table
        self.version, self.link_only = context.club.version, context.link_only
        self._in_hand = self._table.hand is not None and context.screen.shows(self._table.began)

    def is_shown(self, live: Live) -> bool:
        return live.link_only if self.link_only else self._context.screen.shows(self.version)

    def repost_at(self, live: Live) -> float | None:
        context, table = self._context, self._table
        new_hand = table.hand is not None and live.version < table.began
        buried = not self.link_only and (new_hand or live.link_only)
        if (buried or live.kind != "table") and not self.is_shown(live):
            return 0
        if self.link_only:
            return None
        if context.club.friends:
            return self._deal_is_anybodys(live)
        if context.screen.viewer or context.throttled or context.chat.dismissed:
            return None
        return min(self._buried_at(live), default=None)

    def _buried_at(self, live: Live) -> list[float]:
        table, times = self._table, []
        quiet = live.posted - table.active_at
        if not (table.hand or table.series() or live.kind == "podium") and quiet < LOBBY_SECONDS:
            times.append(max(live.posted, table.active_at) + max(UNDEALT_SECONDS, 2 * quiet))
        for user in filter(is_person, table.clocks.keys() - self._context.room.on_page.keys()):
            clock = table.clocks[user]
            again = clock.seconds / REPOSTS_A_TURN if live.posted >= clock.since else 0
            times.append(live.posted + max(BURIED_SECONDS, again))
        return times

    def _deal_is_anybodys(self, live: Live) -> float | None:
        """When a friend who is not the dealer gets Deal."""
        when = anybody_deals_at(self._context.club, self._context.screen.viewer)
        return when if when and live.kind != "podium" and live.posted < when else None

    def urgency(self) -> Urgency:
        context, table = self._context, self._table
        screen, chat = context.screen, context.chat
        if screen.live is None or not table.hand or self.link_only:
            return Urgency.NEWS
        watching = {screen.id}
        if not screen.viewer:
            on_cards = chat.reached_by_card(context.club).intersection(chat.played_from)
            watching = set(table.people) - on_cards - context.room.on_page.keys()
        if any(
            user in watching and not screen.shows(c.version) for user, c in table.clocks.items()
        ):
            return Urgency.TURN
        unannounced = watching and not screen.shows(table.began)
        return Urgency.NEWS if unannounced or screen.repost else Urgency.OPTIONAL

    def prepare(self, call: Write) -> None:
        context, table, screen = self._context, self._table, self._context.screen
        rules = table.hand.rules if table.hand else context.club.rules
        call.render, call.pictures = (
            Layout(context).table(context),
            rules.pictures and context.draws,
        )
        call.patience = call.gap if call.earlier and not screen.viewer else 0
        # Most of a group is not playing. It hears of a new table, and the players of their turns.
        opening = not (table.hands or screen.live) and context.now - screen.rang > RING_SECONDS
        rings = screen.rings or screen.viewer in table.overdue() if screen.viewer else opening
        call.rings = rings and not self.link_only

    def adopt(self, screen: Screen, live: Live, now: float) -> bool:
        if self._in_hand and screen.live and screen.live.message != live.message:
            screen.replaced = now
        return True
