"""Many tables at play, while processes are killed and Telegram misbehaves.

The seed fixes the tables, their rules and the list of kills. Real processes add their own timing.
"""

import asyncio
import os
import random
import signal
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from tests.faults.checks import finish
from tests.faults.clock import TICK
from tests.faults.friends import FriendsParty
from tests.faults.page_players import PageParty
from tests.faults.players import Party
from tests.faults.stage import open_stage, until
from tests.faults.tally import Tally
from tests.stand_ins import CHRISTMAS

FAULTS = (429, 500, 502, 503, 504, "hang", "drop")
FAULT_RATE = 0.04
REPEAT_EVERY = 2
OUTAGES = (0, 0, 3, 10, 25, 70)
TOGETHER_SECONDS = 8
LIMIT_EVERY, LIMIT_SECONDS = 1200, 60
STALL_SECONDS = 900
TABLES_A_LIVE_ONE = 7
TABLES_A_FRIENDS_ONE = 5
CHECKED_SHARE = 1 / 2
"""The least that each check must look at with no excuse."""
SIZES = (2, 12, 3, 5, 4, 8, 2, 6, 3, 10, 4, 7, 2, 9, 3, 11)


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    tally: Tally = field(default_factory=Tally)
    wrong: list = field(default_factory=list)


class Run:
    def __init__(self, stage, seed, sizes, planted):
        self.stage, self.seed, self.report = stage, seed, Report()
        self.luck = random.Random(f"{seed} Telegram")
        self.bot = stage.bot(planted=planted, live=True)
        self.parties = [
            Party.at_random(stage, random.Random(f"{seed} {number}"), seats, number)
            for number, seats in enumerate(sizes)
        ]
        self.on_pages = [
            PageParty(stage, random.Random(f"{seed} page {number}"), seats)
            for number, seats in enumerate(sizes[::TABLES_A_LIVE_ONE])
        ]
        self.among_friends = [
            FriendsParty.at_random(stage, random.Random(f"{seed} friends {number}"), seats)
            for number, seats in enumerate(sizes[2::TABLES_A_FRIENDS_ONE])
        ]
        self._told_to_wait = {}

    @property
    def hands(self):
        return sum(len(party.settled) for party in self.parties)

    async def play(self, hands, kills):
        stage, luck = self.stage, random.Random(f"{self.seed} kills")
        stage.tg.chaos = self._chaos
        repeating = stage.spawn(self._repeat_updates())
        victims = [("bot", "redis", "both")[kill % 3] for kill in range(kills)]
        luck.shuffle(victims)
        with suppress(TimeoutError):  # the checks will say what is stuck
            for done, victim in enumerate(victims):
                await self._reach(hands * done // kills)
                await stage.clock.sleep(luck.uniform(5, 20))
                await asyncio.sleep(luck.uniform(0, TICK))  # or all would fall on a tick
                await self._kill(victim, luck.choice(OUTAGES))
            await self._reach(hands)
        repeating.cancel()
        stage.tg.chaos = lambda method, chat: self._chaos(method, chat, rate=0)
        self.report.wrong = await finish(
            stage, [*self.parties, *self.on_pages, *self.among_friends], play_on=False
        )
        self.report.tally = stage.tally
        self.report.wrong += stage.tally.below(CHECKED_SHARE)
        if self.hands < hands:
            self.report.wrong.append(f"stuck: {self.hands} of {hands} hands were played")
        moves = sum(len(taps) for party in self.parties for taps in party.moves.values())
        self.report.counts.update(
            {"tables": len(self.parties), "hands": self.hands, "moves": moves}
        )
        for party in self.on_pages:
            self.report.counts["more hands on the live table"] += len(party.settled)
            self.report.counts["moves sent again by a page"] += party.repeats
        for party in self.among_friends:
            self.report.counts["more hands among friends"] += len(party.settled)
        for party in self.parties:
            self.report.counts.update(
                {f"hands with {it}": len(party.settled) for it in party.variants}
            )
            self.report.counts["matches"] += len(party.podiums)
            self.report.counts["hands played for somebody"] += sum(
                "The table played for" in min(texts) for texts in party.results.values()
            )
        return self.report

    async def _reach(self, hands):
        while (so_far := self.hands) < hands:
            async with self.stage.clock.timeout(STALL_SECONDS):
                while self.hands == so_far:
                    self._supervise()
                    await self.stage.clock.sleep(1)
        self._supervise()

    def _supervise(self):
        """As Docker or Fly would. A bot gives up if Telegram fails thrice as it starts."""
        if not self.bot.alive:
            self.report.counts["exits"] += 1
            if not self.bot.log.splitlines()[-1].startswith("Telegram does not answer"):
                raise AssertionError(f"the bot exited:\n{self.bot.log[-2000:]}")
            self.bot.start()

    async def _kill(self, victim, outage):
        await until(self.stage.embedded_pid)
        redis = self.stage.embedded_pid()
        with self.stage.outage():
            if victim != "redis":
                os.kill(self.bot.process.pid, signal.SIGKILL)
                self.report.counts["kills of the bot"] += 1
            if victim != "bot":
                os.kill(redis, signal.SIGKILL)
                self.report.counts["kills of Redis"] += 1
            if victim != "redis":
                await until(lambda: not self.bot.alive)
                await self.stage.clock.sleep(outage)
                self.bot.start()
            await until(lambda: self._supervise() or self.stage.embedded_pid())

    def _chaos(self, method, chat, rate=FAULT_RATE):
        fault = self.luck.choice(FAULTS) if self.luck.random() < rate else None
        if fault == 429 and chat and not self._may_tell_to_wait(chat):
            fault = 503
        if method == "getUpdates":
            if fault == "hang" and self.luck.random() > 0.3:  # each holds up every table
                fault = None
            self.report.counts["hung polls"] += fault == "hang"
        self.report.counts["Telegram faults"] += fault is not None
        return fault

    def _may_tell_to_wait(self, chat):
        """A limit on the whole bot excuses a missing result, so it is seldom set."""
        now = self.stage.clock.now()
        recent = {one: at for one, at in self._told_to_wait.items() if now - at < TOGETHER_SECONDS}
        if len(recent | {chat: now}) >= 3:
            if (now - CHRISTMAS) % LIMIT_EVERY < LIMIT_EVERY - LIMIT_SECONDS:
                return False
            self.stage.limited.append(now)
            self.report.counts["limits on the whole bot"] += 1
        self._told_to_wait = recent | {chat: now}
        return True

    async def _repeat_updates(self):
        while True:
            await self.stage.clock.sleep(self.luck.uniform(0, 2 * REPEAT_EVERY))
            if recent := self.stage.tg.updates.log:
                self.stage.tg.redeliver(self.luck.choice(recent))
                self.report.counts["repeated updates"] += 1


async def run(folder, seed, hands, kills, sizes=SIZES, planted=None):
    async with open_stage(folder) as stage:
        return await Run(stage, seed, sizes, planted).play(hands, kills)
