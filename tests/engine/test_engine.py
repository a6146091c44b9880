"""The engine by itself: a real Redis, and nothing of Telegram."""

import pytest

from bot.engine import Engine, Plan
from bot.game.moves import Action, Move, Refused
from bot.game.table.commands import AddComputer, Deal, Join, Open, Play, Shown
from bot.game.table.events import Dealt, Settled
from bot.ops.data.audit import audit
from bot.ops.data.opening import open_redis
from bot.store import Store
from tests.world import ManualClock, StackedLuck, eventually

CHAT, ANNA, BRUNO, COMPUTER = -5, 1, 2, -1


class Onlooker:
    """An outlet that sees everything at once."""

    def __init__(self):
        self.events = []

    def note(self, transaction, event):
        pass

    async def plan(self, transaction):
        if table := transaction.club.table:
            transaction.apply(Shown(tuple(table.clocks)))
        return Plan(None, lambda: self.events.extend(transaction.events))


@pytest.fixture
async def store(redis_server, tmp_path):
    async with open_redis(redis_server.url, tmp_path) as connection:
        yield Store(connection.redis)


async def test_three_hands_with_a_timeout_and_a_computer(store):
    clock, luck, seen = ManualClock(), StackedLuck(), Onlooker()
    engine = Engine(store, clock, luck, seen)

    async def wait(seconds):
        until = clock.time + seconds
        await eventually(lambda: not engine.tasks)
        while clock.fire_next(until):
            await eventually(lambda: not engine.tasks)
        clock.time = until

    async def does(user, action, chips=None):
        await engine.submit(CHAT, Play(Move(user, action, chips)))
        await wait(4)

    for command in (Open(ANNA, "Anna"), Join(BRUNO, "Bruno"), AddComputer(ANNA)):
        await engine.submit(CHAT, command)
    with pytest.raises(Refused):
        await engine.submit(CHAT, Deal(BRUNO))
    for hand in (1, 2, 3):
        luck.stacked.append("6c 7s 5s")
        dealt = await engine.submit(CHAT, Deal(ANNA))
        assert dealt == [Dealt(BRUNO, hand, "6c"), Dealt(ANNA, hand, "5s")]
        if hand == 2:
            await wait(60 + 15 + 4)
        else:
            await does(BRUNO, Action.BET, 50)
            await does(BRUNO, Action.STAND)
        await does(ANNA, Action.STAND)
    engine.stop()

    records = [event.record for event in seen.events if isinstance(event, Settled)]
    assert records == await store.archive.hands(CHAT)
    brunos = [(record.players[0].net, record.players[0].timed_out) for record in records]
    assert brunos == [(50, False), (10, True), (50, False)]
    computers = [(r.players[1].user, r.players[1].cards, r.players[1].timed_out) for r in records]
    assert computers == [(COMPUTER, ("7s",), False)] * 3
    assert (await store.groups.load(CHAT)).group.club.table.people == [ANNA, BRUNO]
    assert [books.balanced async for books in audit(store)] == [True]


async def test_a_report_that_comes_during_a_commit_is_not_left_waiting(store):
    engine, reports = Engine(store, ManualClock(), StackedLuck(), Onlooker()), []
    await engine.submit(CHAT, Open(ANNA, "Anna"))

    async def join(transaction):
        transaction.apply(Join(BRUNO, "Bruno"))

    async def meanwhile(transaction):
        reports.append(engine.report(CHAT, join, by=engine.clock.time + 3))

    await engine.run(CHAT, meanwhile)
    await eventually(lambda: not engine.tasks)
    engine.alarms.stop()
    assert [report.done() for report in reports] == [True]
    assert (await store.groups.load(CHAT)).group.club.table.people == [ANNA, BRUNO]
