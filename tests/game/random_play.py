"""Random play at a table, checked after every command.

`python -m tests.game.random_play` plays a million hands, under every combination of rules.
"""

import argparse
import copy
import itertools
import random
from multiprocessing import Pool

from bot.game.cards import DECK, Seed
from bot.game.moves import Action, Move, Refused
from bot.game.rules import CHOICES, MAX_SEATS, RULES_OF_PLAY
from bot.game.table import changes as x
from bot.game.table import commands as c
from bot.game.table import lineup
from bot.game.table.commands import Actor
from bot.game.table.events import MatchOver, Settled
from bot.game.table.table_view import table_view
from bot.game.view import view
from tests.game.told import Told, by, playing

MAX_MOVES = 12 * 20
"""In one hand. No more cards and raises than that are to be had."""


def cards_in_place(hand):
    """A busted hand's cards lie among the discards, or in the deck made from them."""
    live = [card for p in hand.everyone if not hand.score(p).bust for card in p.cards]
    return sorted(hand.deck + hand.discards + live)


def legal_move(hand, luck):
    player = luck.choice(hand.waiting_for)
    action = luck.choice(view(hand, player.user).actions)
    if action not in (Action.BET, Action.RAISE):
        return Move(player.user, action)
    least = max(hand.rules.min_bet, player.bet + 1)
    return Move(player.user, action, luck.choice([None, luck.randint(least, player.limit)]))


def any_command(luck):
    user, rule = luck.randint(1, 16), luck.choice(list(CHOICES))
    name = f"P{user % 14}"  # so there are namesakes
    move = Move(user, luck.choice(list(Action)), luck.choice([None, luck.randint(-5, 600)]))
    actor = Actor(user, name, admin=luck.random() < 0.7)
    rare = [c.Stop(), c.NewSeason(luck.randint(1, 4)), c.Lock(luck.random() < 0.3)]
    commands = [
        *(c.Join(), c.Join(), c.Refill(), c.Open(), c.Leave(), c.SitOut(), c.PassBank(), c.Deal()),
        *(c.AddComputer(), c.RemoveComputer(), c.Kick(luck.randint(1, 16)), c.Play(Action.STAND)),
        c.SetRules({rule: luck.choice(CHOICES[rule])}),
        luck.choice([c.CancelMatch(), *map(c.PlanMatch, (0, 1, 11)), c.Rematch(1, 1)]),
        luck.choice([*rare, c.Peek(), c.Hint(), c.Ban(luck.randint(9, 16), "B"), c.Unban(user)]),
    ]
    return luck.choice(
        [
            *(x.Act(actor, command) for command in commands),
            playing(move, luck.choice([None, luck.randint(0, 300)])),
            *(x.Present(actor), x.Gone(user), x.Act(actor, c.GoOn())),
            luck.choice([x.Forget(user), x.PlayOut(), x.Present(actor), x.Present(actor)]),
        ]
    )


def twin(club, viewer, luck):
    """The same club, but for all that the viewer may not know."""
    club = copy.deepcopy(club)
    hand = club.hand
    others = [player for player in hand.everyone if player.user != viewer or hand.blind]
    hiding = [player for player in others if player.hidden is not None]
    unseen = hand.deck + [player.cards[player.hidden] for player in hiding]
    luck.shuffle(unseen)
    for player in hiding:
        player.cards[player.hidden] = unseen.pop()
    for player in others:
        player.stands_ahead = not player.stands_ahead
    hand.deck = unseen
    return club


class Evening:
    """A table of people with all sorts of balances, to whom anything can happen."""

    def __init__(self, rules, seats, seed, mishaps=0.15):
        self.luck = luck = random.Random(seed)
        chips = {user: luck.choice([0, 19, 45, 230, 1000, 1000]) for user in range(1, seats + 1)}
        self.table, self.mishaps = Told(seats, chips, **rules), mishaps
        self.club, self.hands, self.moves = self.table.club, 0, 0
        if luck.random() < 0.25:
            self.table.apply(by(1, c.PlanMatch(1)))

    def next_command(self):
        club, luck = self.club, self.luck
        if club.table is None:
            return by(luck.randint(1, 16), c.Open())
        if luck.random() < self.mishaps:
            return any_command(luck)
        if club.hand:
            self.moves += 1
            return playing(legal_move(club.hand, luck))
        if lineup.next_bank(club) is None or luck.random() < 0.1:
            user = luck.choice([*club.table.people, luck.randint(1, 16)])
            return by(user, luck.choice([c.Refill(), c.Join()]))
        return by(lineup.dealer(club) or club.table.people[0], c.Deal())

    def step(self):
        club, table, luck = self.club, self.table, self.luck
        table.seed, table.now = Seed(luck.randbytes(32).hex()), table.now + 1
        hand, before = club.hand, dict(club.accounts.loaded)
        command = self.next_command()
        try:
            if luck.random() < self.mishaps / 8:
                table.wait(luck.choice([10, 60, 200, 1000]), shown=luck.random() < 0.9)
            else:
                table.apply(command)
        except Refused:
            pass
        self.check(hand, before)

    def check(self, hand, before):
        club, table = self.club, self.club.table
        balances = [account.chips for account in club.accounts.existing().values()]
        assert sum(balances) == club.granted - club.retired
        assert min(balances, default=0) >= 0
        for event in self.table.events:
            if isinstance(event, Settled):
                self.hands, self.moves = self.hands + 1, 0
                assert sum(result.net for result in event.record.everyone) == 0
                assert min(event.balances.values()) >= 0
                assert event.record.pot is None or event.record.pot + event.record.bank.net >= 0
            elif isinstance(event, MatchOver):
                assert event.standings[0].place == 1
        self.table.events.clear()
        if table:
            assert len(table.staying) <= MAX_SEATS
            assert not set(table.line) & set(table.names)
        if club.hand:
            assert self.moves < MAX_MOVES, "the hand does not end"
            assert list(table.clocks) == self.table.waiting != []
            assert cards_in_place(club.hand) == sorted(DECK)
        if club.hand and club.hand is hand:
            assert all(self.table.chips(p.user) == before[p.user].chips for p in hand.everyone)

    def check_secrecy(self):
        if self.club.hand and not self.club.hand.reshuffles:
            viewer, now = self.luck.choice([None, *self.table.seated]), self.table.now
            other = twin(self.club, viewer, self.luck)
            assert table_view(self.club, now, viewer) == table_view(other, now, viewer)


def combinations():
    for choices in itertools.product(*(CHOICES[rule] for rule in RULES_OF_PLAY)):
        yield dict(zip(RULES_OF_PLAY, choices, strict=True))


def play(rules, seed, hands, mishaps=0.03):
    evening = Evening(rules, 2 + seed % 11, seed, mishaps)
    for step in range(1000 * hands):
        evening.step()
        if step % 50 == 0:
            evening.check_secrecy()
        if evening.hands >= hands:
            return evening.hands
    raise AssertionError(f"the table sticks with seed {seed} under {rules}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    options, houses = parser.parse_args(), list(combinations())
    each = -(-options.hands // len(houses))
    work = [(rules, options.seed + number, each) for number, rules in enumerate(houses)]
    with Pool() as pool:
        hands = sum(pool.starmap(play, work, chunksize=50))
    print(f"{hands} hands under {len(houses)} combinations of rules: every check passed.")


if __name__ == "__main__":
    main()
