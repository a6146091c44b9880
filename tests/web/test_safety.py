"""Who gets in, what they see, and the limits."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from bot.app import running
from bot.chat import outbox
from bot.chat.outbox.chat import MEMBER_SECONDS
from bot.engine.erasure import forget
from bot.web import connection, live_table
from bot.web.identity import VALID_SECONDS
from bot.web.room_viewers import REVIEW_SECONDS
from tests.friends import Friends
from tests.redis_servers import RedisClusterServers, claim_port
from tests.stand_ins import eventually
from tests.world import open_world


def turned_away(page, why):
    return page.closed and why in page.farewell


async def test_the_key_is_not_enough(world, family):
    await family.sit_down()
    anna, stranger = family.people[0], world.tg.add_user("Stranger")
    friends = await Friends(world, anna).gather()
    for room, why in (family.chat.id, "members"), (anna.id, "members"), (friends.id, "invited"):
        page = await world.open_page(stranger, room)
        assert turned_away(page, why) and not page.table
    assert turned_away(
        await world.open_page(anna, key=f"live{family.chat.id}_{'A' * 24}"), "no table"
    )
    assert turned_away(
        await world.open_page(anna, family.chat.id, init_data="hash=0"), "from Telegram"
    )


async def test_when_telegram_does_not_say_only_those_who_have_played_get_in(world, family):
    watcher = family.people.pop()
    await family.sit_down()
    await world.wait(MEMBER_SECONDS)
    world.tg.refuse("member list is inaccessible", method="getChatMember")
    assert turned_away(await world.open_page(watcher, family.chat.id), "Take a seat")
    assert (await world.open_page(family.people[1], family.chat.id)).table


async def test_an_open_socket_ends_with_a_ban_a_leaving_or_a_block(world, family, pages):
    anna, bruno, carla = pages
    await family.say(anna.user, "/ban Bruno")
    assert turned_away(bruno, "banned")
    assert turned_away(await world.open_page(bruno.user, family.chat.id), "banned")
    world.tg.leave(family.chat, carla.user)
    await world.wait(0)
    assert turned_away(carla, "no longer in this group")
    await world.owner("block", user=anna.user.id)
    await eventually(lambda: anna.closed)
    assert turned_away(anna, "blocked you")


async def test_a_failure_of_telegram_changes_nobodys_standing(world, family):
    anna, bruno, watcher = family.people
    family.people.pop()
    await family.sit_down()
    page = await world.open_page(watcher, family.chat.id)
    world.tg.ban(family.chat, bruno, anna, tell=False)
    await world.wait(MEMBER_SECONDS)
    assert (await world.open_page(bruno, family.chat.id)).farewell
    world.tg.fail(500, times=100, method="getChatMember")
    await world.wait(2 * MEMBER_SECONDS)
    assert (await world.open_page(bruno, family.chat.id)).farewell and not page.closed


async def test_play_does_not_put_off_the_review(world, family):
    watcher = family.people.pop()
    await family.sit_down()
    anna, page = await family.open_pages(family.people[0], watcher)
    world.tg.ban(family.chat, watcher, anna.user, tell=False)
    for move in ("add-computer", "remove-computer") * 3:
        world.clock.time += REVIEW_SECONDS + 1  # each move comes before the timer that is due
        await world.play(anna, move)
    assert turned_away(page, "members")


async def test_news_that_cannot_be_read_ends_nothing(world, pages):
    await world.bot.store.redis.call("PUBLISH", "sem:changed", b"hello \xff")
    await world.owner("block", user=pages[0].user.id)
    await eventually(lambda: pages[0].closed)
    assert not any(duty.done() for duty in world.bot.duties)


@pytest.mark.parametrize("move", ["join", "match"])
async def test_a_ban_that_telegram_does_not_announce_is_found(world, family, move):
    watcher = family.people.pop()
    await family.sit_down()
    page = await world.open_page(watcher, family.chat.id)
    world.tg.ban(family.chat, watcher, family.people[0], tell=False)
    await world.wait(5)
    await world.play(page, move)
    assert turned_away(page, "members") and not (await family.stored()).club.seat(watcher.id)
    page = await world.open_page(family.people[1], family.chat.id)
    world.tg.ban(family.chat, page.user, family.people[0], tell=False)
    await world.wait(MEMBER_SECONDS + REVIEW_SECONDS)
    assert turned_away(page, "no longer in this group")


async def test_a_blocked_group_and_one_that_is_not_allowed(world, family, pages):
    await world.owner("block", chat=family.chat.id)
    await eventually(lambda: pages[0].closed)
    assert turned_away(pages[0], "ended its games here")
    await world.owner("unblock", chat=family.chat.id)
    await world.restart(allowed_chats={-1})
    for room in (family.chat.id, None):
        assert turned_away(await world.open_page(family.people[0], room), "This bot is private")


async def test_a_socket_ends_with_its_init_data(world, family):
    await family.sit_down()
    old = world.tg.init_data(family.people[0])
    world.clock.time += VALID_SECONDS - 10
    page = await world.open_page(family.people[0], family.chat.id, old)
    await world.wait(REVIEW_SECONDS)
    assert turned_away(page, "for a day")


async def test_twin_hands_give_another_viewer_the_same_frames(world):
    seen = []
    for cards, ahead in ("2d 3c 1s 1b", False), ("2d 7c Rd 1b", True):
        room = world.family("Anna", "Bruno", "Carla")
        await room.sit_down()
        anna, bruno, carla = await room.open_pages()
        world.stack(cards)
        began, first = world.clock.now(), len(bruno.frames)
        for page, *move in (anna, "deal"), (bruno, "bet", 10), (carla, "bet", 10), (bruno, "hit"):
            await world.play(page, *move)
            for move in ("stand", "take-back", "stand") * (
                ahead and "stand" in carla.table["moves"]
            ):
                assert (await world.play(carla, move))["refused"] is None
                await world.wait(0)
            await world.wait(5)
        frames = [frame for frame in bruno.frames[first:] if frame["type"] == "table"]
        for frame in frames:
            frame["now"] -= began
            del frame["key"]
            for seat in frame["seats"]:
                seat["tint"] = 0  # which goes by the person's id
                if seat["countdown"]:
                    seat["countdown"]["ends"] = round(seat["countdown"]["ends"] - began, 3)
            frame["now"] = round(frame["now"], 3)
        seen.append(frames)
    assert seen[0] == seen[1] and len(seen[0]) == 4


async def test_twin_hands_get_the_same_reactions_from_a_computer(world):
    """Its own card differs, as do those of the people who stand."""
    heard = []
    for hidden in "7s 1c 2c 3c", "Fs 7c 6c Rd":
        room = world.family("Anna", "Bruno", "Carla", "Dino", "Elena", "Franco")
        await room.sit_down()
        pages = await room.open_pages()
        await world.play(pages[0], "add-computer")

        async def bank(transaction):
            transaction.club.evening.hand_bank_to(-1)

        await room.change(bank)
        own, *standing = hidden.split()
        world.stack(" ".join(["5d 6d 7d", *standing, own, "6b 5b 4b"]))
        await world.play(pages[0], "deal")
        for page in pages:
            await world.play(page, "bet")
        for page, move in zip(pages, ("hit", "hit", "hit", "stand", "stand"), strict=False):
            assert (await world.play(page, move))["refused"] is None
        heard.append([(one["seat"], one["id"]) for one in pages[0].of("reaction")])
    assert heard[0] == heard[1] != []


async def test_an_erased_name_leaves_the_open_pages(world, family, pages):
    await family.deal()
    await world.close_page(pages[1])
    await family.catch_up()
    await family.play_out()
    await forget(world.bot.store, family.people[2].id, world.clock.now(), outbox.note)
    assert family.people[2].id not in (await family.stored()).on_page
    await world.wait(REVIEW_SECONDS)
    assert pages[0].table["result"] and "Carla" not in json.dumps(pages[0].table)


@pytest.mark.parametrize(
    "said", ["{", "[]", '{"id": "", "move": "hit", "version": 1}', "x" * 9000, b"\0"]
)
async def test_what_no_page_sends_closes_the_socket(pages, said):
    await (pages[0].socket.send_str if isinstance(said, str) else pages[0].socket.send_bytes)(said)
    await eventually(lambda: pages[0].closed)
    assert not pages[1].closed


async def test_odd_moves_are_refused_and_change_nothing(world, family, pages):
    await family.deal()
    version = pages[1].table["version"]
    for move in (("dance",), ("match:²",), ("match:" + "9" * 5000,), ("bet", -1), ("bet", 10**30)):
        assert (await world.play(pages[1], *move))["refused"]
    assert pages[1].table["version"] == version


async def test_a_flood_is_refused_and_then_cut_off(world, pages, monkeypatch):
    world.pages = []
    monkeypatch.setattr(connection, "MAX_REQUESTS", 2)
    monkeypatch.setattr(connection, "MAX_FRAMES", 50)
    for _ in range(10):
        await pages[0].send(**pages[0].frame_for("hit"))
    await eventually(lambda: len(pages[0].of("answer")) == 10)
    assert "too-fast" in {answer["refused"] for answer in pages[0].of("answer")}
    for _ in range(200):
        await pages[0].send(shown=1)
    await eventually(lambda: pages[0].closed)


async def test_a_fifth_socket_ends_the_oldest(family, pages):
    more = await family.open_pages(*[family.people[0]] * live_table.MAX_SOCKETS_A_PERSON)
    assert turned_away(pages[0], "too many places") and not any(page.closed for page in more)


async def test_a_crowd_leaves_room_for_the_seated(world, family, monkeypatch):
    monkeypatch.setattr(live_table, "MAX_ONLOOKERS", 1)
    watcher = family.people.pop()
    await family.sit_down()
    assert all(page.table for page in await family.open_pages())
    assert turned_away(await world.open_page(watcher, family.chat.id), "Too many people")


async def test_a_socket_that_says_nothing_is_closed(world, monkeypatch):
    monkeypatch.setattr(live_table, "HELLO_SECONDS", 0.05)
    async with world.session.ws_connect(f"{world.web_url}/app/ws") as silent:
        assert (await silent.receive(10)).type is aiohttp.WSMsgType.CLOSE


async def test_a_reader_that_stalls_is_dropped_and_holds_up_nobody(world, family, pages):
    anna, bruno, _ = pages
    world.pages.remove(bruno)
    transport = bruno.socket._response.connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    transport.pause_reading()
    with pytest.raises(ConnectionError):
        for _ in range(20_000):
            await bruno.socket.send_json({"ask": "rules"})
            await asyncio.sleep(0.0005)
    await world.play(anna, "deal")
    assert pages[2].own["turn"]


@pytest.mark.parametrize("clustered", [False, True])
async def test_two_processes_serve_one_table(redis_server, tmp_path, clustered):
    async with AsyncExitStack() as stack:
        url = redis_server.url
        if clustered:
            cluster = RedisClusterServers(tmp_path)
            await asyncio.to_thread(cluster.start)
            stack.callback(cluster.stop)
            url = cluster.url
        world = await stack.enter_async_context(open_world(url, live=True))
        port, claim = claim_port()
        stack.enter_context(claim)
        other = await stack.enter_async_context(
            running(world.settings(port=port), world.clock, world.luck)
        )
        family = world.family("Anna", "Bruno")
        await family.sit_down()
        (anna,) = await family.open_pages(family.people[0])
        bruno = await world.open_page(
            family.people[1], family.chat.id, url=f"http://127.0.0.1:{port}"
        )

        async def both_idle(seconds):
            for _ in range(2 * seconds):
                await asyncio.sleep(0.02)
                await eventually(lambda: not other.tasks)
                await world.wait(0.5)

        await both_idle(1)
        await world.play(anna, "deal")
        await bruno.until(lambda: bruno.own["turn"])
        await both_idle(25)
        await world.play(bruno, "bet", 25)
        await anna.until(lambda: anna.seat("Bruno")["bet"] == 25)
        assert not bruno.user.private.messages
        await anna.send(react="nudge", to="Bruno")
        await bruno.send(react="lucky")
        for page in anna, bruno:
            await page.until(lambda page=page: len(page.of("reaction")) == 2)
            heard = {(one["seat"], one["text"], one["nudged"]) for one in page.of("reaction")}
            assert heard == {
                ("Anna", "Come on, Bruno!", page is bruno),
                ("Bruno", "Lucky you!", False),
            }
