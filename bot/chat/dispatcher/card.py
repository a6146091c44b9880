"""A group player's private card as their screen's live message. It follows one hand to its end."""

from dataclasses import replace

from bot.chat.dispatcher.call import GROUP_GAP, SendContext
from bot.chat.dispatcher.live_message import Subject
from bot.chat.dispatcher.pacer import Urgency
from bot.chat.dispatcher.sender import HandPicture
from bot.chat.dispatcher.write import Write
from bot.chat.messages import private
from bot.chat.messages.live import with_button
from bot.chat.messages.message import Message
from bot.chat.outbox.cards import PAST, PrivateCard, Stage
from bot.chat.outbox.posts import Leftover, Live
from bot.chat.outbox.screen import Screen


class CardSubject(Subject):
    def __init__(self, context: SendContext, card: PrivateCard) -> None:
        self._context, self._card = context, card
        user = context.screen.id
        self.stage = context.snapshot.stages.of(card, user, context.chat.reader(user))
        self.version, self._at_rest = self.stage.digest, False

    def is_shown(self, live: Live) -> bool:
        return live.version == self.version

    def changes_at(self) -> float | None:
        return self.stage.until

    def urgency(self) -> Urgency:
        chat, screen = self._context.chat, self._context.screen
        if screen.live is None:
            return Urgency.FIRST_CARD
        if not (screen.repost or screen.id in chat.played_from or chat.own.cut_off):
            return Urgency.OPTIONAL
        asked = self.stage.outlook is None and screen.id in self._context.club.open_table.clocks
        return Urgency.TURN if asked else Urgency.NEWS

    def prepare(self, call: Write) -> None:
        message = prepare_card(call, self._context, self._card, self.stage)
        self._card.at_rest = False  # the call may add a button, and never be reported
        taps = any("callback_data" in key for row in message.keyboard for key in row)
        self._at_rest = self.stage.outlook is not None and not taps

    def adopt(self, screen: Screen, live: Live, now: float) -> bool:
        if screen.card and screen.card.hand == self._card.hand:
            screen.card.at_rest = self._at_rest
            return True
        for post in screen.posts("card"):  # the next hand has been dealt meanwhile
            if isinstance(post.news, PrivateCard) and post.news.hand == self._card.hand:
                if post.edit and post.edit.message != live.message:
                    screen.leave_over(Leftover(post.edit.message, True, now))
                post.edit, post.news.at_rest = live, self._at_rest
        return False


def prepare_card(call: Write, context: SendContext, card: PrivateCard, stage: Stage) -> Message:
    message = _message(context, card, stage)
    call.render = lambda pictures: message if pictures else replace(message, picture=None)
    call.pictures, call.in_place = card.pictures, stage.outlook == PAST.outlook
    call.patience = GROUP_GAP if call.earlier else 0
    return message


def _message(context: SendContext, card: PrivateCard, stage: Stage) -> Message:
    say, room, chat, user = context.say, context.room, context.chat, context.screen.id
    model = context.view() if room.club.table and not stage.final else None
    beginner = chat.reader(user).beginner
    if model and model.table.hand and model.table.hand.me and stage.outlook is None:
        cards = model.table.hand.me.cards
        message = private.card_in_play(say, room.title, model, room.id, beginner)
    elif card.ending:
        cards = card.ending.cards
        rules = replace(room.club.next_rules, suits=card.suits, matta=card.matta)
        coming = model or ("" if stage.outlook == PAST.outlook else say(f"outlook-{stage.outlook}"))
        message = private.card_ending(
            say, room.title, card.hand, card.ending, rules, coming, room.id, chat.link, beginner
        )
    else:
        return Message(private.card_heading(say, room.title, card.hand))
    message = with_button(message, context.opens_page() if model else None)
    return replace(message, picture=HandPicture(cards, card.suits, card.matta) if cards else None)
