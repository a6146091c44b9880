"""Matches in which anybody may leave, stall, return or be removed at any moment."""

import copy
import random
from collections import Counter

from bot.game.cards import Seed
from bot.game.moves import Refused
from bot.game.rules import PRESETS
from bot.game.table import commands as c
from bot.game.table.changes import Gone
from bot.game.table.events import MatchOver, Settled
from tests.game.random_play import legal_move
from tests.game.told import Told, by, playing


class RandomMatch:
    def __init__(self, seed):
        self.luck = luck = random.Random(seed)
        seats, rules = luck.randint(2, 6), luck.choice(list(PRESETS.values()))
        self.table = table = Told(seats, **rules.play, min_bet=luck.choice([10, 50]))
        self.resting = set(luck.sample(range(1, seats + 1), luck.randint(0, seats - 2)))
        self.players = sorted(set(table.seated) - self.resting)
        table.apply(*(by(user, c.SitOut()) for user in self.resting))
        table.apply(*[by(1, c.AddComputer())] * luck.randint(0, 1), by(1, c.PlanMatch(1)))
        table.wait(20).apply(by(self.players[0], c.Deal()))
        self.stacks, self.removers = dict(table.club.table.match.stacks), set()

    def mishap(self):
        luck, table = self.luck, self.table
        user, other = luck.sample(self.players, 2)
        if luck.random() < 0.3:
            table.wait(luck.choice([30, 61, 200, 1000]))
            return
        changes = by(user, c.Leave()), by(user, c.Join()), by(user, c.GoOn())
        removals = by(user, c.Kick(other)), Gone(other, by=user)
        (change,) = luck.choices([*changes, *removals], [3, 6, 3, 0.3, 0.3])
        try:
            table.apply(change)
        except Refused:
            return
        if change in removals:
            self.removers.add(user)

    def play(self, until=lambda: False):
        table, luck = self.table, self.luck
        while not (table.last(MatchOver) or until()):
            table.seed = Seed(luck.randbytes(32).hex())
            if luck.random() < 0.12:
                self.mishap()
            elif table.hand:
                table.apply(playing(legal_move(table.hand, luck)))
            else:
                table.wait(6)
        return table.last(MatchOver)

    @property
    def records(self):
        return [event.record for event in self.table.events if isinstance(event, Settled)]


def test_places_follow_the_chips_and_trophies_the_rule():
    trophies = unfinished = 0
    for seed in range(300):
        match = RandomMatch(seed)
        over, stacks, own, dealt = match.play(), Counter(match.stacks), Counter(), Counter()
        for result in (one for record in match.records for one in record.everyone):
            assert result.user not in match.resting, seed
            stacks[result.user] += result.net
            dealt[result.user] += 1
            own[result.user] += not result.played_for
        assert {one.user: one.chips for one in over.standings} == dict(stacks), seed
        present = {user for user in match.players if 2 * own[user] >= dealt[user]}
        for one in over.standings:
            assert one.place == 1 + sum(chips > one.chips for chips in stacks.values()), seed
            earned = one.place == 1 and one.user in present - match.removers and len(present) > 1
            account = match.table.club.accounts[one.user]
            assert one.trophy == account.trophies == (earned and over.finished), seed
            assert account.matches == (over.finished and one.user > 0), seed
        trophies += any(one.trophy for one in over.standings)
        unfinished += not over.finished
    assert trophies > 100 and unfinished > 0


def test_leaving_brings_nobody_anything_that_staying_away_would_not():
    """The same match twice: in one somebody leaves, and in the other they are only away."""
    compared = 0
    for seed in range(150):
        stays = RandomMatch(seed)
        hands = stays.luck.randint(1, 4)
        table = stays.table
        if stays.play(until=lambda: table.club.hands >= hands and not table.hand):  # noqa: B023
            continue
        there = [user for user in stays.players if not table.club.seat(user).away]
        if len(there) < 2:
            continue
        leaves = copy.deepcopy(stays)
        table.club.seat(there[0]).away = True
        leaves.table.apply(by(there[0], c.Leave()))
        for match in (stays, leaves):
            match.mishap = lambda: None
        assert stays.play().standings == leaves.play().standings, seed
        compared += 1
    assert compared > 50
