"""No chat can stop another, and none costs more for being large, old or talkative."""

from collections import Counter

import pytest

from bot.chat import outbox
from bot.chat.dispatcher.invitations import AT_ONCE
from bot.game.ledger.accounts import NotLoaded
from bot.game.table.commands import Actor, Refill
from bot.store import keys, rooms
from bot.store.caller import Caller
from tests.world import data_of


async def crowd(world, room, size):
    """Members who have chips, have refilled at high stakes, and wait for the next table."""
    people = [world.tg.add_user(f"Member {number}") for number in range(size)]
    await room.choose(min_bet=50)

    async def gather(transaction):
        await world.bot.store.rooms.load_accounts(transaction.draft, (one.id for one in people))
        for person in people:
            transaction.act(Actor(person.id, person.name), Refill())
            transaction.room.notify(person.id)

    await room.change(gather)
    await room.choose(min_bet=10)
    return people


@pytest.fixture
def costs(monkeypatch):
    """Each chat's calls to Redis, and their bytes in both directions."""
    spent, call = Counter(), Caller.call

    async def counted(self, *command, chat=None):
        reply = await call(self, *command, chat=chat)
        spent[chat, "calls"] += 1
        spent[chat, "bytes"] += len(repr((command, reply)))
        return reply

    monkeypatch.setattr(Caller, "call", counted)
    return spent


async def test_a_hundred_refills_stay_when_the_stakes_go_down(world, family):
    await family.choose(min_bet=50)
    for number in range(100):
        world.tg.say(family.chat, world.tg.add_user(f"M{number}"), "/refill@SetteEMezzoBot")
    await family.choose(min_bet=10)
    assert (await family.stored()).club.rules.min_bet == 10
    assert Counter((await family.chips()).values()) == {1100: 100}


@pytest.mark.parametrize("trouble", ["never loaded", "refused by Redis", "a person's key"])
async def test_work_that_cannot_commit_fails_alone(
    world, family, redis_server, monkeypatch, trouble
):
    office, newcomer = world.family("Zoe", "Yves", title="Office"), world.tg.add_user("Nino")
    await family.sit_down()
    await office.deal()
    writes = rooms.ledger_writes

    def troubled(draft):
        if draft.room.club.seat(newcomer.id) and trouble == "never loaded":
            raise NotLoaded(newcomer.id)
        if draft.room.club.seat(newcomer.id) and trouble == "refused by Redis":
            return [("HSET", 99, "no such key", "")]
        return writes(draft)

    monkeypatch.setattr(rooms, "ledger_writes", troubled)
    if trouble == "a person's key":
        redis_server.call("SET", keys.PERSON.of(newcomer.id), "no set")
    world.expected_errors += ["cannot be stored", "is damaged"]

    failed = world.tg.tap(family.table, newcomer, data_of(family.table, "join"))
    assert (await office.tap(office.people[1], "bet")).text.startswith("You bet")

    assert ("cannot be read" if "key" in trouble else "went wrong") in failed.answer.text
    assert (world.tg.unconfirmed, world.bot.health.failing) == (0, [])
    await family.deal()
    assert len((await family.hand()).everyone) == 3
    redis_server.call("DEL", keys.PERSON.of(newcomer.id))


async def test_ten_times_the_members_cost_no_more(world, costs):
    rooms = [world.family("Anna", "Bruno", title="Club") for _ in range(2)]
    spent = []
    for room, size in zip(rooms, (100, 1000), strict=True):
        await room.choose(pictures=False)
        await room.sit_down()
        await crowd(world, room, size)
        await world.wait(20)
        costs.clear()
        await room.deal("6c 5s", bet=10)
        await room.play_out()
        for command in ("/balance", "/top", "/notify", "/stop"):
            await room.say(room.people[0], command)
        spent.append([costs[room.chat.id, what] for what in ("calls", "bytes")])
    (few_calls, few_bytes), (many_calls, many_bytes) = spent
    assert many_calls <= 1.1 * few_calls
    assert many_bytes <= 1.1 * few_bytes


async def test_everybody_is_invited_once_and_ten_share_their_calls(world, family, costs):
    people = await crowd(world, family, 200)
    for person in people[::7]:
        person.started = False
    costs.clear()
    await family.say(family.people[0], "/newgame")
    await family.tap(people[-1], "join")
    await world.restart()
    await world.wait(30)

    told = [len(person.private.messages) for person in people]
    assert told == [int(person.started) for person in people[:-1]] + [0]
    assert costs[family.chat.id, "calls"] < 200 / 2
    sent = Counter(int(call.time) for call in world.tg.calls if "has opened in" in str(call.params))
    assert max(sent.values()) == AT_ONCE


async def test_whoever_was_not_reached_before_the_table_closed_is_told_of_the_next(world, family):
    people = await crowd(world, family, 150)
    for command in ("/newgame", "/stop"):
        await family.say(family.people[0], command)
    await world.wait(30)
    assert not people[-1].private.messages
    await family.say(family.people[0], "/newgame")
    await world.wait(30)
    assert {len(person.private.messages) for person in people} == {1}


async def test_the_list_for_notify_has_its_limit(world, family, monkeypatch):
    monkeypatch.setattr("bot.chat.handlers.notify.MAX_WAITING", 2)
    anna, bruno, carla = family.people
    answers = [await family.ask(person, "/notify on") for person in (anna, bruno, bruno, carla)]
    assert ["I will write" in answer for answer in answers] == [True, True, True, False]


async def test_announcements_do_not_pile_up_in_a_chat_that_has_muted_the_bot(world, family):
    await family.sit_down()
    world.tg.mute_bot(family.chat)

    async def announce(transaction):
        for number in range(500):
            outbox.attach(transaction.room).own.announce(f"News {number}", transaction.now)

    await family.change(announce)
    waiting = [reply.text for reply in (await family.outbox()).own.queue]
    assert waiting == [f"News {number}" for number in range(500 - outbox.screen.MAX_POSTS, 500)]


async def test_small_talk_leaves_one_key_for_a_few_minutes(world, redis_server):
    room = world.alone("Zoe")
    for _ in range(150):
        said = world.tg.say(room.chat, room.people[0], "hi")
        await world.wait(1.1)
    world.tg.redeliver(said.update)
    await room.catch_up()
    (key,) = redis_server.call("KEYS", keys.all_of(room.chat.id))
    assert len(room.posts) == 150
    assert 0 < redis_server.call("TTL", key) <= 11 * 60
    assert redis_server.call("HSTRLEN", key, "group") < 4000


async def test_questions_and_refusals_add_no_key(world, family, redis_server):
    anna, bruno, carla = family.people
    await family.deal(bet=10)
    before = set(redis_server.call("KEYS", "*"))
    for command in ("/balance", "/top", "/rules", "/refill", "/help"):
        await family.say(anna, command)
    for person, data in ((bruno, "peek"), (carla, "hit"), (anna, "bet:10:1"), (anna, "nonsense")):
        await world.send(family.table, person, data)
    world.tg.join(family.chat, world.tg.add_user("Nino"))
    await world.send(anna.private.messages[-1], anna, "hit:1:-404")
    assert set(redis_server.call("KEYS", "*")) <= before
