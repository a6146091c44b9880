import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from bot.chat.dispatcher import queued
from bot.chat.outbox import Chat
from bot.chat.outbox.screen import Screen
from bot.game.rules import Rules
from bot.game.table.table_view import table_view
from bot.views.cards import card_name
from bot.views.language import words
from bot.web.connection import Connection
from tests.monkey.checks import Secrecy, check_nothing_sticks
from tests.monkey.monkey import run_monkey
from tests.monkey.pages import Pages
from tests.monkey.screens import check_screens
from tests.world import open_world

FLOORS = {"hands": 5, "hands among friends": 1, "named cards": 100, "seats": 200}
ON_SCREENS = {"buttons": 100, "links": 20}
ON_PAGES = {"moves on pages": 21, "cards kept from pages": 200}


def short_of(floors, counts):
    return {name: counts[name] for name, floor in floors.items() if counts[name] < floor}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_run(redis_server, seed):
    assert not short_of(FLOORS, run_monkey(redis_server.url, seed, 350).counts)


def test_a_short_run_in_which_every_screen_is_true(redis_server):
    counts = run_monkey(redis_server.url, 3, 300, faults=False).counts
    assert not short_of(FLOORS | ON_SCREENS, counts)
    assert counts["excused buttons"] < counts["buttons"] / 5


@pytest.mark.parametrize("faults", [True, False])
def test_a_short_run_with_the_live_table(redis_server, faults):
    counts = run_monkey(redis_server.url, 4, 300, faults, live=True).counts
    assert not short_of(FLOORS | ON_PAGES, counts)


def test_a_seed_makes_the_same_calls_in_every_process():
    def run(hash_seed):
        """With faults and pages."""
        command = sys.executable, "-m", "tests.monkey", "--seeds=1", "--first=3", "--steps=60"
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        root = Path(__file__).parents[2]
        return subprocess.check_output(command, cwd=root, env=environment, text=True)

    first = run("1")
    assert "moves on pages" in first and "Transcript" in first
    assert run("2") == first


@pytest.mark.parametrize(
    ("leak", "after"),
    [
        ("bot.chat.handlers.house.rules_text", "📖"),
        ("bot.views.status._own_turn", "🃏 Hand 1"),
        ("bot.chat.messages.toasts.worded", "You have a seat"),
    ],
    ids=["in-the-rules", "low-on-a-private-card", "in-a-toast"],
)
async def test_the_banks_card_in_words_is_found(world, family, monkeypatch, leak, after):
    module, _, name = leak.rpartition(".")
    honest, card = getattr(sys.modules[module], name), card_name(words("en"), "6c", Rules())
    monkeypatch.setattr(leak, lambda *given, **more: f"{honest(*given, **more)}\n{card}")
    secrecy = Secrecy(world, [family.chat.id], set())
    await family.deal("1d 2d 6c", bet=10)
    await family.say(family.people[1], "/rules")
    with pytest.raises(AssertionError, match=f"is not the reader's: {after}"):
        await secrecy.check()


async def test_a_solo_table_that_never_closes_is_found(world, monkeypatch):
    monkeypatch.setattr("bot.engine.engine.next_tick", lambda club: None)
    anna = world.alone("Anna")
    await anna.say(anna.people[0], "/newgame")
    with pytest.raises(AssertionError, match="still open"):
        await check_nothing_sticks(world, [])


async def test_a_page_that_is_cut_off_by_its_move_is_found(redis_server, monkeypatch):
    async def hang_up(*_):
        raise ConnectionError

    monkeypatch.setattr(Connection, "_answer", hang_up)
    async with open_world(redis_server.url, live=True) as world:
        family, pages = world.family("Anna", "Bruno"), Pages(world, random.Random(0))
        await family.deal()
        await pages.come(family.chat.id, family.people)
        with pytest.raises(AssertionError, match="line was cut"):
            await pages.play()


async def test_a_page_that_shows_a_hidden_card_is_found(redis_server, monkeypatch):
    def as_the_bank(club, now):
        return table_view(club, now, club.hand and club.hand.bank.user)

    monkeypatch.setattr("bot.web.table_frame.table_view", as_the_bank)
    async with open_world(redis_server.url, live=True) as world:
        family, pages = world.family("Anna", "Bruno"), Pages(world, None)
        await family.deal()
        await pages.come(family.chat.id, family.people)
        with pytest.raises(AssertionError):
            await pages.check()


async def test_an_old_table_that_stays_is_found(world, family, monkeypatch):
    monkeypatch.setattr(Screen, "leave_over", lambda *_: None)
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


async def test_a_bot_that_never_goes_idle_is_found(world, family, monkeypatch):
    await family.sit_down()
    monkeypatch.setattr(Screen, "shows", lambda *_: False)
    await family.say(family.people[0], "/balance")
    with pytest.raises(AssertionError, match="never goes idle"):
        await check_screens(world, [family.chat])


async def test_buttons_that_outstay_their_two_minutes_are_found(world, family, monkeypatch):
    monkeypatch.setattr(queued, "PERISH_SECONDS", 3600)
    await family.sit_down()
    await family.say(family.people[0], "/kick")
    await family.say(family.people[0], "/stop")
    with pytest.raises(AssertionError, match="nobody can tap"):
        await check_screens(world, [family.chat])
