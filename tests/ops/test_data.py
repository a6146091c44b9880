"""The operator's commands on a damaged chat, and `reset`, beside a running bot."""

import json

import pytest

from bot.store import keys
from bot.store.errors import StoreError
from bot.store.migrations import FORMAT
from tests.world import Room, data_of

CHIPS = {"Anna": 980, "Bruno": 1020}


@pytest.fixture
def command(owner, capsys):
    """Returns what it printed, and the line with which it failed."""

    async def run(name, *arguments, **options):
        try:
            await owner(name, *arguments, **options)
        except StoreError as error:
            return capsys.readouterr().out, str(error)
        return capsys.readouterr().out, None

    return run


@pytest.fixture
async def home(world):
    """Anna and Bruno, in the middle of their second hand."""
    room = world.family("Anna", "Bruno")
    await room.deal("6c 5s", bet=20)
    await room.play_out()
    await room.choose(ties="returned", language="es")
    await room.deal("2c 3s", bet=50)
    world.expected_errors.append("is damaged")
    return room


def cut(redis, key, field, end):
    redis.call("HSET", key, field, redis.call("HGET", key, field)[:end])


def replace_key(redis, key, *command):
    redis.call("DEL", key)
    redis.call(command[0], key, *command[1:])


DAMAGE = {
    "document cut": lambda redis, chat, user: cut(redis, keys.STATE.of(chat), "group", -20),
    "document gone": lambda redis, chat, user: redis.call(
        "HSET", keys.STATE.of(chat), "group", b"\xff\0"
    ),
    "state gone": lambda redis, chat, user: redis.call("DEL", keys.STATE.of(chat)),
    "state a list": lambda redis, chat, user: replace_key(redis, keys.STATE.of(chat), "RPUSH", "x"),
    "no stamp": lambda redis, chat, user: redis.call("HDEL", keys.STATE.of(chat), "stamp"),
    "due no number": lambda redis, chat, user: redis.call(
        "HSET", keys.STATE.of(chat), "due", "soon"
    ),
    "account cut": lambda redis, chat, user: cut(redis, keys.ACCOUNTS.of(chat), user, -20),
    "chips cut": lambda redis, chat, user: cut(redis, keys.ACCOUNTS.of(chat), user, 37),
    "account gone": lambda redis, chat, user: redis.call("HDEL", keys.ACCOUNTS.of(chat), user),
    "accounts a string": lambda redis, chat, user: replace_key(
        redis, keys.ACCOUNTS.of(chat), "SET", "x"
    ),
    "ranking a set": lambda redis, chat, user: replace_key(
        redis, keys.RANKING.of(chat), "SADD", "x"
    ),
    "notify a string": lambda redis, chat, user: replace_key(
        redis, keys.NOTIFY.of(chat), "SET", "x"
    ),
    "record cut": lambda redis, chat, user: cut(redis, keys.HANDS.of(chat), 1, -20),
}


@pytest.mark.parametrize("kind", DAMAGE)
async def test_damage_is_named_copied_and_mended(
    world, home, command, redis_server, tmp_path, kind
):
    chat, (anna, bruno) = home.chat.id, home.people
    other = world.family("Zoe", "Yves")
    await other.sit_down()
    old_table, old_hit = home.table, data_of(home.table, "hit")
    DAMAGE[kind](redis_server, chat, bruno.id)

    assert (await command("backup", tmp_path / "file"))[1] is None
    if kind != "state a list":
        await world.stop()
        redis_server.flush()
        assert (await command("restore", tmp_path / "file", keep_hands=True))[1] is None
        await world.start()
    out, error = await command("audit")
    assert (f"reset --chat={chat}" in out, error[:6]) == (True, "1 of 2")
    assert len((await command("history", chat))[0].splitlines()) == (kind != "record cut")

    assert "Balances kept: 2. Chips: 2000." in (await command("reset", chat))[0]
    assert await command("audit") == ("The chips add up. Chats: 2. Chips: 4000.\n", None)
    assert await home.chips() == CHIPS
    await home.deal("2c 3s", bet=10)
    before = await home.hand()
    for person in home.people:
        await world.send(old_table, person, old_hit)
    assert await home.hand() == before
    await home.play_out()
    assert [record.hand for record in await home.records()][-1] > 1
    assert "Bruno" in (await home.say(anna, "/top")).text


async def test_what_can_be_read_is_kept_and_so_is_a_copy(home, command, redis_server):
    state, before = keys.STATE.of(home.chat.id), await home.stored()
    cut(redis_server, state, "group", -20)
    damaged = redis_server.call("HGET", state, "group")

    for _ in range(2):
        await command("reset", home.chat.id)

    after = await home.stored()
    assert (after.title, after.club.language, after.club.hands) == ("Family", "es", 2)
    assert (after.club.rules, after.club.table) == (before.club.rules, None)
    copies = redis_server.call("KEYS", f"{state}:replaced-*")
    assert damaged in [redis_server.call("HGET", copy, "group") for copy in copies]
    assert all(0 < redis_server.call("TTL", copy) <= 30 * 86400 for copy in copies)


async def test_one_lost_balance_follows_from_the_books_and_two_are_owned_up_to(
    home, command, redis_server
):
    accounts, (anna, bruno) = keys.ACCOUNTS.of(home.chat.id), home.people
    redis_server.call("ZADD", keys.RANKING.of(home.chat.id), 7, bruno.id)
    redis_server.call("HSET", accounts, bruno.id, "")
    assert "lost" not in (await command("reset", home.chat.id))[0]
    assert await home.chips() == CHIPS
    redis_server.call("HSET", accounts, bruno.id, "", anna.id, "")
    assert f"user {bruno.id} was lost. It is now 1007" in (await command("reset", home.chat.id))[0]


@pytest.mark.parametrize("which", ["old", "new"])
async def test_a_supergroup_finds_its_other_id(world, home, command, redis_server, which):
    new = Room(world, world.tg.upgrade(home.chat), home.people)
    await world.settle()
    lost = {"old": home, "new": new}[which].chat.id
    redis_server.call("HSET", keys.STATE.of(lost), "group", "{")
    await command("reset", new.chat.id)
    await world.restart()
    assert "1.020" in (await new.say(new.people[1], "/balance")).text.replace(",", ".")


async def test_forget_goes_on_past_a_damaged_chat_and_covers_the_copy(
    world, home, command, redis_server
):
    bruno = home.people[1]
    await Room(world, world.tg.add_group("Office", home.people, []), home.people).sit_down()
    cut(redis_server, keys.HANDS.of(home.chat.id), 1, -20)

    out, error = await command("forget", bruno.id)
    assert (f"reset --chat={home.chat.id}" in out, "Chats: 1." in out) == (True, True)
    assert "run this again" in error
    await command("reset", home.chat.id)
    assert (await command("forget", bruno.id))[1] is None
    assert "Bruno" not in str(redis_server.contents())


async def test_a_damaged_list_of_groups_is_rebuilt(home, command, redis_server):
    bruno = home.people[1]
    replace_key(redis_server, keys.PERSON.of(bruno.id), "SET", "x")
    assert f"reset --chat={bruno.id}" in (await command("audit"))[0]
    await command("reset", bruno.id)
    assert redis_server.call("SMEMBERS", keys.PERSON.of(bruno.id)) == {b"%d" % home.chat.id}


async def test_reset_leaves_an_unknown_or_a_newer_chat_alone(home, command, redis_server):
    state = keys.STATE.of(home.chat.id)
    redis_server.call("HSET", state, "format", FORMAT + 1)
    assert "Nothing is stored" in (await command("reset", -404))[1]
    assert "newer release" in (await command("reset", home.chat.id))[1]
    assert "newer release" in (await command("audit"))[0]
    assert redis_server.call("KEYS", "*replaced*") == []
    redis_server.call("HSET", state, "format", FORMAT)


async def test_history_has_pot_and_match_only_where_they_apply(world, home, command):
    await home.play_out()
    await home.choose(bank="pot")
    await home.say(home.people[0], "/match 1")
    await home.deal()
    await home.play_out()
    first, _, third, *_ = map(json.loads, (await command("history", home.chat.id))[0].splitlines())
    assert list(first) == ["hand", "seed", "time", "rules", "bank", "players", "reshuffles"]
    for result in (first["bank"], *first["players"]):
        assert list(result) == ["user", "name", "cards", "bet", "net", "outcome", "burned"]
    assert (third["pot"], third["match"]) == (200, 1)
