"""Simulated people. They know only what their chats and their toasts show."""

import asyncio
import json
import re
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from bot.chat.outbox.taps import REPEAT_SECONDS
from bot.game.rules import CHOICES, MAX_SEATS, Rules
from bot.store.writes import KEPT_HANDS
from bot.views.cards import values
from bot.views.settings import code
from tests.faults.launcher import LABEL
from tests.faults.stage import until
from tests.world import buttons, data_of, verbs

NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elsa", "Fabio"),
    *("Gina", "Ivo", "Lucia", "Marco", "Nora", "Olga"),
)
TOAST_SECONDS = 9
"""Then they tap again, in time for the shortest turn."""
MADE = re.compile(r"You bet |Your bet: |You stand |(✋ )?You will stand |.*\. Total: ")
"""How the toast for a move begins, unless the move was refused."""
SEATED = re.compile(r"You (already )?have a seat|You are (back|dealt in again)")
RESULT = r"You win [\d,]+|You lose [\d,]+|You neither win"
RESULT_LINE = re.compile(r"^\S+ .+ \S+ → [\d,]+  .*", re.MULTILINE)
PODIUM = re.compile(r"^🏆 .* (wins|share) |The match ends early", re.MULTILINE)
VARIANTS = {
    "blind bets": {"betting": "blind"},
    "raising": {"betting": "raise"},
    "the pot": {"bank": "pot"},
    "any reale": {"reale_is": "any"},
    "a whole matta": {"matta": "whole"},
    "pictures": {"pictures": True},
}
"""The tables of a run take one each in turn, so that even a short run has them all."""


class Sight(NamedTuple):
    """A message as it once stood."""

    text: str
    picture: bytes | None
    """What its picture was drawn from, as JSON."""

    @classmethod
    def of(cls, message):
        sight = cls(message.text, message.photo and message.photo.partition(LABEL)[2])
        if sight.picture and shuffle_code(message) and "\n🏦 " not in sight.text:
            # A crowded table's caption leaves the seats to the picture.
            return cls("\n".join([sight.text, *map(_in_words, sight.drawn)]), sight.picture)
        return sight

    @property
    def drawn(self):
        return None if self.picture is None else json.loads(self.picture)


def _in_words(place):
    over = place["stood"] or place["score"]
    mark = "🏦" if place["bank"] else "👉" if place["turn"] else "✋" if over else "🔹"
    name, stake = (
        place["name"].removesuffix(" (bot)"),
        place["amount"] and f" bets {place['amount']}",
    )
    cards = values(place["cards"], Rules(matta=place["matta"]))
    return f"{mark} {name}{stake}  {cards}  {place['note']}"


def shuffle_code(message):
    """It tells a table's hand, which has no number in a match."""
    found = re.search(r"🔒 Shuffle code: (\S+)", message.text)
    return found and found[1]


def named(pattern, text):
    return {name for names in re.findall(pattern, text) for name in names.split(", ")}


def seat_line(name, text, marks=r"\S+"):
    pattern = rf"^(?:{marks}) {name}(?: bets \S+| −\S+)?  \(?(?P<cards>[^\s)]+)(?P<sum> = \S+)?.*"
    return re.search(pattern, text, re.MULTILINE)


async def toast(clock, tap):
    try:
        async with clock.timeout(TOAST_SECONDS):
            answer = await tap.answered()
    except TimeoutError:
        return ""
    await clock.sleep(REPEAT_SECONDS)  # or the next tap would pass for a double
    return answer.text


class Party:
    """A group that plays hand after hand, and remembers all that it was shown."""

    def __init__(
        self, stage, luck, people=3, absent=0, computers=0, rules=None, strangers=0, match=False
    ):
        self.stage, self.luck, self.clock, self.tg = stage, luck, stage.clock, stage.tg
        self.people = [
            self.tg.add_user(name, started=not 0 < seat <= strangers)
            for seat, name in enumerate(NAMES[:people])
        ]
        self.host, self.attentive = self.people[0], self.people[: people - absent]
        self.onlooker = self.tg.add_user("Zeno")
        """An admin who does not play, and so can stop a match before its end."""
        admins = [self.host, self.onlooker]
        self.chat = self.tg.add_group("Family", [*self.people, self.onlooker], admins=admins)
        self.computers, self.match = computers, match
        self.rules = {"pictures": False} if rules is None else rules
        self.table = self._sight = self.menu = None
        self.stopping = self.closed = False
        self.double_taps = 0.05
        self.said = set()
        """Every text that the group saw."""
        self.tables = defaultdict(set)
        """Shuffle code → sights."""
        self.cards = defaultdict(set)
        """(hand, user) → sights."""
        self.first_cards = []
        """The texts that private cards first arrived with."""
        self.card_messages = defaultdict(list)
        """(hand, user) → the messages, as they stand."""
        self.edited_in_play = set()
        """(user, message) for each card that the bot has shown to know of."""
        self.results = defaultdict(set)
        """Hand → texts."""
        self.podiums = defaultdict(set)
        """Match → texts."""
        self.moves = defaultdict(list)
        """(shuffle code, user) → taps."""
        self.dealt = {}
        """Shuffle code → when its table came."""
        self.present = {}
        """(shuffle code, name) → when a table first came that did not play for them."""
        self.settled = {}
        """Hand → when its result came."""
        self._seated = set()
        self._last_result = self._last_podium = None
        self._chats = {self.chat, *(person.private for person in self.people)}
        self.changed = asyncio.Event()
        self.tg.listeners.append(self._see)
        stage.spawn(self._host())
        for person in self.people:
            stage.spawn(self._play(person))

    @classmethod
    def at_random(cls, stage, luck, seats, number):
        computers = luck.choice([0, 0, 1, 2]) if seats > 2 else luck.choice([0, 1])
        people = max(seats - computers, 1)
        absent = int(people > 2 and luck.random() < 0.3)
        rules = {rule: luck.choice(CHOICES[rule]) for rule in CHOICES if luck.random() < 0.5}
        rules |= {"computers": True, "pictures": luck.random() < 0.1}
        rules |= list(VARIANTS.values())[number % len(VARIANTS)]
        if absent:
            rules["seconds"] = 20
        strangers, match = int(luck.random() < 0.3), number % 5 in (0, 3)
        return cls(stage, luck, people, absent, seats - people, rules, strangers, match)

    @property
    def variants(self):
        return [name for name, rules in VARIANTS.items() if rules.items() <= self.rules.items()]

    async def plays(self, hands=1):
        """Wait for so many more results."""
        wanted = len(self.settled) + hands
        await until(lambda: len(self.settled) >= wanted)

    async def is_in_mid_hand(self):
        await until(lambda: self.table and "hit" in verbs(self.table))

    def _see(self, event, message):
        if event not in ("sent", "edited", "deleted") or message.chat not in self._chats:
            return
        if message.chat is not self.chat:
            self._see_card(event, message)
        elif event != "deleted":
            self._see_group(event, message)

    def _see_card(self, event, message):
        hand = re.match(r"🃏 Hand (\d+)", message.text)
        key = hand and int(hand[1]), message.chat.id
        if event == "deleted":
            return
        if event == "sent":
            self.card_messages[key].append(message)
        elif not re.search(RESULT, message.text):
            self.edited_in_play.add((message.chat.id, message.id))
        self.first_cards += [message.text] * (not self.cards[key])
        self.cards[key].add(Sight.of(message))

    def _see_group(self, event, message):
        text, now = message.text, self.clock.now()
        away = named(r"The table plays for (.*)\.", text)
        self.said.add(text)
        if shuffle := shuffle_code(message):
            self.tables[shuffle].add(Sight.of(message))
            self.dealt.setdefault(shuffle, now)
            for name in {person.name for person in self.people} - away:
                self.present.setdefault((shuffle, name), now)
        elif event == "sent" and RESULT_LINE.search(text):
            hand = self._hand_of(text)
            self.results[hand].add(text)
            self.settled.setdefault(hand, now)
        elif event == "sent" and PODIUM.search(text):
            self.podiums[self._match_of(message)].add(text)
        # The absent come back between hands, only to keep the table waiting again.
        self._seated -= away & {person.name for person in self.attentive}
        self._seated -= named(r"(.*): you sit out until", text)
        self._seated -= named(r"(?m)^\S+ (\w+) · .* · away$", text)
        self._seated -= named(r"💤 (.*) (?:was|were) not playing", text)
        self.closed |= "The table is closed" in text
        if "menu" in verbs(message):
            self.menu = message
        elif shuffle or "join" in verbs(message):
            self.table, self._sight = message, Sight.of(message)
        self.changed.set()
        self.changed = asyncio.Event()

    def _hand_of(self, settlement):
        """In a match it has no number. It is then the next, unless it repeats the last."""
        lines = [found[0] for found in RESULT_LINE.finditer(settlement)]
        repeated, self._last_result = lines == self._last_result, lines
        if title := re.search(r"🃏 Hand (\d+)", settlement):
            return int(title[1])
        return max(self.results, default=0) + (not repeated)

    def _match_of(self, podium):
        """With no table it has no button. It is then the next, unless no hand came between."""
        repeated, self._last_podium = len(self.settled) == self._last_podium, len(self.settled)
        if "rematch" in verbs(podium):
            return int(data_of(podium, "rematch").split(":")[1])
        return max(self.podiums, default=0) + (not repeated)

    async def _wait(self, condition, seconds):
        with suppress(TimeoutError):
            async with self.clock.timeout(seconds):
                while not condition():
                    await self.changed.wait()

    async def _say(self, command, condition, person=None):
        while not condition():
            self.tg.say(self.chat, person or self.host, f"{command}@{self.tg.bot.username}")
            await self._wait(condition, 30)

    async def _tap(self, person, verb):
        if verb not in verbs(self.table):
            return ""
        data = data_of(self.table, "computer:add" if verb == "computer" else verb)
        return await toast(self.clock, self.tg.tap(self.table, person, data))

    async def _host(self):
        await self._say("/match" if self.match else "/newgame", lambda: self.table)
        for rule, choice in self.rules.items():
            if choice != CHOICES[rule][0]:
                await self._say("/settings", lambda: self.menu)
                data = f"set:{rule}:{code(choice)}"
                while await toast(self.clock, self.tg.tap(self.menu, self.host, data)) != "Saved.":
                    await self.clock.sleep(1)
        await self._wait(lambda: all(p.name in self.table.text for p in self.people), 600)
        for _ in range(min(self.computers, MAX_SEATS - len(self.people))):
            await self._tap(self.host, "computer")
        # Older records are dropped, and the checks need them all.
        while not (self.stopping and self.settled) and len(self.settled) < KEPT_HANDS - 5:
            offered = set(verbs(self.table))
            if offered & {"deal", "refill"} and "in a moment" not in self.table.text:
                await self._deal()
            await self.clock.sleep(1)
        await self._say("/stop", lambda: self.closed, self.onlooker if self.match else None)

    async def _deal(self):
        if "refill" in verbs(self.table):
            await asyncio.gather(*(self._tap(person, "refill") for person in self.people))
        text = self.table.text
        dealers = [
            p for p in self.attentive if re.search(f"{p.name} deals|passes to {p.name}", text)
        ]
        verb = "rematch" if "rematch" in verbs(self.table) and self.luck.random() < 0.7 else "deal"
        await self._tap((dealers or [self.host])[0], verb)
        await self._wait(lambda: "deal" not in verbs(self.table), 5)

    async def _play(self, person):
        done = None
        while not self.closed:
            if self.table and person.name not in self._seated:
                # The last hand has no Join, but a move brings one back too.
                if SEATED.search(await self._tap(person, "join")) or self._asked(person):
                    self._seated.add(person.name)
                else:
                    await self.clock.sleep(4)
            elif self._asked(person) in (None, done):
                await self.changed.wait()
                if self.luck.random() < 0.03 and self._line(person, "🔹"):
                    await self._stand_ahead(person)
                elif self._may_go_on(person) and self.luck.random() < 0.3:
                    await self._tap(person, "skip")
            else:
                await self.clock.sleep(self.luck.uniform(0.2, 2))
                if (asked := self._asked(person)) and await self._move(person, asked):
                    done = asked

    def _may_go_on(self, person):
        return person in self.attentive and self.table and "skip" in verbs(self.table)

    def _line(self, person, marks):
        playing = person in self.attentive and self.table and shuffle_code(self.table)
        return playing and seat_line(person.name, self._sight.text, marks)

    def _asked(self, person):
        """The hand and the person's own line, if the table waits for them."""
        name, text = person.name, self.table.text if self.table else ""
        banking = f"{name}, you are the bank" in text
        line = self._line(person, "⏳|👉" + "|🏦" * banking)
        return (shuffle_code(self.table), line[0]) if line else None

    async def _stand_ahead(self, person):
        if "stand" in verbs(self.table):
            await self._send(person, data_of(self.table, "stand"))

    async def _move(self, person, asked):
        offered = defaultdict(list)
        for data in buttons(self.table):
            offered[data.split(":")[0]].append(data)
        if offered["bet"]:
            # Never the minimum, which is what a time-out bets.
            choices = (offered["bet"][1:] or offered["bet"]) + offered["burn"]
        else:
            choices = (
                2 * offered["hit"] + 3 * offered["stand"] + offered["cover"] + offered["raise"]
            )
        earlier = self.moves[asked[0], person.id]
        data = self.luck.choice(choices)
        if earlier and offered["bet"]:
            data = offered["bet"][-1]  # no second guess: the maximum is always allowed
        elif earlier and earlier[-1].answer and not MADE.match(earlier[-1].answer.text):
            data = offered["stand"][0]
        # A raise buys no time, so nobody waits for the table to show it.
        return await self._send(person, data) and not data.startswith("raise")

    async def _send(self, person, data):
        copies = 2 if self.luck.random() < self.double_taps else 1
        taps = [self.tg.tap(self.table, person, data) for _ in range(copies)]
        self.moves[shuffle_code(self.table), person.id] += taps
        return any(map(MADE.match, await asyncio.gather(*(toast(self.clock, tap) for tap in taps))))
