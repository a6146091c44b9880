import pytest
from bot.chat.outbox.board import Board

from bot.chat.outbox import Chat
from bot.game.table.table_view import table_view
from bot.game.view import view
from tests.monkey.monkey import Monkey
from tests.monkey.pages import Pages
from tests.monkey.screens import check_screens
from tests.world import open_world


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_short_run(world, seed):
    monkey = Monkey(world, seed)
    assert (await monkey.run(350) >= 5, monkey.friends_hands > 0) == (True, True)


async def test_a_short_run_in_which_every_screen_is_true(world):
    monkey = Monkey(world, 3, faults=False)
    assert await monkey.run(300) >= 5
    assert monkey.buttons_checked > 100


@pytest.mark.parametrize("faults", [True, False])
async def test_a_short_run_with_the_live_table(redis_server, faults):
    async with open_world(redis_server.url, live=True) as world:
        monkey = Monkey(world, 4, faults)
        assert await monkey.run(300) >= 3
        assert monkey.pages.moves > 20


async def test_a_page_that_shows_a_hidden_card_is_found(redis_server, monkeypatch):
    def as_the_bank(club, now, user):
        return table_view(club, now, user)._replace(
            hand=club.hand and view(club.hand, club.hand.bank.user)
        )

    monkeypatch.setattr("bot.views.view_model.table_view", as_the_bank)
    async with open_world(redis_server.url, live=True) as world:
        family, pages = world.family("Anna", "Bruno"), Pages(world, None)
        await family.deal()
        await pages.come(family.chat.id, family.people)
        with pytest.raises(AssertionError):
            await pages.check()


async def test_an_old_table_that_stays_is_found(world, family, monkeypatch):
    monkeypatch.setattr(Board, "leave_over", lambda *_: None)
    await family.deal()
    with pytest.raises(AssertionError, match="nobody can tap"):
        await check_screens(world, [family.chat])


async def test_a_link_to_a_deleted_table_is_found(world, monkeypatch):
    room = world.family("Anna", "Bruno", supergroup=True)
    await room.deal()
    link = f"https://t.me/c/{-room.chat.id - 10**12}/{room.table.id}"
    monkeypatch.setattr(Chat, "link", link)
    await room.play_out()
    with pytest.raises(AssertionError, match="is dead"):
        await check_screens(world, [room.people[1].private])
