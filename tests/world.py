"""The whole bot, on a real Redis and over HTTP to the sandbox, under a clock that tests move."""

import asyncio
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiohttp

from bot.app import running
from bot.chat.dispatcher.call import GROUP_GAP
from bot.chat.intake import second_poller
from bot.chat.outbox import CHAT, note
from bot.chat.outbox.screen import ANNOUNCE_SECONDS
from bot.chat.outbox.taps import REPEAT_SECONDS
from bot.engine import Transaction
from bot.game.table import lineup
from bot.ops.data.audit import audit
from bot.ops.settings import Settings
from bot.sandbox import Telegram
from bot.views.address import Address
from bot.web import connection
from tests.owner import Owner
from tests.pages import Page
from tests.redis_servers import claim_port
from tests.stand_ins import ManualClock, StackedLuck, eventually

TOKEN = "4242:test-token-that-must-reach-no-log"
WRITES = "send", "edit", "delete"


class World:
    def __init__(self, redis_url):
        self.clock = ManualClock()
        self.tg = Telegram(TOKEN, now=self.clock.now)
        self.redis_url = redis_url
        self.bot = None
        self.luck = StackedLuck()
        self.expected_errors = []
        self._stack = AsyncExitStack()
        self.folder = TemporaryDirectory()
        self.web_url, self.session, self.pages = None, None, []

    def settings(self, **settings):
        usual = {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": self.tg.url,
            "redis_url": self.redis_url,
            "data_dir": self.folder.name,
            "redis_may_lose_data": True,  # most tests' Redis keeps nothing on disk, for speed
        }
        if self.web_url:
            usual |= {"web_url": self.web_url, "port": int(self.web_url.rpartition(":")[2])}
        return Settings(**usual | settings)

    @property
    def owner(self):
        """With the bot's own folder and clock."""
        return Owner(self.redis_url, self.folder.name, self.clock.now)

    async def start(self, **settings):
        bot = running(self.settings(**settings), self.clock, self.luck)
        self.bot = await self._stack.enter_async_context(bot)
        await eventually(self.bot.serving.is_set)
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, after=0, **settings):
        await self.stop()
        self.clock.time += after
        await self.start(**settings)
        await self.wait(0)

    async def settle(self):
        """Until the bot has nothing to do but wait for time to pass."""
        while True:
            await eventually(lambda: not self.tg.unconfirmed and not self.bot.tasks)
            self.pages = [page for page in self.pages if not page.closed]
            stirred = False
            for page in self.pages:  # by its answer, all before it has been read, at both ends
                before = len(page.frames)
                pong = await page.request("pong", ping=True)
                stirred |= page.frames[before:] != [pong]
                page.frames[before:] = [one for one in page.frames[before:] if one is not pong]
            if not (stirred or self.tg.unconfirmed or self.bot.tasks):
                return

    def key(self, room_id):
        return Address(self.web_url, TOKEN).key(room_id)

    async def open_page(self, user, room_id=None, init_data=None, key=None, url=None):
        key = key or (self.key(room_id) if room_id else "")
        init_data = self.tg.init_data(user) if init_data is None else init_data
        page = await Page.open(self.session, url or self.web_url, user, init_data, key)
        self.pages.append(page)
        await self.wait(0)
        return page

    async def play(self, page, move, chips=None):
        """Returns the answer."""
        answer = await page.request("answer", **page.frame_for(move, chips))
        await self.wait(0)
        return answer

    async def close_page(self, page):
        await page.close()
        await asyncio.sleep(0.01)  # for the server's end
        await self.settle()

    async def wait(self, seconds):
        until = self.clock.time + seconds
        await self.settle()
        while self.clock.fire_next(until):
            await self.settle()
        self.clock.time = until

    async def skip(self, seconds, step=600):
        """Like `wait` for hours on end: timers fire up to a `step` late, and so sweeps are few."""
        for _ in range(seconds // step):
            self.clock.time += step
            await self.wait(0)

    def family(self, *names, language="en", title="Family", **options):
        people = [self.tg.add_user(name, language=language) for name in names]
        chat = self.tg.add_group(title, members=people, admins=people[:1], **options)
        return Room(self, chat, people)

    def alone(self, name, language="en"):
        person = self.tg.add_user(name, language=language)
        return Room(self, person.private, [person])

    def stack(self, cards):
        """The next deck starts with these: one for each player, the bank's, then the draws."""
        self.luck.stacked.append(cards)

    async def tap(self, message, user, verb):
        """Tap the button whose data starts with `verb`, and return the answer."""
        return await self.send(message, user, data_of(message, verb))

    async def send(self, message, user, data):
        """Tap a button with any data at all."""
        answer = await self.tg.tap(message, user, data).answered()
        await self.settle()
        return answer


def buttons(message):
    keys = (key for row in message.keyboard for key in row)
    return [key.get("callback_data") or key.get("web_app", key)["url"] for key in keys]


def card_of(person):
    """The newest hidden card in somebody's private chat."""
    return next(m for m in reversed(person.private.messages) if m.text.startswith("🃏"))


def mentioned(message):
    return [e["user"]["first_name"] for e in message.entities if e["type"] == "text_mention"]


def verbs(message):
    return [data.split(":")[0] for data in buttons(message)]


def data_of(message, verb):
    found = [data for data in buttons(message) if f"{data}:".startswith(f"{verb}:")]
    assert found, f"no {verb} among {buttons(message)} under {message.text!r}"
    return found[0]


class Room:
    """A chat and its people. Every action waits until the chat shows what came of it."""

    def __init__(self, world, chat, people):
        self.world, self.chat, self.people = world, chat, people

    @property
    def posts(self):
        return [m for m in self.chat.messages if m.sender is self.world.tg.bot and not m.notice]

    @property
    def last(self):
        return self.posts[-1]

    @property
    def table(self):
        """The newest message with a table's buttons."""
        wanted = {"join", "deal", "hit", "bet"}
        return next(message for message in reversed(self.posts) if wanted & set(verbs(message)))

    @property
    def settlements(self):
        return [message for message in self.posts if " → " in message.text]

    async def stored(self):
        return (await self.world.bot.store.rooms.load(self.chat.id)).room

    async def outbox(self):
        return CHAT.find(await self.stored())

    async def change(self, work):
        """Commit work that no update asks for."""

        async def edit(draft):
            await work(Transaction(draft, self.world.clock.now(), [note], self.world.luck))

        await self.world.bot.store.rooms.change(self.chat.id, edit)

    async def hand(self):
        table = (await self.stored()).club.table
        return table and table.hand

    async def dealer(self):
        return self.person(lineup.dealer((await self.stored()).club)) or self.people[0]

    async def chips(self):
        home = (await self.stored()).id
        _, accounts = await self.world.bot.store.archive.ledger(home)
        return {account.name: account.chips for account in accounts.values()}

    async def records(self):
        return await self.world.bot.store.archive.hands((await self.stored()).id)

    async def catch_up(self):
        """Let time pass until the bot could write to this chat and has not, for 30 s at most."""
        world = self.world
        began = world.tg.now()
        quiet_since, seen = began, len(world.tg.calls)
        while (left := quiet_since + GROUP_GAP - world.tg.now()) > 1e-6:
            await world.wait(left + 1e-6)
            calls, seen = world.tg.calls[seen:], len(world.tg.calls)
            for call in calls:
                if call.chat == self.chat.id and call.method.startswith(WRITES):
                    quiet_since = min(call.time, began + 30)

    async def open_pages(self, *people):
        return [await self.world.open_page(one, self.chat.id) for one in people or self.people]

    async def tap_all(self, verb, *people):
        for person in people:
            await self.tap(person, verb)

    async def say(self, user, text, **options):
        """Send a command, and return the bot's last message, but for a reposted hand."""
        before = self.chat.last_message_id
        command, space, rest = text.partition(" ")
        if self.chat.id < 0 and command[0] == "/" and "@" not in command:
            text = f"{command}@{self.world.tg.bot.username}{space}{rest}"
        self.world.tg.say(self.chat, user, text, **options)
        await self.catch_up()
        answers = [m for m in self.posts if m.id > before and "peek" not in verbs(m)]
        return next(reversed(answers or self.posts), None)

    async def ask(self, user, text, **options):
        """Send a command, and return all that the bot has posted since, but for tables."""
        before = self.chat.last_message_id
        await self.say(user, text, **options)
        new = (message for message in self.posts if message.id > before)
        return "\n".join(message.text for message in new if "join" not in verbs(message))

    async def tap(self, user, verb, message=None):
        answer = await self.world.tap(message or self.table, user, verb)
        await self.catch_up()
        return answer

    async def sit_down(self, **options):
        """The first person opens a table, and the others join."""
        await self.say(self.people[0], "/newgame", **options)
        for person in self.people[1:]:
            await self.world.tap(self.table, person, "join")
        await self.catch_up()

    async def choose(self, **settings):
        """The admin sets house rules."""
        menu = await self.say(self.people[0], "/settings")
        for setting, choice in settings.items():
            await self.world.send(menu, self.people[0], f"set:{setting}:{choice}")
            await self.world.wait(REPEAT_SECONDS)
        await self.world.wait(ANNOUNCE_SECONDS)
        await self.catch_up()

    async def deal(self, cards=None, bet=None):
        """Deal, with the first seat as the first bank, and place everybody's bet if given."""
        if not (await self.stored()).club.table:
            await self.sit_down()
        if cards:
            self.world.stack(cards)
        await self.tap(await self.dealer(), "deal")
        for player in (await self.hand()).players if bet else ():
            if person := self.person(player.user):
                await self.world.tap(self.table, person, f"bet:{bet}")
        await self.catch_up()

    async def play_out(self, stand_on=5):
        """Everybody bets 10 and draws below `stand_on`, until the hand is settled."""
        number = (await self.stored()).club.hands
        while (hand := await self.hand()) and hand.number == number:
            for player in hand.waiting_for:
                if person := self.person(player.user):
                    low = hand.score(player).half_points < 2 * stand_on
                    betting = player is not hand.bank and not player.bet
                    verb = "bet" if betting else "hit" if low else "stand"
                    await self.world.tap(self.table, person, verb)
            await self.world.wait(GROUP_GAP)
            while await self.hand() and await self._unshown():
                await self.world.wait(GROUP_GAP)
        await self.catch_up()

    async def play_on(self):
        """Until no hand follows by itself."""
        while (table := (await self.stored()).club.table).hand or table.series():
            await self.play_out(stand_on=1)
            await self.world.wait(4)
        await self.catch_up()

    async def _unshown(self):
        clocks = (await self.stored()).club.table.clocks
        return any(clock.shown is None for clock in clocks.values())

    def person(self, user):
        return next((person for person in self.people if person.id == user), None)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@asynccontextmanager
async def _serving_pages(world):
    """Tests tap far faster than anybody can."""
    port, claim = claim_port()
    world.web_url = f"http://127.0.0.1:{port}"
    world.tg.main_app = f"{world.web_url}/app/"
    with claim, patch.multiple(connection, MAX_FRAMES=10**9, MAX_REQUESTS=10**9):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as world.session:
            yield


@asynccontextmanager
async def open_world(redis_url, live=False, **settings):
    """Whatever the test did, the bot must have kept to Telegram's rules and lost no chip."""
    world, errors = World(redis_url), _Errors()
    logging.getLogger().addHandler(errors)
    await world.tg.start()
    no_waiting = patch.object(second_poller, "LISTEN_SECONDS", (0, 0, 0))
    no_waiting.start()
    pages = AsyncExitStack()
    try:
        if live:
            await pages.enter_async_context(_serving_pages(world))
        await world.start(**settings)
        yield world
        unbalanced = [books async for books in audit(world.bot.store) if not books.balanced]
    finally:
        await world.stop()
        await pages.aclose()
        await world.tg.close()
        world.folder.cleanup()
        no_waiting.stop()
        logging.getLogger().removeHandler(errors)

    assert not unbalanced, unbalanced
    assert world.tg.rate_limited == 0
    malformed = ("can't parse", "too long", "too_long", "invalid", "text is empty")
    for call in world.tg.calls:
        complaint = str(call.reply).lower() if call.status == 400 else ""
        usual = "query is too old" in complaint or "peer_id_invalid" in complaint
        assert usual or not any(m in complaint for m in malformed), call
    unexpected = [e for e in errors.records if not any(x in e for x in world.expected_errors)]
    assert not unexpected, unexpected
