"""Random play at 2 to 12 seats, under every combination of house rules."""

import copy
import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game import play
from bot.game.cards import DECK, shuffled
from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move, Refused
from bot.game.rules import CHOICES, Rules
from bot.game.table_view import table_view
from bot.game.view import view
from bot.store.group import Group
from bot.views.buttons import Venue
from bot.views.language import words
from bot.views.table import table_message
from tests.game.told import Told

house_rules = st.fixed_dictionaries({rule: st.sampled_from(c) for rule, c in CHOICES.items()})
seeds = st.integers(0, 2**32)
MAX_MOVES = 12 * 16


def cards_in_place(hand):
    """A busted hand's cards lie among the discards, or in the deck made from them."""
    live = [card for p in hand.everyone if not hand.score(p).bust for card in p.cards]
    return sorted(hand.deck + hand.discards + live)


def legal_move(hand, luck):
    player = luck.choice(hand.waiting_for)
    action = luck.choice(view(hand, player.user).actions)
    chips = luck.choice([None, luck.randint(hand.rules.min_bet, player.limit)])
    return Move(player.user, action, chips if action is Action.BET else None)


def something_happens(table, luck):
    club, user, now = table.club, luck.randint(1, 14), table.now
    rule = luck.choice(list(CHOICES))
    mishaps = [
        lambda: club.join(user, f"P{user}", now),
        lambda: play.leave(club, user, now),
        lambda: club.remove(user, now),
        lambda: club.refill(user, now),
        lambda: club.add_computer(now),
        lambda: club.set_rule(rule, luck.choice(CHOICES[rule]), now),
        lambda: table.wait(luck.choice([10, 60]), shown=luck.random() < 0.9),
        lambda: table.does(user, luck.choice(list(Action)), luck.randint(-5, 600)),
    ]
    if luck.random() < 0.15:
        luck.choice(mishaps)()
    elif table.hand:
        play.play(club, legal_move(table.hand, luck), club.version, now)
    else:
        play.deal(club, club.dealer or table.seated[0], luck.randbytes(32).hex(), now)


@settings(max_examples=150)
@given(house_rules, st.integers(2, 12), seeds)
def test_chips_and_cards_are_conserved_whatever_happens(rules, seats, seed):
    luck = random.Random(seed)
    chips = {user: luck.choice([0, 19, 20, 45, 230, 1000]) for user in range(1, seats + 1)}
    table = Told(seats, chips, **rules)
    club = table.club
    for _ in range(200):
        if club.table is None:
            club.open(1, "P1", table.now)
        hand, before = table.hand, {user: one.chips for user, one in club.accounts.items()}
        with suppress(Refused):
            something_happens(table, luck)
        balances = [account.chips for account in club.accounts.values()]
        assert sum(balances) == club.granted - club.retired
        assert min(balances) >= 0
        if club.table and table.hand:
            assert table.hand.waiting_for
            assert len(table.hand.everyone) <= 12
            assert cards_in_place(table.hand) == sorted(DECK)
            if table.hand is hand:
                assert all(table.chips(p.user) == before[p.user] for p in hand.everyone)


@settings(max_examples=100)
@given(house_rules, st.integers(2, 12), seeds)
def test_a_refused_move_changes_nothing_and_an_offered_one_is_legal(rules, seats, seed):
    luck, table = random.Random(seed), Told(seats, {1: 9000}, **rules)
    play.deal(table.club, 1, luck.randbytes(32).hex(), table.now, bank=1)
    group = Group(home=-1, chat=-1, club=table.club)
    for _ in range(MAX_MOVES):
        before = group.dump()
        move = Move(luck.randint(1, 13), luck.choice(list(Action)), luck.choice([None, -5, 10**9]))
        try:
            play.play(table.club, move, table.club.version, table.now)
        except Refused:
            assert group.dump() == before
            play.play(table.club, legal_move(table.hand, luck), table.club.version, table.now)
        if table.hand is None:
            return
    raise AssertionError("the hand does not end")


@settings(max_examples=100)
@given(house_rules, st.integers(2, 12), seeds)
def test_hands_that_differ_only_in_hidden_cards_look_the_same(rules, seats, seed):
    luck, table = random.Random(seed), Told(seats, {1: 9000}, **rules)
    play.deal(table.club, 1, luck.randbytes(32).hex(), table.now, bank=1)
    while table.hand and not table.hand.reshuffles:
        for viewer in (None, luck.randint(1, seats)):
            twin = copy.deepcopy(table.club)
            hand = twin.table.hand
            hiding = [p for p in hand.everyone if p.hidden is not None and p.user != viewer]
            unseen = hand.deck + [player.cards[player.hidden] for player in hiding]
            luck.shuffle(unseen)
            for player in hiding:
                player.cards[player.hidden] = unseen.pop()
            hand.deck = unseen
            one, other = (table_view(club, table.now, viewer) for club in (table.club, twin))
            assert one == other
        message = table_message(words("en"), table_view(table.club, table.now), Venue("bot"))
        assert table.hand.seed not in str(message)
        play.play(table.club, legal_move(table.hand, luck), table.club.version, table.now)


def test_the_deck_runs_out_in_13_percent_of_full_tables_that_draw_to_the_end():
    luck, exhausted, hands = random.Random(1), 0, 1500
    for number in range(hands):
        seed = luck.randbytes(32).hex()
        hand = Hand.deal(number, seed, Rules(), 12, dict.fromkeys(range(1, 13), 9000))
        while hand.phase is not Phase.OVER:
            player, betting = hand.waiting_for[0], hand.phase is Phase.BETS
            drawable, reshuffles = view(hand).drawable, len(hand.reshuffles)
            hand.play(Move(player.user, Action.BET if betting else Action.HIT))
            assert betting or player.cards[-1] in drawable
            if len(hand.reshuffles) > reshuffles:
                order = shuffled(seed, hand.reshuffles[-1], len(hand.reshuffles))
                assert [player.cards[-1], *hand.deck] == order
        assert cards_in_place(hand) == sorted(DECK)
        exhausted += bool(hand.reshuffles)
    assert 0.10 < exhausted / hands < 0.16
