import asyncio

import pytest

from bot import game
from bot.game.ledger.accounts import NotLoaded
from bot.game.record import Record, Result
from bot.game.rules import Rules
from bot.game.table.commands import Join, Leave, Open
from bot.ops.data.audit import audit
from bot.ops.data.opening import open_redis
from bot.store import Store, keys
from bot.store.draft import DedupeKey
from bot.store.errors import ChatFailed, Damaged, NewerFormat, Unavailable
from bot.store.migrations import FORMAT
from tests.game.told import by

CHAT, BIG_USER = -1001234567890123, 2**52 - 1


@pytest.fixture
async def store(redis_server, tmp_path):
    async with open_redis(redis_server.url, tmp_path) as connection:
        yield Store(connection.redis)


async def open_table(draft):
    game.apply(draft.room.club, by(BIG_USER, Open()), 0, str)
    draft.due = 1798200000.123456


async def count(store, update):
    """Count a hand, once for each update, and return the update's answer."""
    update = str(update)

    async def edit(draft):
        await asyncio.sleep(0)
        if update not in draft.answers:
            draft.room.club.hands += 1
            draft.note_done(DedupeKey(update, 60), f"hand {draft.room.club.hands}")

    return (await store.rooms.change(CHAT, edit, requests=[update])).answers[update]


async def test_a_commit_writes_the_table_its_accounts_and_when_it_is_due(store):
    await store.rooms.change(CHAT, open_table)
    assert (await store.rooms.load(CHAT)).room.club.accounts[BIG_USER].chips == 1000
    assert await store.schedule.due(keys.partition(CHAT), 2e9) == {CHAT: 1798200000.123456}
    assert len(await store.schedule.open_rooms()) == 1
    assert await store.people.rooms_of(BIG_USER) == [CHAT]


async def test_changes_that_collide_are_all_made_and_a_repeat_is_not(store):
    await store.rooms.change(CHAT, open_table)
    answers = await asyncio.gather(*(count(store, update) for update in (*range(10), *range(10))))
    assert (await store.rooms.load(CHAT)).room.club.hands == 10
    assert answers[:10] == answers[10:]


async def test_a_table_kept_in_memory_is_never_trusted_over_redis(store, redis_server, tmp_path):
    async def nothing(draft):
        pass

    await store.rooms.change(CHAT, open_table)
    assert [await count(store, update) for update in (1, 2, 1)] == ["hand 1", "hand 2", "hand 1"]
    async with open_redis(redis_server.url, tmp_path) as connection:
        other = Store(connection.redis)
        assert await count(store, 3) == "hand 3"
        assert await count(other, 4) == "hand 4"
        assert (await store.rooms.change(CHAT, nothing)).room.club.hands == 4
        assert await count(store, 5) == "hand 5"
        assert await count(other, 6) == "hand 6"


async def test_a_commit_that_cannot_be_whole_writes_nothing(store, redis_server):
    await count(store, 1)
    redis_server.call("SET", keys.OPEN.of(keys.partition(CHAT)), "not a set")
    await store.people.note_room(BIG_USER, CHAT)  # people are noted before the commit
    await store.people.note_seat(BIG_USER, CHAT, 0.0, None)
    before = redis_server.contents()
    with pytest.raises(ChatFailed, match="WRONGTYPE"):
        await store.rooms.change(CHAT, open_table)
    assert redis_server.contents() == before


async def test_a_refusal_in_unknown_words_is_an_outage_if_redis_takes_no_write(store, redis_server):
    redis_server.call("CONFIG SET", "min-replicas-to-write", 1)
    try:
        with pytest.raises(Unavailable, match="NOREPLICAS"):
            await store.rooms.change(CHAT, open_table)
    finally:
        redis_server.call("CONFIG SET", "min-replicas-to-write", 0)


async def test_an_account_that_was_not_loaded_never_passes_for_a_new_one(store):
    async def win_and_leave(draft):
        club = draft.room.club
        game.apply(club, by(7, Join()), 0, str)
        club.accounts.add(7, chips=50)
        game.apply(club, by(7, Leave()), 0, str)

    async def join(draft):
        game.apply(draft.room.club, by(7, Join()), 0, str)

    for edit in (open_table, win_and_leave):
        await store.rooms.change(CHAT, edit)
    with pytest.raises(NotLoaded):
        await join(await store.rooms.load(CHAT))
    assert (await store.rooms.change(CHAT, join)).room.club.accounts[7].chips == 1050


async def test_a_newer_format_is_left_alone(store, redis_server):
    await store.rooms.change(CHAT, open_table)
    redis_server.call(
        "HSET", keys.STATE.of(CHAT), "format", FORMAT + 1, "stamp", "another", "group", "?"
    )
    before = redis_server.contents()
    with pytest.raises(NewerFormat):
        await count(store, 1)
    assert redis_server.contents() == before


async def test_marks_hands_and_unplayed_chats_expire_and_balances_stay(store, redis_server):
    async def two_hundred_and_five_hands(draft):
        bank = Result(1, "Anna", ("5s",), 0, 0, None, None)
        draft.records = {n: Record(n, "0" * 64, 0, Rules(), bank, (), ()) for n in range(1, 206)}

    def lasting():
        names = (key for key in redis_server.call("KEYS", "*") if redis_server.call("TTL", key) < 0)
        return {name.decode().rpartition(":")[2] for name in names}

    await count(store, 1)
    assert lasting() == set()
    await store.rooms.change(CHAT, open_table)
    await store.rooms.change(CHAT, two_hundred_and_five_hands)
    assert lasting() == {"state", "accounts", "due", "open", "about", str(BIG_USER)}
    assert [record.hand for record in await store.archive.hands(CHAT)] == list(range(6, 206))


async def test_a_damaged_group_is_reported_without_its_cards(store, redis_server):
    await store.rooms.change(CHAT, open_table)
    redis_server.call("HSET", keys.STATE.of(CHAT), "group", '{"seed": "hidden"}')
    with pytest.raises(Damaged, match="reset --chat=") as error:
        await store.rooms.load(CHAT)
    assert "hidden" not in str(error.value)


@pytest.mark.parametrize(("chips", "granted"), [(1001, 1000), (-1, -1)])
async def test_the_audit_finds_a_chip_too_many_and_a_debt(store, chips, granted):
    async def tamper(draft):
        draft.room.club.accounts.add(BIG_USER, chips=chips - 1000)
        draft.room.club.granted = granted

    for chat in (CHAT, -2):
        await store.rooms.change(chat, open_table)
    await store.rooms.change(CHAT, tamper)
    assert {books.chat: books.balanced async for books in audit(store)} == {CHAT: False, -2: True}
