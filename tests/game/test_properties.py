"""Random play at 2 to 12 seats, under every combination of house rules."""

import copy
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot import game
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import Venue
from bot.game.cards import DECK, shuffled
from bot.game.hand import Hand, Phase
from bot.game.moves import Action, Move, Refused
from bot.game.rules import CHOICES, Rules
from bot.game.table.changes import Act
from bot.game.table.commands import Actor
from bot.game.table.table_view import table_view
from bot.game.view import view
from bot.store.room import Room
from bot.views.language import LANGUAGES, words
from bot.views.view_model import view_model
from bot.web.frames import encoded
from bot.web.table_frame import TableFrames
from tests.game.random_play import (
    Evening,
    any_command,
    cards_in_place,
    combinations,
    legal_move,
    play,
    twin,
)
from tests.game.told import Told, playing

house_rules = st.fixed_dictionaries({rule: st.sampled_from(c) for rule, c in CHOICES.items()})
seeds = st.integers(0, 2**32)


@settings(max_examples=100)
@given(house_rules, st.integers(2, 12), seeds)
def test_chips_and_cards_are_conserved_whatever_happens(rules, seats, seed):
    evening = Evening(rules, seats, seed)
    for _ in range(200):
        evening.step()


def test_hands_end_under_a_spread_of_all_the_combinations_of_rules():
    houses = list(combinations())
    for number in range(0, len(houses), 23):  # a prime, so that every pair of choices meets
        assert play(houses[number], seed=number, hands=2) >= 2


@settings(max_examples=40)
@given(house_rules, st.integers(2, 12), seeds)
def test_a_refused_command_changes_nothing_and_whatever_is_offered_is_accepted(rules, seats, seed):
    evening = Evening(rules, seats, seed)
    club, luck = evening.club, evening.luck
    for step in range(60):
        before, command = copy.deepcopy(club), any_command(luck)
        try:
            evening.table.apply(command)
        except Refused:
            assert (club, club.accounts) == (before, before.accounts)
        actor = Actor(luck.randint(1, 16), "P", admin=luck.random() < 0.5)
        for offer in game.offers(club, actor, evening.table.now) if step % 5 == 0 else ():
            game.apply(copy.deepcopy(club), Act(actor, offer), evening.table.now, lambda: "0")
        if club.hand:
            evening.table.apply(playing(legal_move(club.hand, luck)))
        evening.step()


@settings(max_examples=50)
@given(house_rules, st.integers(2, 12), seeds)
def test_hands_that_differ_only_in_hidden_cards_look_the_same(rules, seats, seed):
    luck, table = random.Random(seed), Told(seats, {1: 9000}, **rules)
    table.deal(" ".join(luck.sample(DECK, len(DECK))))
    say = words(luck.choice(LANGUAGES))
    while table.hand and not table.hand.reshuffles:
        viewer = luck.randint(1, seats)
        one, other = table.club, twin(table.club, viewer, luck)
        assert table_view(one, table.now, viewer) == table_view(other, table.now, viewer)
        for looking, twins in ((viewer, (one, other)), (99, (one, twin(one, None, luck)))):
            rooms = (Room(-1, club=club) for club in twins)
            frames = (
                TableFrames(room, None, table.now).of(say, Actor(looking), True) for room in rooms
            )
            assert len(set(map(encoded, frames))) == 1

        views = [view_model(say, club, table.now) for club in (one, twin(one, None, luck))]
        drawn = luck.random() < 0.05
        shown = [table_message(say, seen, Venue("bot", pictures=drawn)) for seen in views]
        seen = [(m.text, m.keyboard, m.picture() if drawn else None) for m in shown]
        assert seen[0] == seen[1]
        assert table.hand.seed not in str(seen[0])
        table.apply(playing(legal_move(table.hand, luck)))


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
