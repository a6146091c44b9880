"""`status` and `announce`, beside a running bot."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from bot.ops import broadcast, status
from bot.store import keys
from bot.store.room import DAY
from tests.owner import Owner
from tests.redis_servers import RedisClusterServers
from tests.store.sample import sample_path

HOSTILE = "<b>a & b</b> {$x} %s *_`[x](y) \\n\nsecond line"


@pytest.fixture
def owner(world):
    return world.owner


@pytest.fixture
def told(owner, capsys):
    async def run(owner=owner):
        capsys.readouterr()
        await owner("status", as_json=True)
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def announce(world, owner, monkeypatch, capsys):
    monkeypatch.setattr(broadcast, "LOOK_SECONDS", 0.01)

    async def run(text):
        task = asyncio.create_task(owner("announce", text))
        while not (await asyncio.wait([task], timeout=0.02))[0]:
            await world.wait(1)
        await task
        return capsys.readouterr().out

    return run


async def test_status_counts_groups_people_and_hands(
    world, family, owner, told, capsys, monkeypatch
):
    await family.deal()
    await family.play_out()
    await world.skip(2 * DAY, step=DAY)
    office, alone = world.family("Zoe", title="St. Ives\u202e\x1b[31m 🎄"), world.alone("Yves")
    await office.sit_down()
    await office.tap(office.people[0], "computer:add")
    await office.deal()
    await office.play_out()
    await alone.say(alone.people[0], "/newgame")
    empty, upgraded = world.family("Xeno", title="Empty"), world.tg.upgrade(family.chat)
    await empty.say(empty.people[0], "/help")
    await owner("block", chat=upgraded.id)
    found = await told()
    counts = "running", "groups", "people", "open_tables", "hands_today", "hands_this_week"
    assert [found[name] for name in counts] == [True, 2, 5, 2, 1, 2]
    assert [
        [one[key] for key in ("id", "title", "players", "hands", "state")] for one in found["chats"]
    ] == [
        [office.chat.id, "St. Ives[31m 🎄", 1, 1, "playing"],
        [upgraded.id, "Family", 3, 1, "blocked"],
        [empty.chat.id, "Empty", 0, 0, None],
    ]
    await owner("status")
    shown = capsys.readouterr().out
    assert "Groups       2, and 1 with no players\n" in shown
    assert (
        f"{office.chat.id:>17}  just now            1        1  playing  St. Ives[31m 🎄\n" in shown
    )

    monkeypatch.setattr(status, "TERMINAL_ROWS", 1)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    await owner("status")
    assert "And 2 more" in capsys.readouterr().out
    world.clock.time += 7 * DAY
    await world.stop()
    found = await told()
    assert (found["running"], found["hands_this_week"]) == (False, 0)


async def test_status_goes_past_a_damaged_chat_and_a_host_that_tells_little(
    world, family, redis_server, told
):
    other = world.family("Zoe", "Yves")
    for room in (family, other):
        await room.sit_down()
    state = redis_server.call("HGET", keys.STATE.of(family.chat.id), "group")
    redis_server.call("HSET", keys.STATE.of(family.chat.id), "group", "{")
    redis_server.call("SET", keys.LAST_ACCOUNTS.of(other.chat.id), "x")
    redis_server.call("ACL", "SETUSER", "default", "-info", "-client|list")
    try:
        found = await told()
    finally:
        redis_server.call("ACL", "SETUSER", "default", "+@all")
        redis_server.call("HSET", keys.STATE.of(family.chat.id), "group", state)
        redis_server.call("DEL", keys.LAST_ACCOUNTS.of(other.chat.id))
    assert [one["state"] for one in found["chats"]] == ["playing", "damaged"]
    assert (found["running"], found["data_bytes"], found["people"]) == (True, None, 5)


async def test_status_and_block_on_a_cluster(tmp_path, told):
    with RedisClusterServers(tmp_path) as cluster:
        owner = Owner(cluster.url, Path(tmp_path, "data"))
        await owner("restore", sample_path(2), keep_hands=True)
        before = await told(owner)
        assert (before["running"], before["groups"], before["people"]) == (False, 2, 5)
        await owner("block", chat=before["chats"][0]["id"])
        assert "blocked" in [one["state"] for one in (await told(owner))["chats"]]


async def test_an_announcement_reaches_each_open_table_once_as_it_was_typed(
    world, family, announce
):
    forum, closed = world.family("Zoe", "Yves", forum=True, language="it"), world.family("Xeno")
    alone, topic = world.alone("Walt"), world.tg.create_topic(forum.chat, "Cards")
    await family.deal()
    await forum.sit_down(thread=topic)
    for room, commands in ((closed, ["/newgame", "/stop"]), (alone, ["/newgame"])):
        for command in commands:
            await room.say(room.people[0], command)
    assert await announce(HOSTILE) == "Reached 3 of 3 open tables.\n"
    got = [[m for m in room.posts if HOSTILE in m.text] for room in (family, forum, alone, closed)]
    assert list(map(len, got)) == [1, 1, 1, 0]
    assert (got[1][0].text, got[1][0].thread) == (
        f"📣 Da chi gestisce questo bot\n{HOSTILE}",
        topic,
    )


async def test_an_announcement_names_whom_it_missed_and_is_not_sent_late(world, family, announce):
    down, muted = world.family("Zoe"), world.family("Yves")
    for room in (family, down, muted):
        await room.sit_down()
    outage = world.tg.fail(502, 1000, chat=down.chat)
    world.tg.mute_bot(muted.chat)
    said = await announce("x" * broadcast.MAX_LENGTH)
    assert said == f"Reached 1 of 3 open tables.\nNot reached: {muted.chat.id}, {down.chat.id}.\n"
    outage.times = 0
    await world.wait(60)
    assert not any("xxx" in post.text for post in down.posts)


async def test_with_no_bot_running_nothing_is_announced(world, family, owner):
    await family.sit_down()
    await world.stop()
    assert "No bot is running" in await owner.refusal("announce", "Hello")


async def test_status_says_where_the_live_table_is(owner, told, capsys):
    await owner("status")
    assert "Live table   off, as WEB_URL is not set\n" in capsys.readouterr().out
    assert (await told(owner))["live_table"] is None
    owner.settings = owner.settings.model_copy(update={"web_url": "https://a.example"})
    await owner("status")
    assert "Live table   at https://a.example/app/\n" in capsys.readouterr().out
    assert (await told(owner))["live_table"] == "https://a.example/app/"


async def test_status_lists_a_games_people_with_the_ids_that_block_takes(world, owner, capsys):
    home = world.family("Anna", "Bruno\u202e\x1b")
    anna, bruno = home.people
    await home.deal("6c 5s", bet=20)
    await home.play_out()
    await owner("block", user=bruno.id)
    capsys.readouterr()

    await owner("status", chat=home.chat.id)
    assert [line.split() for line in capsys.readouterr().out.splitlines()] == [
        ["Family"],
        [],
        ["ID", "CHIPS", "HANDS", "STATE", "NAME"],
        [str(anna.id), "980", "1", "seated", "Anna"],
        [str(bruno.id), "1,020", "1", "blocked", "Bruno"],
    ]
    await owner("status", chat=home.chat.id, as_json=True)
    first = {"id": anna.id, "name": "Anna", "chips": 980, "hands": 1, "state": "seated"}
    assert json.loads(capsys.readouterr().out)["people"][0] == first


async def test_a_chat_with_no_hands_is_told_from_an_id_that_is_wrong(family, owner, capsys):
    await family.sit_down()
    chat = family.chat.id
    for asked, said in (
        (chat, f"Chat {chat} has no hands yet."),
        (chat - 1000, f"Nothing is stored of chat {chat - 1000}: `status` lists the ids."),
        (-chat, "`status` lists the ids. A group's id is negative."),
    ):
        await owner("history", asked)
        assert capsys.readouterr().err.endswith(f"{said}\n")
    assert "id is negative" in await owner.refusal("status", chat=-chat)
