"""Simulated friends with no group. Each knows only what their own private chat shows."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

from bot.store.writes import KEPT_HANDS
from bot.views.settings import code
from tests.faults.players import (
    MADE,
    NAMES,
    RESULT,
    VARIANTS,
    Sight,
    shuffle_code,
    toast,
)
from tests.faults.stage import until
from tests.friends import link_in
from tests.world import buttons, verbs

PROMPT = re.compile(r"^👉 .*⏱", re.MULTILINE)


class FriendsParty:
    """It keeps its evidence under the names that `Party` does, for the same checks to read."""

    def __init__(self, stage, luck, people=3, rules=None):
        self.stage, self.luck, self.clock, self.tg = stage, luck, stage.clock, stage.tg
        self.people = self.attentive = [self.tg.add_user(name) for name in NAMES[:people]]
        self.host, self.rules, self.chat = self.people[0], rules or {}, None
        self.stopping = self.closed = self._ready = False
        self.tables = defaultdict(set)
        """Shuffle code → anybody's sights."""
        self.sights = defaultdict(set)
        """(shuffle code, user) → sights."""
        self.results = defaultdict(set)
        """(hand, user) → texts."""
        self.moves = defaultdict(list)
        """(shuffle code, user) → taps."""
        self.settled, self.edited_in_play = set(), set()
        self._chats = {person.private for person in self.people}
        self.tg.listeners.append(self._see)
        stage.spawn(self._host())
        for person in self.people:
            stage.spawn(self._play(person))

    @classmethod
    def at_random(cls, stage, luck, seats):
        return cls(stage, luck, seats, luck.choice(list(VARIANTS.values())))

    async def plays(self, hands=1):
        wanted = len(self.settled) + hands
        await until(lambda: len(self.settled) >= wanted)

    def _see(self, event, message):
        if event not in ("sent", "edited") or message.chat not in self._chats:
            return
        text, user = message.text, message.chat.id
        if event == "edited":
            self.edited_in_play.add((user, message.id))
        if shuffle := shuffle_code(message):
            self.tables[shuffle].add(Sight.of(message))
            self.sights[shuffle, user].add(Sight.of(message))
        elif re.search(RESULT, text) and (hand := re.search(r"🃏 Hand (\d+)", text)):
            self.results[int(hand[1]), user].add(text)
            self.settled.add(int(hand[1]))
        self.closed |= "The table is closed" in text

    def screens(self, person):
        """Their messages with a button that plays at this table, the newest first."""
        own = (one for one in reversed(person.private.messages) if "& Co" in one.text)
        return [one for one in own if {"leave", "join", "howto"} & set(verbs(one))]

    async def _say(self, person, command, condition):
        while not condition():
            self.tg.say(person.private, person, command)
            with suppress(TimeoutError):
                async with self.clock.timeout(30):
                    while not condition():
                        await self.clock.sleep(1)

    async def _host(self):
        host = self.host
        await self._say(host, "/invite", lambda: link_in(host))
        link = link_in(host)
        self.chat = SimpleNamespace(id=-int(link[1:].partition("_")[0]))
        for guest in self.people:
            await self._say(guest, f"/start {link}", partial(self.screens, guest))
        for rule, choice in self.rules.items():
            data = f"set:{rule}:{code(choice)}:{self.chat.id}"
            await self._say(host, "/settings", self._menu)
            while await toast(self.clock, self.tg.tap(self._menu(), host, data)) != "Saved.":
                await self.clock.sleep(1)
        self._ready = True
        while not (self.stopping and self.settled) and len(self.settled) < KEPT_HANDS - 5:
            await self.clock.sleep(1)
        await self._say(host, "/stop", lambda: self.closed)

    def _menu(self):
        return next((one for one in self.host.private.messages if "menu" in verbs(one)), None)

    async def _play(self, person):
        done = None
        while not self.closed:
            await self.clock.sleep(self.luck.uniform(0.5, 2))
            for screen in self.screens(person)[: self._ready]:
                # A turn's own line changes with each move, and its clock with anybody's.
                asked = (
                    shuffle_code(screen),
                    re.findall(rf"(?m)^\S+ {person.name}\b.*  .*", screen.text),
                )
                if not PROMPT.search(screen.text):
                    await self._between_turns(person, screen)
                elif asked != done and await self._move(person, screen):
                    done = asked

    async def _between_turns(self, person, screen):
        wanted = [data for data in buttons(screen) if data.startswith(("join", "refill", "deal"))]
        for data in wanted[: "in a moment" not in screen.text]:
            await toast(self.clock, self.tg.tap(screen, person, data))

    async def _move(self, person, screen):
        offered = defaultdict(list)
        for data in buttons(screen):
            offered[data.split(":")[0]].append(data)
        earlier = self.moves[shuffle_code(screen), person.id]
        if offered["bet"]:
            # Never the minimum, which is what a time-out bets.
            choices = offered["bet"][-1:] if earlier else offered["bet"][1:] or offered["bet"]
        else:
            choices = 2 * offered["hit"] + 3 * offered["stand"] + offered["cover"]
        data = self.luck.choice(choices)
        taps = [self.tg.tap(screen, person, data) for _ in range(1 + (self.luck.random() < 0.05))]
        earlier += taps
        return any(map(MADE.match, await asyncio.gather(*(toast(self.clock, t) for t in taps))))
