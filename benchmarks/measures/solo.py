"""Somebody who plays against the computer as fast as a thumb goes, and in a group as well."""

import asyncio
from itertools import pairwise
from random import Random

from benchmarks.report import Row
from benchmarks.rig import reading
from benchmarks.rig.options import Options
from benchmarks.rig.players import Style
from benchmarks.rig.seeding import seed
from benchmarks.rig.simulation import open_simulation
from bot.sandbox import Message, Tap
from bot.sandbox.world import Event

TAP_SECONDS = 0.5
MOVES = ("deal", "bet", "hit", "stand")


async def solo(options: Options) -> list[Row]:
    """a solo player who taps every 0.5 s (simulated)"""
    dice = Random(75)
    shown: dict[bool, list[int]] = {True: [], False: []}
    """The hand of each new message, from the group and from the solo game."""

    def note(event: Event, message: Message | Tap) -> None:
        new = event == "sent" and message in user.private.messages
        if new and isinstance(message, Message) and (hand := reading.hand_number(message.text)):
            shown[_from_group(message)].append(hand)

    async with open_simulation() as simulation:
        (table,), tg = simulation.crowd.add(1, Style(2, think=0.5)), simulation.tg
        user = table.chat.members[0]
        tg.listeners.append(note)
        await seed(simulation)
        await simulation.start()
        tg.say(user.private, user, "/newgame")
        for _ in range(int(options.pick(600, 120) / TAP_SECONDS)):
            await asyncio.sleep(TAP_SECONDS)
            boards = [m for m in user.private.messages if m.keyboard and not _from_group(m)]
            for board in boards[-1:]:
                if keys := [key for key in reading.buttons(board) if key.startswith(MOVES)]:
                    tg.tap(board, user, dice.choice(keys[:2]))
    late = sum(after < before for hands in shown.values() for before, after in pairwise(hands))
    return [
        Row(
            f"A solo player who taps every {TAP_SECONDS} s, and gets a group's cards too",
            f"{tg.rate_limited} × 429, {late} messages out of order "
            f"({max(shown[False])} hands alone, {max(shown[True])} in the group)",
        )
    ]


def _from_group(message: Message) -> bool:
    return reading.GROUP_TITLE in message.text
