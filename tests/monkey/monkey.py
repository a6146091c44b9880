"""People who do anything at all, on a Telegram that fails in every way, from one seed."""

import asyncio
import random
from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from unittest.mock import patch

from bot.chat import outbox
from bot.chat.handlers.routes import COMMANDS as ROUTES
from bot.chat.messages import links
from bot.engine.erasure import forget
from bot.game.rules import PRESETS
from bot.game.table import lineup
from bot.store.change_feed import ChangeFeed
from bot.views.language import LANGUAGES
from bot.views.settings import SETTINGS
from tests.friends import link_in
from tests.headings import numbered_heading
from tests.monkey.checks import Secrecy, check_books, check_nothing_sticks
from tests.monkey.loop import run_repeatably
from tests.monkey.pages import Pages
from tests.monkey.screens import check_screens
from tests.world import buttons, open_world

COMMANDS = [verb[1:] for verb in ROUTES if verb.startswith("/")]
ARGUMENTS = ["", "", "", "", " 1", " off", " 99", " Anna", " card", " <b>"]
TYPED = [
    "carta",
    "sto",
    "hit",
    "me planto",
    "10",
    "20",
    "55",
    "5000",
    "ciao",
    "Max",
    "bet 20.",
    "2.5",
]
NAMES = ["Anna", "Anna", "Bruno", "<b>Carla", "李明", "😀" * 30, "a.it", "Dario"]
REFUSED = ["<tg-time", "<blockquote", "parse_mode", "attach://", "reply_markup"]
PLAY = ("bet", "hit", "stand", "deal", "raise", "cover", "burn", "rematch", "skip")
TURNS = 2
"""In one step of sensible play."""


def run_monkey(redis_url, seed, steps, faults=True, live=False):
    """The same arguments give the same run. Returns the monkey, with its counts."""

    async def run():
        async with open_world(redis_url, live) as world:
            monkey = Monkey(world, seed, faults)
            await monkey.run(steps)
        return monkey

    with patch("bot.chat.messages.private.card_heading", numbered_heading):
        return run_repeatably(run())


class Monkey:
    def __init__(self, world, seed, faults=True):
        """Without `faults`, Telegram loses nothing, and so every screen must be true."""
        self.with_faults, self.counts = faults, Counter()
        self.world, self.tg, self.luck = world, world.tg, random.Random(seed)
        luck, tg = self.luck, self.tg
        world.luck.dice.seed(seed)
        self.people = [
            tg.add_user(luck.choice(NAMES), luck.choice([*LANGUAGES, "ru"]), luck.random() < 0.8)
            for _ in range(15)
        ]
        self.groups = [
            tg.add_group("Family", self.people[:4], self.people[:1]),
            tg.add_group("Forum", self.people[2:], self.people[2:4], forum=True),
        ]
        self.homes = [group.id for group in self.groups]
        tg.create_topic(self.groups[1], "Cards")
        self.faults, self.circles = [], set()
        self.secrecy = Secrecy(world, self.homes, self.circles)
        self.pages = Pages(world, luck)

    async def run(self, steps):
        acts = {
            self.play: 50,
            self.tap: 18,
            self.command: 10,
            self.type_a_move: 3,
            self.set_a_rule: 4,
            self.gather: 2,
            self.invite: 2,
            self.play_with_friends: 15,
            self.wait: 2,
            self.telegram_fails: 2 * self.with_faults,
            self.chat_changes: 1.5 * self.with_faults,
            self.calm_down: 2 * self.with_faults,
            self.look_at_screens: 5 * (not self.with_faults),
            self.person_changes: 1.5,
            self.operator_acts: 0.7,
        }
        if self.world.web_url:
            acts |= {self.open_pages: 5, self.leave_pages: 3, self.play_on_a_page: 50}
        for step in range(steps):
            (act,) = self.luck.choices(list(acts), list(acts.values()))
            await act(self.luck.choice(self.groups))
            await self.world.wait(self.luck.choice([0, 0.2, 1, 1, 3.1]))
            await self.secrecy.check()
            await self.pages.check()
            if step % 50 == 0:
                await check_books(self.world)
        for group in self.groups:
            await self.calm_down(group)
        for page in self.pages.open:
            await self.world.close_page(page)
        await check_nothing_sticks(self.world, self.groups)
        await self.secrecy.check()
        for name, rooms in (("hands", self.homes), ("hands among friends", self.circles)):
            self.counts[name] = sum([(await self.stored(room)).club.hands for room in rooms])
        self.counts.update(self.secrecy.counts + self.pages.counts, calls=len(self.tg.calls))

    async def stored(self, chat):
        return (await self.world.bot.store.rooms.load(chat)).room

    def somebody(self, group):
        return self.luck.choice(group.members)

    def topic(self, group):
        return self.luck.choice([None, *group.topics])

    def press(self, chat, person, wanted=None, among=3):
        messages = [message for message in chat.messages if message.keyboard][-among:]
        keys = [
            (message, data)
            for message in messages
            for data in buttons(message)
            if not data.startswith("http") and data.startswith(wanted or "")
        ]
        if keys:
            message, data = self.luck.choice(keys)
            for _ in range(self.luck.choice([1, 1, 1, 2])):
                tap = self.tg.tap(message, person, data)
            if tap.update and self.luck.random() < 0.03:
                self.tg.redeliver(tap.update)

    def awaited(self, club):
        """In any order. Between hands, it is whoever may deal."""
        if not club.table:
            return []
        if club.hand:
            users = [user for user in club.table.clocks if user > 0]
        else:
            users = [dealer] if (dealer := lineup.dealer(club)) else club.table.people[:1]
        return [self.tg.users[user] for user in self.luck.sample(users, len(users))]

    async def play(self, group):
        """Something sensible, so that hands get played."""
        for _ in range(TURNS):
            club = (await self.stored(group.id)).club
            if _needs_people(club):
                await self.gather(group)
                return
            for person in self.awaited(club):
                self.press(self.luck.choice([group, group, person.private]), person, PLAY, among=1)
            await self.world.wait(self.luck.choice([0, 1, 3.1, 3.1]))

    async def gather(self, group):
        self.say(group, group.admins[0], self.luck.choice(["/newgame"] * 5 + ["/match 1"]))
        await self.world.wait(3.1)
        for person in group.members[: self.luck.choice([2, 3, 4, 4, 13])]:
            self.press(group, person, ("join", "refill"), among=1)

    async def invite(self, group):
        host = self.luck.choice(self.people[:2])
        self.tg.say(host.private, host, "/invite")
        await self.world.wait(3.1)
        for guest in self.luck.sample(self.people[:6], 3) if (link := link_in(host)) else ():
            self.tg.say(guest.private, guest, f"/start {link}")
            self.circles.add(links.friends_table(link)[0])

    async def play_with_friends(self, group):
        room = self.luck.choice(sorted(self.circles) or [None])
        if not room or _needs_people(club := (await self.stored(room)).club):
            await self.invite(group)
            return
        for person in self.awaited(club):
            self.press(person.private, person, PLAY, among=2)

    async def open_pages(self, group):
        """One person, who may be a stranger there, or a whole table."""
        luck, person = self.luck, self.luck.choice(self.people)
        room = await self.stored(
            luck.choice([group.id, group.id, person.id, *sorted(self.circles)])
        )
        seated = [self.tg.users[user] for user in room.club.table.people] if room.club.table else []
        await self.pages.come(room.id, luck.choice([[person], seated[:1], seated]))

    async def leave_pages(self, group):
        await self.pages.go()

    async def play_on_a_page(self, group):
        if not self.pages.awaited and self.luck.random() < 0.5:
            room = await self.stored(self.luck.choice([group.id, *sorted(self.circles)]))
            await self.pages.come(room.id, self.awaited(room.club)[:1])
        await self.pages.play()

    async def tap(self, group):
        person = self.somebody(group)
        self.press(self.luck.choice([group, group, person.private]), person)

    def say(self, chat, person, text, **options):
        command, space, rest = text.partition(" ")
        addressed = f"{command}@{self.tg.bot.username}{space}{rest}"
        self.tg.say(chat, person, addressed, thread=self.topic(chat), **options)

    async def command(self, group):
        person, luck = self.somebody(group), self.luck
        text = f"/{luck.choice(COMMANDS)}{luck.choice(ARGUMENTS)}"
        if luck.random() < 0.3:
            self.say(person.private, person, text)
        else:
            self.say(group, person, text, sender_chat=group if luck.random() < 0.05 else None)

    async def type_a_move(self, group):
        person = self.somebody(group)
        chat = self.luck.choice([group, person.private])
        replied = next((message for message in reversed(chat.messages) if message.keyboard), None)
        self.tg.say(chat, person, self.luck.choice(TYPED), reply_to=replied)

    async def set_a_rule(self, group):
        admin, setting = group.admins[0], self.luck.choice(list(SETTINGS))
        data = f"set:{setting}:{self.luck.choice(list(SETTINGS[setting]))}"
        if self.luck.random() < 0.2:
            data = f"preset:{self.luck.choice(list(PRESETS))}"
        self.say(group, admin, "/settings")
        await self.world.wait(3.1)
        for menu in [m for m in group.messages if "preset:classic" in buttons(m)][-1:]:
            self.tg.tap(menu, admin, data)

    async def wait(self, group):
        await self.world.wait(self.luck.choice([10, 10, 30, 70, 70, 200, 1000]))

    async def look_at_screens(self, group):
        chats = [*self.groups, *(person.private for person in self.people)]
        self.counts.update(await check_screens(self.world, chats))

    async def telegram_fails(self, group):
        luck, tg = self.luck, self.tg
        chat, times = luck.choice([group, self.somebody(group).private]), luck.choice([1, 2, 5])
        if luck.random() < 0.7:
            fault = luck.choice([429, 429, 500, 502, "drop"])
            self.faults.append(
                tg.fail(fault, times, chat=chat, retry_after=luck.choice([1, 9, 200]))
            )
        else:
            part, why = luck.choice(REFUSED), luck.choice(["WHAT", "CHAT_SEND_MEDIA_FORBIDDEN"])
            self.faults.append(
                tg.refuse(why, lambda c: part in str(c.params), chat=chat, times=times)
            )

    async def chat_changes(self, group):
        luck, tg, topic = self.luck, self.tg, self.topic(group)
        changes = [
            lambda: tg.mute_bot(group, not group.muted and luck.random() < 0.5, tell=False),
            lambda: tg.forbid_photos(group, not group.photos_forbidden),
            lambda: group.messages and tg.delete(group.messages[-1]),
            lambda: (tg.remove_bot(group), tg.add_bot(group)),
            tg.forget_files,
        ]
        if group.type == "group":
            added = luck.choice([None, "before", "after"])
            changes.append(lambda: self.groups.__setitem__(0, tg.upgrade(group, added=added)))
        if group.forum:
            closing = tg.reopen_topic if topic in group.closed_topics else tg.close_topic
            changes += [
                lambda: closing(group, topic),
                lambda: topic and tg.delete_topic(group, topic),
                lambda: tg.create_topic(group, "More"),
            ]
        luck.choice(changes)()

    async def person_changes(self, group):
        person, tg = self.somebody(group), self.tg
        match self.luck.randrange(3):
            case 0:
                person.name = self.luck.choice(NAMES)
            case 1 if self.with_faults:
                (tg.unblock if person.blocked else tg.block)(person)
            case 2 if person not in group.admins:
                tg.leave(group, person)
                await self.world.wait(5)
                tg.join(group, person)

    async def operator_acts(self, group):
        world = self.world
        if self.with_faults and self.luck.random() < 0.3:
            owner, user = world.owner, self.somebody(group).id
            with redirect_stdout(StringIO()):
                await owner("block", user=user)
                await self.spread_the_news()
                await self.wait(group)
                await owner("unblock", user=user)
                await self.spread_the_news()
        elif self.luck.random() < 0.5 or not self.with_faults:
            await world.restart(after=self.luck.choice([0, 5, 500]))
        else:
            self.secrecy.erased.add(user := self.somebody(group).id)
            await forget(world.bot.store, user, world.clock.now(), outbox.note)
            await self.spread_the_news()

    async def spread_the_news(self):
        """As the command line does."""
        await ChangeFeed(self.world.bot.store.redis).tell_all()
        await asyncio.sleep(0.02)

    async def calm_down(self, group):
        for fault in self.faults:
            fault.times = 0
        self.tg.mute_bot(group, muted=False, tell=False)
        for topic in list(group.closed_topics):
            self.tg.reopen_topic(group, topic)


def _needs_people(club):
    return not club.table or (not club.hand and lineup.why_no_deal(club))
