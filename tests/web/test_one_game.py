"""The page tells the same game as the chat: its news, its pots and its matches."""

from playwright.async_api import expect

from bot.chat import outbox
from bot.engine.erasure import forget
from bot.game.steps.timing import IDLE_SECONDS
from bot.web.room_viewers import REVIEW_SECONDS
from tests.web.test_play import play_out


def give(room, person, chips):
    async def work(transaction):
        club = transaction.club
        change = chips - club.accounts[person.id].chips
        club.accounts.add(person.id, chips=change)
        club.granted += change

    return room.change(work)


async def sheet(page, topic):
    return (await page.request("sheet", ask=topic))["sections"]


async def play_match(world, pages):
    await world.play(pages[0], "match:1")
    await world.play(pages[0], "deal")
    await play_out(world, pages, lambda: pages[0].table["podium"])


async def test_after_a_match_the_seats_keep_their_stacks_and_the_standings_have_its_podium(
    world, family, pages
):
    await give(family, family.people[1], 5000)
    await play_match(world, pages)
    podium = pages[1].table["podium"]
    stacks = {row["name"]: int(row["figure"].replace(",", "")) for row in podium["rows"]}
    assert {seat["name"]: seat["chips"] for seat in pages[1].table["seats"]} == stacks
    again, evening, trophies = await sheet(pages[1], "standings")
    assert again["rows"] == podium["rows"] and podium["trophy"]
    assert evening["heading"] == "The evening, after 3 hands"
    winners = {row["name"] for row in podium["rows"] if row["place"] == 1}
    assert {(row["name"], row["figure"]) for row in trophies["rows"]} == {
        (name, "🏆 1") for name in winners
    }
    assert (await sheet(pages[1], "history"))[0]["heading"] == "Hand 3 · Match 1"


async def test_a_podium_shows_no_trophy_where_none_was_given(world, family):
    await family.say(family.people[0], "/newgame")
    (anna,) = await family.open_pages(family.people[0])
    await world.play(anna, "add-computer")
    await play_match(world, [anna])
    assert anna.table["podium"]["rows"][0]["place"] == 1 and not anna.table["podium"]["trophy"]


async def test_the_end_of_a_pot_says_what_the_bank_took_home(world, family):
    await family.choose(bank="pot")
    await family.sit_down()
    pages = await family.open_pages()
    await world.play(pages[0], "deal")
    await play_out(world, pages, lambda: pages[0].table["pot"] is None)
    chips = (await family.chips())["Anna"] - 800
    notes = pages[2].table["result"]["notes"]
    assert f"Anna takes home {chips} from a pot of 200" in notes and "The round is over." in notes
    assert pages[2].table["status"] == "The bank passes to Bruno." and "Bruno" not in notes
    assert (await sheet(pages[2], "history"))[-1]["heading"] == "Hand 1 · pot 200"


async def test_news_is_stored_for_a_page_that_opens_later_and_goes_with_its_person(world, family):
    anna, bruno, carla = family.people
    await family.deal()
    await family.play_out()
    await family.choose(min_bet=20)
    await family.say(anna, "/ban Carla")
    await world.restart()
    (page,) = await family.open_pages(bruno)
    rules = "Anna has changed the rules, from the next hand: Bets: 20–200"
    ban = "Carla cannot sit down here again, until an admin sends /unban."
    assert page.table["news"] == [rules, ban]
    await forget(world.bot.store, carla.id, world.clock.now(), outbox.note)  # by another process
    await world.wait(REVIEW_SECONDS)
    assert page.table["news"] == [rules]
    assert "Carla" not in repr((await family.stored()).club)
    await family.deal()
    assert page.table["news"] == [rules]
    await play_out(world, [page, *await family.open_pages(anna)], lambda: page.table["result"])
    assert page.table["news"] == []


async def test_a_skipped_bank_and_a_lowered_limit_are_told(world, family):
    anna, bruno, _ = family.people
    await family.deal("4c 4s 5s")
    await family.play_out(stand_on=1)
    await give(family, bruno, 200)
    pages = await family.open_pages()

    async def raise_the_stakes_unseen(transaction):
        transaction.club.table.unaware = [anna.id]

    await family.change(raise_the_stakes_unseen)
    await world.wait(20)
    await world.play(pages[1], "deal")
    assert pages[2].table["news"][0].startswith("The bank skips Anna")
    assert pages[2].table["tip"].startswith("The bank’s chips cover only 50.")


async def test_a_broke_player_can_refill_while_the_others_play(world, family, pages):
    anna, _, carla = pages
    await give(family, carla.user, 0)
    await world.play(anna, "deal")
    assert carla.own["note"] == "short of chips" and "/refill" not in str(carla.table)
    assert [one["move"] for one in carla.table["buttons"] if one["place"] == "main"] == ["refill"]
    await world.play(carla, "refill")
    assert carla.own["chips"] == 500


async def test_an_onlooker_is_warned_that_a_new_game_gives_up_a_match(world):
    room = world.family("Anna", "Bruno")
    await room.say(room.people[0], "/match")
    await room.tap(room.people[0], "computer:add")
    await room.deal()
    await world.wait(400)
    await world.skip(2 * IDLE_SECONDS)
    (bruno,) = await room.open_pages(room.people[1])
    assert "new" in bruno.table["moves"]
    assert "A new game gives it up, with no winner." in bruno.table["status"]


async def test_a_namesake_of_somebody_who_has_left_gets_a_seat_of_her_own(world):
    room = world.family("Anna", "Maria", "Maria")
    await room.say(room.people[0], "/newgame")
    anna, first, second = await room.open_pages()
    await world.play(first, "join")
    await world.play(anna, "deal")
    await play_out(world, [anna, first], lambda: anna.table["result"])
    await world.play(first, "leave")
    await world.play(second, "join")
    assert [seat["name"] for seat in anna.table["seats"]] == ["Anna", "Maria", "Maria 2"]


async def test_nobody_is_told_to_wait_for_a_seat_that_is_theirs_to_take(world, family):
    await family.say(family.people[0], "/newgame")
    anna, bruno, _ = await family.open_pages()
    assert anna.table["status"] == "It takes two: wait for somebody, or add a computer."
    assert bruno.table["status"] == "It takes two: tap Join."


async def test_nobody_is_told_that_they_deal_while_a_computer_holds_the_bank(world):
    room = world.alone("Anna")
    world.stack("6c 5s")
    await room.say(room.people[0], "/newgame")
    (page,) = await room.open_pages()
    await play_out(world, [page], lambda: page.table["result"])
    assert (page.table["status"], page.own["bank"]) == ("Another hand?", False)


async def test_an_open_sheet_follows_the_game_and_news_and_a_tie_are_shown(world, family, phone):
    await family.choose(ties="returned")
    await family.deal("5c 5d 5s", bet=10)
    await phone.open(family.people[0], family)
    page = phone.page
    await family.play_out()
    await phone.wait_for("#result")
    await expect(page.locator("#own .net")).to_have_text("±0")
    await phone.tap('[data-ask="rules"]')
    await expect(page.locator("#sheet")).to_contain_text("A bet is 10 to 100")
    await family.choose(min_bet=20)
    await expect(page.locator("#sheet")).to_contain_text("A bet is 20 to 200")
    await expect(page.locator("#news")).to_contain_text("Bets: 20–200")
