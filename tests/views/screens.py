"""Random play at any kind of table, with every screen of every person drawn after each step."""

import re
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from bot.chat.messages import private
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.podium import podium_message
from bot.chat.messages.settlement import settlement_message
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import FriendsView, Venue
from bot.chat.outbox import attach, note
from bot.chat.outbox.cards import PrivateCard, Stages
from bot.chat.outbox.friends_link import own_ids
from bot.chat.outbox.readers import Reader
from bot.game.cards import Seed
from bot.game.ledger.accounts import is_person
from bot.game.moves import Action, Refused
from bot.game.steps.timing import next_tick
from bot.game.table import changes as x
from bot.game.table import commands as c
from bot.game.table.club import Kind
from bot.game.table.events import MatchOver, News, Settled
from bot.store.room import Room
from bot.views.language import Words
from bot.views.view_model import view_model
from bot.web import frames, moves
from bot.web.table_frame import TableFrames
from tests.game.random_play import Evening
from tests.game.told import ANNA, by

ONLOOKER = 99


class Keys(Words):
    """Words that are the names of their messages, so that any two screens can be compared."""

    def __init__(self):
        self.language = "en"

    def __call__(self, key, /, **arguments):
        return f"«{key}»" + "".join(str(arguments.get(one, "")) for one in ("name", "names"))


KEYS = Keys()


def keys_in(*texts):
    return set(re.findall("«(.+?)»", "\n".join(texts)))


def plain(command):
    """The same for every amount of a bet, and every length of a match."""
    if isinstance(command, c.SetRules):
        return tuple(command.choices.items())
    if isinstance(command, c.Play):
        return c.Play(command.action)
    return c.PlanMatch() if isinstance(command, c.PlanMatch) else command


class Shown(NamedTuple):
    commands: set
    """What its buttons ask."""
    says: set
    """The names of its messages."""


def of_messages(*messages):
    data = (key.get("callback_data") for one in messages for row in one.keyboard for key in row)
    commands = {plain(ButtonData.unpack(one).meaning) for one in data if one}
    return Shown(commands, keys_in(*(one.text for one in messages)))


class Watched(Evening):
    def __init__(self, kind, rules, seed):
        super().__init__(rules, 1 if kind is Kind.SOLO else 2 + seed % 4, seed, mishaps=0.3)
        club, self.kind = self.club, kind
        club.kind = kind
        if kind is Kind.FRIENDS:
            club.host, club.members = ANNA, {user: f"P{user}" for user in (*range(1, 17), ONLOOKER)}
        if kind is Kind.SOLO:
            self.table.apply(by(ANNA, c.AddComputer()))
        self.room = Room({Kind.SOLO: ANNA, Kind.GROUP: -1}.get(kind) or own_ids(ANNA)[0], club=club)
        self.events, self.last, self.cards = [], None, {}

    @property
    def now(self):
        return self.table.now

    @property
    def viewers(self):
        table = self.club.table
        return [*table.people[:3], *table.line[:1], *[ONLOOKER] * (not self.club.solo)]

    def step(self):
        table, luck = self.table, self.luck
        table.seed, table.events = Seed(luck.randbytes(32).hex()), []
        chance = luck.random()
        if chance < 0.15 and self.club.table:
            table.apply(*(x.Shown(self.club.version, user) for user in (None, *table.seated)))
            table.now = max(table.now, next_tick(self.club))
            table.apply(x.Tick())
        elif chance < 0.2:
            table.now += 21
        else:
            with suppress(Refused):
                table.apply(self._next_change())
        self.events = table.events
        self._follow_cards()

    def _next_change(self):
        change, hand = self.next_command(), self.club.hand
        if hand and self.luck.random() < 0.15:  # out of turn, more often than not
            change = by(self.luck.choice(hand.everyone).user, c.Play(Action.STAND))
        if self.club.solo and isinstance(change, x.Act) and is_person(change.actor.user):
            keeps = not isinstance(change.command, c.Kick | c.Ban)
            return by(ANNA, change.command if keeps else c.TakeBank())
        return change

    def _follow_cards(self):
        hand = self.club.hand
        for settled in (one for one in self.events if isinstance(one, Settled)):
            record = self.last = settled.record
            for one in record.everyone:
                if (card := self.cards.get(one.user)) and card.hand == record.hand:
                    card.ending = record.ending(one, settled.balances[one.user], settled.progress)
        for one in hand.everyone if hand and self.kind is Kind.GROUP else ():
            if one.user not in self.cards or self.cards[one.user].hand != hand.number:
                self.cards[one.user] = PrivateCard.of(hand)

    def screens(self, user):
        """By name. The chat's is all that it shows after the last step, with nothing folded."""
        screens = {"page": self.page(user)}
        if self.kind is not Kind.FRIENDS or self.club.seat(user) or user in self.club.table.line:
            screens[self.kind.value] = self.chat(user)
        if (card := self.cards.get(user)) and not self.stage(user).final:
            screens["card"] = self.card(user, card)
        return screens

    def page(self, user):
        frame = TableFrames(self.room, self.last, self.now).of(KEYS, c.Actor(user), False)
        tapped = (one.move for one in frame.buttons if one.move in frame.moves)
        sent = (frames.Move(id="1", move=one, version=0) for one in tapped)
        asked = (moves.command_of(one, self.kind) for one in sent)
        return Shown(set(map(plain, asked)), keys_in(frames.encoded(frame).decode()))

    def chat(self, user):
        viewer = None if self.kind is Kind.GROUP else user
        friends = FriendsView() if self.club.friends else None
        venue = Venue("bot", self.club.solo, viewer=viewer, friends=friends)
        model = view_model(KEYS, self.club, self.now, viewer)
        messages = [table_message(KEYS, model, venue)]
        for event in self.events:
            if isinstance(event, Settled):
                messages.append(settlement_message(KEYS, event, None, venue))
            elif isinstance(event, MatchOver):
                messages.append(podium_message(KEYS, event, "", "french", None, venue))
        shown = of_messages(*messages)
        return shown._replace(says=shown.says | self._announced(viewer))

    def _announced(self, viewer):
        room = replace(self.room, sections={})
        screen = attach(room).screen(viewer)
        screen.shows_table = True
        draft = SimpleNamespace(languages={})
        transaction = SimpleNamespace(room=room, club=self.club, now=self.now, draft=draft)
        for news in (one for one in self.events if isinstance(one, News)):
            note(transaction, news)
        return keys_in(*(post.heading + post.text for post in screen.queue))

    def stage(self, user):
        return Stages(self.club, self.now).of(self.cards[user], user, Reader())

    def card(self, user, card):
        model = view_model(KEYS, self.club, self.now, user)
        if card.ending is None:
            return of_messages(private.card_in_play(KEYS, "", model, -1))
        rules = self.club.rules
        return of_messages(
            private.card_ending(KEYS, "", card.hand, card.ending, rules, model, -1, None)
        )
