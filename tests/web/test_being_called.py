"""An open page does not prove that anybody is looking at it."""

from tests.friends import Friends
from tests.world import card_of, mentioned, verbs


def rings(world):
    """Collects whom each new private message has rung, and when."""
    heard, began = [], world.clock.now()

    def note(event, message):
        if event == "sent" and message.chat.user and message.rings:
            heard.append((message.chat.user.name, round((world.clock.now() - began) / 10) * 10))

    world.tg.listeners.append(note)
    return heard


async def test_the_chat_rings_at_half_time_and_when_time_is_up(world, family, pages):
    anna, bruno, carla = pages
    heard = rings(world)
    await world.play(anna, "deal")
    await world.play(carla, "bet", 10)
    await world.wait(170)
    assert heard == [("Bruno", 30), ("Bruno", 60)]
    assert "bet" in verbs(card_of(bruno.user))
    await world.play(bruno, "bet", 20)
    await world.wait(10)
    assert verbs(family.last) == ["join", "https"]  # the page is enough again


async def test_somebody_whom_the_bot_cannot_write_to_is_called_in_the_group(world, family, pages):
    anna, bruno, carla = pages
    bruno.user.started = False
    await world.play(anna, "deal")
    await world.play(carla, "bet", 10)
    await world.wait(35)
    assert mentioned(family.last) == ["Bruno"]


async def test_a_friend_and_somebody_alone_are_rung_too(world):
    people = [world.tg.add_user(name) for name in ("Anna", "Bea")]
    friends = await Friends(world, *people).gather()
    anna, _ = [await world.open_page(person, friends.id) for person in people]
    alone = await world.open_page(world.tg.add_user("Zoe"))
    heard = rings(world)
    await world.play(anna, "deal")
    await world.play(alone, "new")
    await world.wait(170)
    assert [one for one in heard if one[1]] == [("Bea", 30), ("Bea", 60), ("Zoe", 150)]


async def test_allowing_the_bot_to_write_brings_the_card(world, family):
    bruno = family.people[1]
    bruno.started = False
    await family.deal("6c 4s 5s")
    assert not bruno.private.messages
    world.tg.allow_writing(bruno)
    await world.wait(5)
    assert "6 of Cups" in card_of(bruno).text


async def test_a_watcher_who_leaves_the_group_loses_the_page_at_once(world, family):
    await family.sit_down()
    world.tg.join(family.chat, dino := world.tg.add_user("Dino"))
    (page,) = await family.open_pages(dino)
    world.tg.leave(family.chat, dino)
    await world.wait(0)
    assert "no longer in this group" in page.farewell
    assert (await family.open_pages(dino))[0].farewell
    world.tg.join(family.chat, dino)
    await world.wait(0)
    assert (await family.open_pages(dino))[0].table
    world.tg.leave(family.chat, dino)
    await world.wait(125)
    assert not (await family.outbox()).departed
    assert (await family.open_pages(dino))[0].farewell


async def test_a_channels_commenter_has_the_page_while_seated(world):
    room, dino = world.family("Anna", "Bruno", supergroup=True), world.tg.add_user("Dino")
    await room.sit_down()
    assert (await room.open_pages(dino))[0].farewell
    await room.tap(dino, "join")
    assert (await room.open_pages(dino))[0].own["name"] == "Dino"
