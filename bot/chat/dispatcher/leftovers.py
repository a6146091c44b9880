"""Clears away the messages that are no longer live."""

from bot.chat.dispatcher.call import GROUP_GAP, SendContext
from bot.chat.dispatcher.sender import Sender
from bot.chat.dispatcher.write import ScreenCall
from bot.chat.failures import Failure
from bot.chat.outbox import Chat
from bot.chat.outbox.screen import Screen
from bot.engine import Transaction


class RemoveLeftovers(ScreenCall):
    """Deletes all that is due in one call, or takes the buttons off one message."""

    def __init__(self, context: SendContext) -> None:
        super().__init__(context)
        screen = context.screen
        first = min(screen.leftovers, key=lambda leftover: leftover.due)
        self._delete = first.delete
        self.patience = self.gap if screen.shows_table else GROUP_GAP
        due = (one for one in screen.leftovers if one.delete and one.due <= context.now)
        self._messages = [one.message for one in (due if first.delete else [first])]

    async def run(self, sender: Sender) -> None:
        if self._delete:
            await sender.delete(self.to, self._messages)
        else:
            await sender.remove_buttons(self.to, *self._messages)

    def done(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> None:
        screen.leftovers = [one for one in screen.leftovers if one.message not in self._messages]

    def give_up(self, transaction: Transaction, chat: Chat, screen: Screen, now: float) -> bool:
        if self.failure in (Failure.TRANSIENT, Failure.MUTED, Failure.UNREACHABLE):
            return False
        if self.failure is Failure.REJECTED and self._delete:
            for leftover in screen.leftovers:  # too old to delete, but not to edit
                leftover.delete &= leftover.message not in self._messages
        else:
            self.done(transaction, chat, screen, now)
        return True
