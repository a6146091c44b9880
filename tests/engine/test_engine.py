"""The engine by itself: a real Redis, no outlet, no chat and nothing of Telegram."""

import subprocess
import sys
from contextlib import aclosing

import pytest

from bot import game
from bot.engine import Engine
from bot.game.moves import Action, Refusal
from bot.game.record import NOBODY
from bot.game.table import commands as c
from bot.game.table.answers import Done
from bot.game.table.changes import Shown
from bot.game.table.club import Kind
from bot.game.table.commands import Actor
from bot.store import Store
from bot.store.connection import connect
from tests.stand_ins import ManualClock, StackedLuck, eventually

ROOM = 5
ANNA, BRUNO, CARLA = Actor(1, "Anna", language="it"), Actor(2, "Bruno"), Actor(3, "Carla")
ADMIN = Actor(9, "Zia", admin=True)
BET, HIT, STAND = c.Play(Action.BET, 50), c.Play(Action.HIT), c.Play(Action.STAND)


class Screens:
    """A front end that shows everybody everything at once."""

    def __init__(self, store):
        self.store, self.clock, self.luck = store, ManualClock(), StackedLuck()
        self.engine = Engine(store, self.clock, self.luck)

    async def club(self):
        return (await self.store.rooms.load(ROOM)).room.club

    async def act(self, actor, command, seen=None, key=""):
        return (await self.engine.act(ROOM, actor, command, seen, key)).what

    async def tap(self, actor, command):
        """A second after the last, on what is shown."""
        await self.wait(1)
        return await self.act(actor, command, (await self.club()).version)

    async def seat(self, opener, *others):
        assert await self.act(opener, c.Open()) is Done.OPENED
        for actor in others:
            assert await self.tap(actor, c.Join()) is Done.JOINED

    async def wait(self, seconds):
        until = self.clock.time + seconds
        while True:
            await eventually(lambda: not self.engine.tasks)
            if (club := await self.club()).table:
                for viewer in (None, *club.table.people):
                    await self.engine.submit(ROOM, Shown(club.version, viewer))
            if not self.clock.fire_next(until):
                break
        self.clock.time = until


@pytest.fixture
async def table(redis_server):
    async with aclosing(await connect(redis_server.url)) as redis:
        table = Screens(Store(redis))
        yield table
        table.engine.stop()
        await table.engine.tasks.drain(1)


def test_neither_it_nor_this_test_loads_anything_of_telegram():
    script = f"import sys, {__name__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "bot.engine" in loaded
    assert not [name for name in loaded if name.startswith(("telegram", "bot.chat", "bot.views"))]


async def test_a_whole_match_by_what_is_offered(table):
    await table.seat(ANNA, BRUNO)
    assert await table.tap(ANNA, c.AddComputer()) is Done.COMPUTER_ADDED
    assert await table.tap(ANNA, c.PlanMatch(1)) is Done.MATCH_PLANNED
    table.luck.stacked += ["6c 7s 5s", "7s 5s 6c", "5s 6c 7s"]  # Anna 5, Bruno 6, the computer 7
    assert await table.tap(ANNA, c.Deal()) is Done.DEALT_BANK
    assert await table.act(CARLA, c.PlanMatch()) is Refusal.MATCH_IN_PLAY
    for _ in range(100):
        for actor in (ANNA, BRUNO):
            offers = game.offers(club := await table.club(), actor, table.clock.now())
            if club.hand and actor.user in club.table.clocks:
                move = BET if c.Play(Action.BET) in offers else STAND
                assert not isinstance(await table.tap(actor, move), Refusal)
            else:
                assert HIT not in offers
        await table.wait(1)

    club, records = await table.club(), await table.store.archive.hands(ROOM)
    assert [record.bank.user for record in records] == [1, 2, -1]
    assert not any(result.played_for for record in records for result in record.everyone)
    assert (club.table.match, club.language) == (None, "it")
    assert [club.accounts[actor.user].matches for actor in (ANNA, BRUNO)] == [1, 1]
    assert (await table.store.rooms.load(ROOM)).room.sections == {}
    assert await table.act(BRUNO, c.Rematch(after=2, rounds=1)) is Refusal.OLD_BUTTON
    assert await table.act(BRUNO, c.Rematch(after=1, rounds=1)) is Done.DEALT


async def test_a_solo_game_needs_no_chat_either(table):
    assert (await table.engine.act(ROOM, ANNA, c.Open(), kind=Kind.SOLO)).what is Done.DEALT
    assert await table.tap(ANNA, BET) is Done.BET
    assert (await table.club()).solo


async def test_a_clock_starts_when_its_own_player_has_been_shown_the_turn(table):
    await table.seat(ANNA, BRUNO)
    await table.tap(ANNA, c.Deal())
    version = (await table.club()).version
    for shown in (Shown(version), Shown(version, ANNA.user), Shown(version - 1, BRUNO.user)):
        await table.engine.submit(ROOM, shown)
    assert (await table.club()).table.clocks[BRUNO.user].shown is None
    await table.wait(60)
    assert (await table.club()).table.overdue() == [BRUNO.user]


async def test_what_is_for_admins_is_refused_to_others(table):
    assert await table.act(ANNA, c.SetRules({"hosts": "admins"})) is Refusal.ADMINS_ONLY
    assert await table.act(ADMIN, c.SetRules({"hosts": "admins"})) is Done.SAVED
    for command in (c.Open(), c.PlanMatch(), c.SetRules({"burn": True}), c.SetLanguage("es")):
        assert await table.act(ANNA, command) is Refusal.ADMINS_HOST
    assert await table.act(ADMIN._replace(user=NOBODY), c.Open()) is Refusal.ANONYMOUS
    await table.seat(ADMIN, ANNA)
    for command in (c.Kick(ADMIN.user), c.Lock(True), c.NewSeason(2)):
        assert await table.act(ANNA, command) is Refusal.ADMINS_ONLY
    assert await table.act(ANNA, c.Stop()) is Refusal.ADMINS_HOST
    assert (await table.club()).table.people == [ADMIN.user, ANNA.user]


async def test_it_is_refused_wherever_a_tap_would_be(table):
    await table.seat(ANNA, BRUNO)
    lobby = (await table.club()).version
    assert await table.tap(BRUNO, c.Deal()) is Refusal.NOT_DEALER
    assert await table.tap(CARLA, c.Stop()) is Refusal.ADMINS_OR_SEATED
    table.luck.stacked.append("1c 5s 2b")
    await table.tap(ANNA, c.Deal())
    assert await table.act(BRUNO, c.Deal(), lobby) is Done.DEALT
    for seen in (lobby, 10**9):
        assert await table.act(BRUNO, BET, seen) is Refusal.OLD_BUTTON
    assert await table.tap(CARLA, BET) is Refusal.NOT_IN_HAND
    assert await table.tap(BRUNO, HIT) is Refusal.BETS_OPEN
    assert await table.tap(BRUNO, BET) is Done.BET
    assert await table.tap(ANNA, c.GoOn()) is Refusal.NOBODY_LATE
    assert await table.tap(ANNA, HIT) is Refusal.NOT_YOUR_TURN
    assert await table.act(ANNA, c.Stop()) is Done.STOPPING
    assert await table.tap(CARLA, c.Join()) is Refusal.TABLE_CLOSING
    assert (await table.club()).hand.players[0].cards == ["1c"]


async def test_the_same_key_from_the_same_person_counts_once_and_gets_the_same_answer(table):
    await table.seat(ANNA, BRUNO)
    table.luck.stacked.append("1c 5s 2b 3b")
    await table.tap(ANNA, c.Deal())
    await table.tap(BRUNO, BET)
    first, again = [await table.engine.act(ROOM, BRUNO, HIT, key="a 1*") for _ in range(2)]
    assert first == again and first.what is Done.DREW
    assert (await table.club()).hand.players[0].cards == ["1c", "2b"]
    assert await table.act(ANNA, STAND, key="a 1*") is Done.STANDS_AHEAD


async def test_a_move_that_comes_too_late_brings_its_player_back(table):
    await table.seat(ANNA, BRUNO)
    await table.tap(ANNA, c.Deal())
    await table.wait(60)
    assert await table.tap(ANNA, c.GoOn()) is Done.WENT_ON
    assert await table.act(BRUNO, BET) in (Done.BACK_IN_HAND, Done.BACK_AFTER_HAND)
    assert not (await table.club()).seat(BRUNO.user).away


async def test_a_person_is_stored_with_their_seat_and_an_onlooker_is_not(table, redis_server):
    await table.seat(ANNA)
    await table.tap(CARLA, c.Deal())
    person = await table.store.people.get(ANNA.user)
    assert (person.language, [*person.sat_down]) == ("it", [ROOM])
    assert redis_server.call("KEYS", f"sem:person:{CARLA.user}*") == []


async def test_a_section_that_nobody_here_knows_is_kept(table):
    async def write(draft):
        draft.room.sections["live"] = {"key": [1, "a"]}

    await table.seat(ANNA)
    await table.store.rooms.change(ROOM, write)
    await table.tap(BRUNO, c.Join())
    assert (await table.store.rooms.load(ROOM)).room.sections == {"live": {"key": [1, "a"]}}


async def test_a_report_that_comes_during_a_commit_is_not_left_waiting(table):
    engine, reports = table.engine, []
    await table.seat(ANNA)

    async def join(transaction):
        transaction.act(BRUNO, c.Join())

    async def meanwhile(transaction):
        reports.append(engine.report(ROOM, join, by=engine.clock.time + 3))

    await engine.run(ROOM, meanwhile)
    await eventually(lambda: not engine.tasks)
    assert [report.done() for report in reports] == [True]
    assert (await table.club()).table.people == [ANNA.user, BRUNO.user]
