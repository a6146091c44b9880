"""Tells one person in private of their place in a match, or of the seat that they waited for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.chat.courier.errand import MAX_FAILURES, PICTURE_FAILURES, Errand, Pending, Scene
from bot.chat.courier.pacer import Urgency
from bot.chat.courier.sender import Sender
from bot.chat.failures import QUICK_TRIES, Failure
from bot.chat.messages import markup
from bot.chat.messages.message import Message
from bot.chat.messages.plainer import Form, next_form
from bot.chat.messages.podium import own_place
from bot.chat.messages.private import back_to_group, seat_is_free
from bot.chat.outbox import Chat
from bot.chat.outbox.posts import Letter
from bot.engine import Transaction
from bot.views.language import words


def tidy(scene: Scene) -> None:
    scene.chat.letters = [
        one for one in scene.chat.letters if one.match or scene.club.seat(one.user)
    ]


def pending(scene: Scene) -> Iterator[Pending]:
    for one in scene.chat.letters:
        yield Pending(one.lane, one.user, Urgency.NEWS, partial(SendLetter, scene, one))


class SendLetter(Errand):
    def __init__(self, scene: Scene, letter: Letter) -> None:
        self.to, self.letter, self.groups = letter.user, replace(letter), scene.say
        self.say = words(letter.language or scene.club.language)
        self.title, self.link, self.suits = (
            scene.room.title,
            scene.chat.link,
            scene.club.rules.suits,
        )
        self.pictured = letter.picture and not scene.busy

    def render(self) -> Message:
        if self.letter.match is None:
            return seat_is_free(self.say, self.title, self.link)
        place = own_place(
            self.say, self.letter.match, self.title, self.suits, self.to, self.pictured
        )
        return replace(place, keyboard=back_to_group(self.say, self.link))

    async def run(self, sender: Sender) -> None:
        picture = self.render().picture
        photo = await sender.painter.draw(picture) if picture else None
        self.pictured = photo is not None
        await sender.send(self.to, self.render(), photo, plainness=self.letter.plainness)

    async def report(self, transaction: Transaction, chat: Chat, ended: float) -> None:
        letter = next((one for one in chat.letters if one.id == self.letter.id), None)
        if letter is None:
            return
        self.release(letter.lane, ended, failed=True)
        if form := next_form(Form(self.pictured, letter.plainness), self.failure):
            letter.picture, letter.plainness = form
            return
        letter.picture &= letter.lane.failures < PICTURE_FAILURES
        tries = MAX_FAILURES if letter.match else QUICK_TRIES
        if self.failure is Failure.PASSING and letter.lane.failures < tries:
            return
        chat.letters.remove(letter)
        if self.error and not letter.match and (seat := transaction.club.seat(self.to)):
            text = self.groups("seated", name=markup.mention(seat.user, seat.name))
            chat.call_to_seat(seat.user, text, ended, rings=True)
