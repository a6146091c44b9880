"""Reactions, nudges and faces."""

from bot.web.reactions import MAX_REACTIONS, WITHIN_SECONDS
from tests.chat.test_erasure import everything


async def react(world, page, reaction, **more):
    await page.send(react=reaction, **more)
    await world.wait(0)


def heard(page):
    return [(one["seat"], one["text"]) for one in page.of("reaction")]


async def test_each_reads_a_phrase_in_their_own_language_and_nothing_is_stored(
    world, family, redis_server
):
    family.people[1].language = "it"
    await family.sit_down()
    anna, bruno, carla = await family.open_pages()
    await world.wait(20)
    stored, calls = everything(redis_server), len(world.tg.calls)
    offered = anna.table["reactions"]
    for page, some in (anna, offered[:MAX_REACTIONS]), (carla, offered[MAX_REACTIONS:]):
        for one in some:
            await react(world, page, one["id"])
    assert [text for _, text in heard(anna)] == [one["text"] for one in offered]
    assert heard(bruno)[:4] == [("Anna", text) for text in ("👏", "😂", "Sballa!", "Che fortuna!")]
    assert everything(redis_server) == stored
    assert not [call for call in world.tg.calls[calls:] if call.chat]


async def test_only_the_fixed_set_passes_and_only_from_a_seat(world, family):
    watcher = family.people.pop()
    await family.sit_down()
    anna, onlooker = await family.open_pages(family.people[0], watcher)
    for text in "<b>hello</b>", "", "clap 1", "nudge":
        await react(world, anna, text)
    await react(world, onlooker, "clap")
    assert (heard(anna), onlooker.table["reactions"], anna.closed) == ([], [], False)
    await react(world, anna, "clap")
    assert heard(onlooker) == [("Anna", "👏")]


async def test_the_limit_is_a_persons_whatever_their_pages(world, family, pages):
    anna, bruno, _ = pages
    (again,) = await family.open_pages(anna.user)
    for page in [anna, again] * MAX_REACTIONS:
        await react(world, page, "clap")
    assert len(heard(bruno)) == MAX_REACTIONS and again.of("answer")[-1]["refused"] == "too-fast"
    await react(world, bruno, "laugh")
    await world.wait(WITHIN_SECONDS)
    await react(world, anna, "cool")
    assert heard(bruno)[MAX_REACTIONS:] == [("Bruno", "😂"), ("Anna", "😎")]


async def test_only_somebody_who_is_awaited_can_be_nudged_and_not_without_end(world, pages):
    anna, bruno, carla = pages
    for page, *move in (anna, "deal"), (bruno, "bet", 10), (carla, "bet", 10):
        await world.play(page, *move)
    for page, name in (anna, "Carla"), (anna, "Nobody"), (bruno, "Bruno"), *[(anna, "Bruno")] * 3:
        await react(world, page, "nudge", to=name)
    assert heard(carla) == [("Anna", "Come on, Bruno!")] * 2
    assert [page.of("reaction")[0]["nudged"] for page in pages] == [False, True, False]


async def test_computers_react_now_and_then(world, family):
    await family.say(family.people[0], "/newgame")
    (anna,) = await family.open_pages(family.people[0])
    for _ in range(3):
        await world.play(anna, "add-computer")
    hands = 12
    while (await family.stored()).club.hands <= hands:
        due = [move for move in ("deal", "bet", "stand") if move in anna.table["moves"]]
        await (world.play(anna, due[0]) if due else world.wait(2))
    speakers = [name for name, _ in heard(anna)]
    assert 3 <= len(speakers) <= 3 * hands and all(name.startswith("🤖") for name in speakers)


async def test_a_face_is_kept_for_other_tables_and_erased_with_its_person(world, family, pages):
    anna, bruno, _ = pages
    for face in "🦊", "👑", "<b>":
        await bruno.send(face=face)
    await world.wait(0)
    assert [(one["initial"], one["emoji"]) for one in anna.table["seats"][:2]] == [
        ("A", ""),
        ("B", "🦊"),
    ]
    cousins = world.family("Dino")
    cousins.chat.members.append(bruno.user)
    await cousins.sit_down()
    await cousins.tap(bruno.user, "join")  # in the chat
    (dino,) = await cousins.open_pages()
    await world.play(dino, "add-computer")
    assert [(one["emoji"], one["mask"]) for one in dino.table["seats"]] == [
        ("", 0),
        ("🦊", 0),
        ("", 1),
    ]
    await world.owner("forget", user=bruno.user.id)
    assert (await world.bot.store.people.get(bruno.user.id)).face == ""
    assert "🦊" not in str([await room.stored() for room in (family, cousins)])
