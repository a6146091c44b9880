"""What each release stored must open, whole, in every later one. The samples are never edited."""

import json

import pytest

from bot.chat.messages.button_data import Choose
from bot.chat.outbox import CHAT
from bot.store import keys
from bot.store.codec import ACCOUNT, RECORD, ROOM
from bot.store.migrations import FORMAT, migrate
from bot.views import names
from tests.friends import Friends
from tests.store.sample import sample_path, schema, schema_path
from tests.world import Room

CODECS = {"state": ROOM, "accounts": ACCOUNT, "hands": RECORD}


async def load(format_, world, server, owner, in_place=False, sample=None):
    """An hour after it was made. `in_place` is as that release left it, with no restore."""
    sample = sample or sample_path(format_)
    await world.stop()
    server.flush()
    await owner("restore", sample, keep_hands=True)
    server.call("DEL", *server.call("KEYS", "*:done:*"))  # update ids start anew here
    for line in map(json.loads, sample.read_text().splitlines()[1:-1]):
        for field, value in line["value"].items() if in_place and line["type"] == "hash" else ():
            server.call("HSET", line["key"], field, value)
    if in_place:
        server.call("DEL", keys.IDENTITY.of())
    if in_place and format_ >= 3:
        server.call("HSET", keys.IDENTITY.of(), "format", format_)
    for key in server.call("KEYS", "*:notify") if in_place and format_ < 3 else ():
        server.call("DEL", key)
    await world.restart(after=3600)


def test_nothing_that_is_stored_has_changed_without_a_new_format():
    """If this fails, add a step to the migrations and run `python -m tests.store.sample`."""
    assert schema() == json.loads(schema_path(FORMAT).read_text())


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[str(key)], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("format_", range(1, FORMAT + 1))
def test_every_value_of_every_sample_opens_and_loses_nothing(format_):
    kinds = set()
    for line in map(json.loads, sample_path(format_).read_text().splitlines()[1:-1]):
        kind = line["key"].rpartition(":")[2].removeprefix("last-")
        if codec := CODECS.get(kind):
            kinds.add(kind)
            for stored in [line["value"]["group"]] if codec is ROOM else line["value"].values():
                loaded = codec.load(stored.encode(), 0)
                if codec is ROOM:
                    CHAT.find(loaded)
                today = json.loads(codec.adapter.dump_json(loaded))
                then = {name: one for name, one in json.loads(stored).items() if name != "format"}
                assert holds(today, migrate(codec.kind, then, format_))
    assert kinds == CODECS.keys()


@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.parametrize("format_", range(2, FORMAT + 1))
async def test_a_match_goes_on(world, redis_server, owner, format_, in_place):
    natale = world.family("Anna", "Bruno", "Carla", title="Natale", forum=True)
    topic = world.tg.create_topic(natale.chat, "Cards")
    natale.chat.last_message_id += 1000
    await load(format_, world, redis_server, owner, in_place)
    await natale.catch_up()
    assert natale.table.thread == topic
    for line in ("Bruno bets 20  ▮+3", "Match · bank 1 of 3 · pot 200", "Carla is next"):
        assert line in natale.table.text
    await natale.play_out()
    assert "Bruno −20 → 980" in natale.settlements[0].text
    assert await natale.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950}

    anna, _, carla = natale.people
    await natale.say(anna, "/stop", thread=topic)
    while (await natale.stored()).club.table:
        await natale.play_out(stand_on=1)
    await natale.say(anna, "/newgame", thread=topic)
    assert "has opened in Natale" in carla.private.messages[-1].text


@pytest.mark.parametrize("in_place", [False, True])
async def test_friends_of_format_3_finish_the_hand_that_stops_their_match(
    world, redis_server, owner, in_place
):
    people = [world.tg.add_user(name) for name in ("Anna", "Bruno", "Carla", "Dino")]
    await load(3, world, redis_server, owner, in_place, sample_path("3-friends"))
    friends, (anna, bruno, _, dino) = Friends(world, *people), people
    await friends.say(anna, "/invite")
    await friends.say(bruno, "/table")
    assert "Bruno bets 20" in friends.screen(bruno).text
    await friends.play_out()
    assert any("The match ends early" in one.text for one in friends.posts(anna))
    assert await friends.chips() == {"Anna": 1000, "Bruno": 1050, "Carla": 950, "Dino": 1000}
    assert "1/12" in await friends.say(dino, f"/start t{-friends.id}_")  # a member needs no link


@pytest.fixture(params=["restored", "in place"])
async def format_1(world, redis_server, owner, request):
    """The chats of the sample, with the same ids, an hour after it was made."""
    natale = world.family("Anna", "Bruno", "Carla", "Dino", title="Natale")
    natale = Room(world, world.tg.upgrade(natale.chat, announce=False), natale.people)
    office = world.family("Zoe", "Yves", title="Office", forum=True)
    world.tg.create_topic(office.chat, "Cards")
    for chat in world.tg.chats.values():
        chat.last_message_id += 1000
    await load(1, world, redis_server, owner, in_place=request.param == "in place")
    return natale, office


async def test_a_hand_of_format_1_goes_on_with_the_buttons_that_it_had(world, format_1):
    natale, _ = format_1
    anna, bruno, _, _ = natale.people
    await natale.catch_up()
    assert "👉 Anna bets 20  2+▮  🔥4" in natale.table.text
    assert "Jack of Swords" in (await world.send(natale.table, anna, "peek:45")).text
    assert "stand on 2½" in (await world.send(natale.table, anna, "stand:45")).text
    await natale.play_out()
    assert "Carla has left" in natale.last.text
    chips = {"Anna": 784, "Bruno": 990, "Carla": 990, "🤖 Pulcinella": 1226}
    assert await natale.chips() == chips
    assert [record.hand for record in await natale.records()] == [1, 2, 3]
    assert "triple with the matta" in (await natale.say(bruno, "/rules")).text
    await natale.tap(bruno, "top", await natale.say(bruno, "/top"))
    assert "🥇 Anna +30" in natale.last.text


async def test_the_unsent_settlement_and_the_solo_chips_of_format_1_are_there(world, format_1):
    natale, office = format_1
    await office.catch_up()
    (settlement,) = office.settlements
    assert ("Yves +50 → 1,050" in settlement.text, settlement.thread) == (True, 2)
    anna = natale.people[0]
    anna.language = None  # which leaves that of her stored game
    listed = await Room(world, anna.private, [anna]).ask(anna, "/balance")
    assert [line for line in listed.splitlines() if line.startswith("💰")] == [
        "💰 Natale: 804 fiches (di cui 20 in gioco)",
        "💰 Contro il computer: 990 fiches",
    ]


@pytest.mark.parametrize("in_place", [False, True])
async def test_a_solo_games_language_and_an_old_toast_are_migrated_with_the_store(
    world, redis_server, owner, tmp_path, in_place
):
    await world.stop()
    redis_server.flush()
    for line in map(json.loads, sample_path(1).read_text().splitlines()[1:-1]):
        for field, value in (
            line["value"].items() if ":101:" in line["key"] and line["type"] == "hash" else ()
        ):
            spanish = {"chosen_language": "es"} if field == "group" else None
            redis_server.call(
                "HSET",
                line["key"],
                field,
                json.dumps(json.loads(value) | spanish) if spanish else value,
            )
    mark = keys.DONE.of(101, 7)
    redis_server.call("SET", mark, "!You bet 20.", "EX", 300)
    if not in_place:
        await owner("backup", tmp_path / "backup")
        redis_server.flush()
        await owner("restore", tmp_path / "backup", keep_hands=True)
    await world.start()
    assert (await world.bot.store.people.get(101)).chosen_language == "es"
    assert json.loads(redis_server.call("GET", mark)) == {
        "text": "You bet 20.",
        "alert": True,
    }
    assert redis_server.call("TTL", mark) > 0


def room_of(format_):
    lines = map(json.loads, sample_path(format_).read_text().splitlines()[1:-1])
    rooms = (json.loads(one["value"]["group"]) for one in lines if one["key"].endswith(":state"))
    return next(room for room in rooms if room["club"]["table"] and room["home"] < 0)


def test_a_name_that_format_1_left_as_a_link_is_one_no_longer():
    room = room_of(1)
    room["title"] = room["club"]["table"]["seats"][0]["name"] = "anna★.it"
    loaded = ROOM.load(json.dumps(room).encode(), 0)
    account = ACCOUNT.load('{"name": "anna★.it"}'.encode(), 0)
    shown = {loaded.title, loaded.club.table.seats[0].name, account.name, account.own_name}
    assert shown == {names.clean("anna★.it", "")} != {"anna★.it"}


def test_what_a_chat_was_owed_in_format_2_is_still_owed():
    room = room_of(2) | {"locked": True, "chosen_language": "es"}
    request = {"verb": "set", "user": 7, "name": "Zia", "args": ["burn", "on"], "tap": "9"}
    lane = {"ready": 5, "failures": 1, "parked": True}
    standings = [{"place": 1, "user": user, "name": "A", "chips": 9} for user in (7, -1)]
    podium = {"kind": "match", "number": 1, "rounds": 0, "version": 3, "standings": standings}
    room["outbox"] |= {
        "shut_out": True,
        "lane": lane,
        "admin_checks": [{"id": 1, "request": request | {"anonymous": False}, "lane": {**lane}}],
        "notices": [{"id": 2, "thread": 4, "news": podium | {"finished": True, "trophies": False}}],
    }
    loaded = ROOM.load(json.dumps(room).encode(), 0)
    chat, club, old = CHAT.find(loaded), loaded.club, room["outbox"]
    own, cards = chat.own, {user: one for user, one in chat.screens.items() if one.card}
    assert (club.locked, club.language, own.cut_off) == (True, "es", True)
    assert (chat.id, chat.topic, own.slot.given_up) == (room["chat"], room["topic"], True)
    assert (own.live.message, own.thread) == (old["board"]["message"], old["thread"])
    shown = {user: screen.live.message for user, screen in cards.items()}
    assert shown == {card["user"]: card["message"] for card in old["cards"]} != {}
    assert chat.queries[0].request.button.meaning == Choose("burn", "on")
    assert own.posts("result")[0].news.no_trophy == "alone"
