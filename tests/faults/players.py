"""Simulated people. They know only what their chats and their toasts show."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress

from bot.game.rules import CHOICES, MAX_SEATS
from bot.store.writes import KEPT_HANDS
from bot.views.settings import code
from tests.faults.stage import until
from tests.world import buttons, data_of, verbs

NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elsa", "Fabio"),
    *("Gina", "Ivo", "Lucia", "Marco", "Nora", "Olga"),
)
TOAST_SECONDS = 9
"""Then they tap again, in time for the shortest turn."""
MADE = re.compile(r"You bet |You stand |.*\. Total: ")
"""How the toast for a move begins, unless the move was refused."""


def hand_of(text):
    found = re.match(r"🃏 Hand (\d+)", text)
    return int(found[1]) if found else None


class Party:
    """A group that plays hand after hand, and remembers all that it was shown."""

    def __init__(self, stage, luck, people=3, absent=0, computers=0, rules=None, strangers=0):
        self.stage, self.luck, self.clock, self.tg = stage, luck, stage.clock, stage.tg
        self.people = [
            self.tg.add_user(name, started=not 0 < seat <= strangers)
            for seat, name in enumerate(NAMES[:people])
        ]
        self.host, self.attentive = self.people[0], self.people[: people - absent]
        self.chat = self.tg.add_group("Family", self.people, admins=[self.host])
        self.computers = computers
        self.rules = {"pictures": False} if rules is None else rules
        self.table = self.menu = None
        self.stopping = self.closed = False
        self.shown = defaultdict(lambda: defaultdict(set))
        """Chat → hand → texts."""
        self.moves = defaultdict(list)
        """(hand, user) → taps."""
        self.settled = {}
        """Hand → when its result came."""
        self.dealt = {}
        self._chats = {self.chat, *(person.private for person in self.people)}
        self.changed = asyncio.Event()
        self.tg.listeners.append(self._see)
        stage.spawn(self._host())
        for person in self.people:
            stage.spawn(self._play(person))

    @classmethod
    def at_random(cls, stage, luck, seats):
        computers = luck.choice([0, 0, 1, 2]) if seats > 2 else luck.choice([0, 1])
        people = max(seats - computers, 1)
        absent = int(people > 2 and luck.random() < 0.3)
        rules = {rule: luck.choice(CHOICES[rule]) for rule in CHOICES if luck.random() < 0.5}
        rules |= {"computers": True, "pictures": luck.random() < 0.15}
        if absent:
            rules["seconds"] = 20
        return cls(stage, luck, people, absent, seats - people, rules, int(luck.random() < 0.3))

    async def plays(self, hands=1):
        """Wait for so many more results."""
        wanted = len(self.settled) + hands
        await until(lambda: len(self.settled) >= wanted)

    async def is_in_mid_hand(self):
        await until(lambda: self.table and "hit" in verbs(self.table))

    def _see(self, event, message):
        if event not in ("sent", "edited") or message.chat not in self._chats:
            return
        text, hand = message.text, hand_of(message.text)
        self.shown[message.chat.id][hand].add(text)
        if message.chat is not self.chat:
            return
        if hand:
            self.dealt.setdefault(hand, self.clock.now())
            if " → " in text:
                self.settled.setdefault(hand, self.clock.now())
        self.closed |= "The table is closed" in text
        if "menu" in verbs(message):
            self.menu = message
        elif "join" in verbs(message):
            self.table = message
        self.changed.set()
        self.changed = asyncio.Event()

    async def _wait(self, condition, seconds):
        with suppress(TimeoutError):
            async with self.clock.timeout(seconds):
                while not condition():
                    await self.changed.wait()

    async def _say(self, command, condition):
        while not condition():
            self.tg.say(self.chat, self.host, f"{command}@{self.tg.bot.username}")
            await self._wait(condition, 30)

    async def _toast(self, tap):
        with suppress(TimeoutError):
            async with self.clock.timeout(TOAST_SECONDS):
                return (await tap.answered()).text
        return ""

    async def _tap(self, person, verb):
        if verb not in verbs(self.table):
            return ""
        data = data_of(self.table, "computer:add" if verb == "computer" else verb)
        return await self._toast(self.tg.tap(self.table, person, data))

    async def _host(self):
        await self._say("/newgame", lambda: self.table)
        for rule, choice in self.rules.items():
            if choice != CHOICES[rule][0]:
                await self._say("/settings", lambda: self.menu)
                data = f"set:{rule}:{code(choice)}"
                while not await self._toast(self.tg.tap(self.menu, self.host, data)):
                    pass
        await self._wait(lambda: all(p.name in self.table.text for p in self.people), 600)
        for _ in range(min(self.computers, MAX_SEATS - len(self.people))):
            await self._tap(self.host, "computer")
        # Older records are dropped, and the checks need them all.
        while not (self.stopping and self.settled) and len(self.settled) < KEPT_HANDS - 5:
            if "deal" in verbs(self.table):
                await self._deal()
            await self.clock.sleep(1)
        await self._say("/stop", lambda: self.closed)

    async def _deal(self):
        if "refill" in verbs(self.table):
            await asyncio.gather(*(self._tap(person, "refill") for person in self.people))
        dealers = [p for p in self.attentive if f"{p.name} deals" in self.table.text]
        await self._tap((dealers or [self.host])[0], "deal")
        await self._wait(lambda: "deal" not in verbs(self.table), 5)

    async def _play(self, person):
        done = None
        while not self.closed:
            if self.table and (
                person.name not in self.table.text or "takes two" in self.table.text
            ):
                await self._tap(person, "join")
                await self.clock.sleep(4)
            elif self._asked(person) in (None, done):
                await self.changed.wait()
            else:
                await self.clock.sleep(self.luck.uniform(0.2, 2))
                if (asked := self._asked(person)) and await self._move(person, asked):
                    done = asked

    def _asked(self, person):
        """The hand and the person's own line, if the table waits for them."""
        if person not in self.attentive or not self.table or "peek" not in verbs(self.table):
            return None
        name, text = person.name, self.table.text
        banking = f"{name} plays for the bank" in text or f"⏰ {name}: hit" in text
        line = re.search(rf"^[⏳👉{'🏦' * banking}] {name} · .*", text, re.MULTILINE)
        return (hand_of(text), line[0]) if line else None

    async def _move(self, person, asked):
        offered = defaultdict(list)
        for data in buttons(self.table):
            offered[data.split(":")[0]].append(data)
        if offered["bet"]:
            # Never the minimum, which is what a time-out bets.
            choices = (offered["bet"][1:] or offered["bet"]) + offered["burn"]
        else:
            choices = 2 * offered["hit"] + 3 * offered["stand"] + offered["cover"]
        earlier = self.moves[asked[0], person.id]
        data = self.luck.choice(choices)
        if earlier and offered["bet"]:
            data = offered["bet"][-1]  # no second guess: the maximum is always allowed
        elif earlier and earlier[-1].answer and not MADE.match(earlier[-1].answer.text):
            data = offered["stand"][0]
        copies = 2 if self.luck.random() < 0.05 else 1
        taps = [self.tg.tap(self.table, person, data) for _ in range(copies)]
        earlier += taps
        return any(map(MADE.match, await asyncio.gather(*map(self._toast, taps))))
