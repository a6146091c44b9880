"""House rules, rankings, seasons and the check of the shuffle."""

import re
import subprocess
from pathlib import Path

from bot.game.rules import Rules
from tests.world import card_of, verbs

DOCS = Path(__file__).parents[2] / "docs"


async def test_anybody_reads_the_menu_and_a_change_applies_from_the_next_hand(world, family):
    anna, bruno, _ = family.people
    await family.choose(seconds=300)
    await family.deal("5c 6c 5s", bet=10)
    menu = await family.say(bruno, "/settings")
    await family.tap(bruno, "menu:wins", menu)
    await family.tap(bruno, "menu:ties", menu)
    assert "Only an admin" in (await family.tap(bruno, "set:ties:returned", menu)).text
    assert (await family.tap(anna, "set:ties:returned", menu)).text == "Saved."
    assert menu.keyboard[1][0]["text"] == "✅ bet returned"
    assert any("Anna has changed the rules, from the next hand" in m.text for m in family.posts)
    told = await family.ask(bruno, "/rules")
    assert "A tie goes to the bank" in told
    assert "Others apply from the next" in told

    await family.play_out()
    await family.deal("5c 6c 5s", bet=10)
    await family.play_out()
    assert "In a tie the bet is returned" in family.last.text
    played = [(record.rules, record.players[0].net) for record in await family.records()]
    assert played == [(Rules(seconds=300), -10), (Rules(seconds=300, ties="returned"), 0)]


async def test_the_opener_changes_rules_until_an_admin_locks_them(world, family):
    anna, bruno, _ = family.people
    await family.say(bruno, "/newgame")
    menu = await family.say(bruno, "/settings")
    await world.send(menu, bruno, "set:seconds:20")
    await world.send(menu, bruno, "menu:house")
    await family.catch_up()
    assert "Only an admin" in (await family.tap(bruno, "lock", menu)).text
    await family.tap(anna, "lock", menu)
    assert "Only an admin" in (await world.send(menu, bruno, "set:seconds:300")).text
    await world.send(menu, anna, "set:language:es")
    await family.catch_up()
    assert "Idioma: Español" in menu.text
    assert (await family.stored()).club.rules.seconds == 20
    assert "Siete y media" in family.table.text


async def test_burning_and_covering_change_the_one_card(world, family):
    _, bruno, carla = family.people
    await family.choose(burn="on", cover="on", suits="french", pictures="off")
    await family.deal("4c 5c 6s Cb 3d")
    assert ["burn" in verbs(card_of(p)) for p in (bruno, carla)] == [True, False]
    assert "Only a 4" in (await family.tap(carla, "burn")).text
    assert "Queen of Clubs" in (await family.tap(bruno, "burn")).text
    assert "Bruno  ▮  🔥4" in family.table.text
    for person in (bruno, carla):
        await family.tap(person, "bet")
    await family.tap(bruno, "cover")
    assert "Bruno bets 10  ½+▮" in family.table.text
    assert "Face down: 3 of Diamonds" in (await family.tap(bruno, "peek")).text
    (card,) = bruno.private.messages
    assert card.text.splitlines()[1:3] == ["Face down: 3 of Diamonds", "Your hand: ½+3 = 3½"]


async def test_top_and_stats(world):
    room = world.family(*(f"P{number}" for number in range(12)))
    await room.deal("7c 6c 6s 6b 6d 5c 5s 5b 7s 7b 1c 4s Fs", bet=10)
    await room.tap(room.people[1], "hit")
    await room.play_out(stand_on=1)
    top = (await room.say(room.people[11], "/top")).text
    assert top.splitlines()[2] == "🥇 P1 +20"
    assert top.count("🥈") == 9
    assert top.endswith("P11: number 11 of 12.")
    stats = (await room.say(room.people[1], "/stats")).text
    for line in ("Hands: 1 · won: 1", "Busts: 0 · reali: 1", "Biggest win: +20, with 7+½"):
        assert line in stats
    assert "as bank: 1 · result: −100" in (await room.say(room.people[0], "/stats")).text


async def test_a_new_season_needs_an_admin_a_confirmation_and_no_open_hand(world, family):
    anna, bruno, carla = family.people
    await family.deal("6c 4s 5s", bet=50)
    assert "Only an admin" in (await family.say(bruno, "/newseason")).text
    question = await family.say(anna, "/newseason")
    assert "Wait until it ends" in (await family.tap(anna, "season", question)).text
    await family.play_out(stand_on=1)
    await family.tap(carla, "leave")
    assert "Only an admin" in (await family.tap(bruno, "season", question)).text
    await family.tap(anna, "season", question)
    assert "out of date" in (await world.send(question, anna, "season:2")).text
    assert await family.chips() == {"Anna": 1000, "Bruno": 1000}
    assert "1,000 chips" in (await family.tap(carla, "join")).text

    top = await family.say(bruno, "/top")
    assert "Season 2" in top.text
    assert "Nobody has a place" in top.text
    await family.tap(carla, "top", top)
    assert family.last.text.endswith("🥇 Bruno +50\n2. Anna 0\n3. Carla −50")


async def test_the_recipe_in_the_docs_recomputes_the_fingerprint_and_the_deck(world, family):
    anna = family.people[0]
    await family.deal()
    fingerprint, live_seed = (
        re.search("Shuffle code: (.*)", family.table.text)[1],
        (await family.hand()).seed,
    )
    for command in ("/verify", "/verify 1", "/history"):
        assert live_seed not in (await family.say(anna, command)).text
    await family.play_out()
    await family.deal()
    assert "Hand 1" in (await family.say(anna, "/history")).text
    told = (await family.say(anna, "/verify #1")).text
    seed, deck = re.search("Seed: (.*)", told)[1], re.search("Deck: (.*)", told)[1].split()

    recipe = re.search(r"```sh\nseed=\w+\n(.*?)```", (DOCS / "rules.md").read_text(), re.S)[1]
    printed = subprocess.check_output(["sh", "-c", f"seed={seed}\n{recipe}"], text=True).split()  # noqa: ASYNC221
    assert (printed[0], printed[-40:]) == (fingerprint, deck)
    (record,) = await family.records()
    assert [result.cards[0] for result in (*record.players, record.bank)] == deck[:3]
