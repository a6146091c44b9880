"""The other ways to play."""

import pytest

from bot.game.moves import Action, Refusal
from bot.game.rules import PRESETS, Rules
from bot.game.score import score
from bot.game.table import lineup
from bot.game.table.commands import Join, Leave, PassBank, Play, SetRules, SitOut
from bot.game.table.events import NewsKind
from bot.game.view import view
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal


@pytest.mark.parametrize(
    ("cards", "half_points", "reale"),
    [("Rd", 14, False), ("Rd Fc", 15, True), ("Rd 7c", 16, False), ("Rd 6c Fs", 15, False)],
)
def test_a_whole_matta_is_never_a_half(cards, half_points, reale):
    assert score(cards.split(), Rules(matta="whole"))[:2] == (half_points, reale)


def test_any_sette_e_mezzo_wins_double_takes_the_bank_and_ties_with_the_banks():
    table = Told(reale_is="any").deal("3c 5s 4s Fs", bet=10).does(BRUNO, "hit").does(BRUNO, "hit")
    assert (table.stand_all().chips(BRUNO), table.settled.next_bank) == (1020, BRUNO)
    table.deal("7c 3s Fc 4b Fb", bet=10).does(ANNA, "hit").does(BRUNO, "hit").does(BRUNO, "hit")
    assert (table.chips(ANNA), table.settled.next_bank) == (970, BRUNO)


def test_with_blind_bets_nobody_learns_a_card_until_all_have_bet():
    table = Told(3, betting="blind", burn=True).deal("4c 5c 6s").does(BRUNO, "bet", 20)
    assert [view(table.hand, user).me.cards for user in table.seated] == [(None,)] * 3
    assert view(table.hand, CARLA).actions == (Action.BET,)
    assert refusal(table.does, BRUNO, "stand") is Refusal.BETS_OPEN
    table.does(CARLA, "bet", 10)
    assert [view(table.hand, user).me.own_card for user in table.seated] == ["6s", "4c", "5c"]


def test_a_bet_is_raised_on_ones_own_turn_up_to_the_limit_and_buys_no_time():
    table = Told(3, betting="raise").deal("6c 7s 5s Fs", bet=20)
    assert refusal(table.does, CARLA, "raise", 50) is Refusal.NOT_YOUR_TURN
    for chips in (20, 101):
        assert refusal(table.does, BRUNO, "raise", chips) is Refusal.BET_OUT_OF_RANGE
    table.wait(59).does(BRUNO, "raise", 50).does(BRUNO, "raise")
    assert refusal(table.does, BRUNO, "raise") is Refusal.CANNOT_RAISE
    table.wait(121).does(CARLA, "hit")
    assert refusal(table.does, CARLA, "raise") is Refusal.TURN_OVER
    assert refusal(table.does, ANNA, "raise") is Refusal.BANK_DOES_NOT_BET
    assert table.stand_all().chips(BRUNO) == 1100


def test_after_a_raise_the_same_buttons_still_draw():
    table = Told(betting="raise").deal("2c 5s 1c", bet=10).wait(1)
    seen = table.club.version
    table.apply(by(BRUNO, Play(Action.RAISE), seen)).wait(1)
    assert table.apply(by(BRUNO, Play(Action.HIT), seen)).hand.players[0].cards == ["2c", "1c"]


def duel(table, cards, bet):
    table.seed.top = cards
    if not table.hand:
        table.wait(6) if table.club.table.pot else table.deal(cards)
    return table.does(table.waiting[0], "bet", bet)


def test_the_pot_is_played_one_at_a_time_and_the_bank_keeps_what_is_left():
    table = duel(Told(4, bank="pot"), "1c 5s", None).stand_all()
    assert (table.settled.record.pot, table.club.table.pot.chips) == (200, 400)
    duel(table, "7c 5s Fs", 150)
    assert [player.user for player in table.hand.everyone] == [CARLA, ANNA]
    assert table.hand.players[0].limit == 400
    table.does(CARLA, "hit").stand_all()
    assert (table.club.table.pot.chips, table.settled.next_bank) == (100, ANNA)
    duel(table, "6c 5s", 30).stand_all()
    assert (table.settled.pot_staked, table.settled.next_bank) == (200, BRUNO)
    assert [table.chips(user) for user in table.seated] == [870, 800, 1300, 1030]
    assert table.wait(60).hand is None


def test_no_win_is_more_than_the_pot_and_an_empty_pot_ends_the_round():
    table = duel(Told(3, {ANNA: 150}, bank="pot"), "7c 5s Fs", None).does(BRUNO, "hit").stand_all()
    assert (table.chips(ANNA), table.chips(BRUNO), table.settled.next_bank) == (0, 1150, BRUNO)


@pytest.mark.parametrize(
    ("command", "bank"),
    [
        (by(ANNA, Leave()), BRUNO),
        (by(CARLA, Leave()), BRUNO),
        (by(ANNA, SetRules({"bank": "table"})), ANNA),
    ],
)
def test_the_pot_can_end_between_two_duels(command, bank):
    table = duel(Told(3, bank="pot"), "1c 5s", 20).stand_all().apply(command)
    assert table.news(NewsKind.POT_CLOSED) == ([ANNA], {"staked": 200, "chips": 220})
    assert (lineup.next_bank(table.club), table.wait(60).hand) == (bank, None)


def test_leaving_and_coming_back_gives_no_second_duel_and_a_latecomer_gets_one():
    table = duel(Told(3, bank="pot"), "1c 5s", 20).stand_all()
    table.apply(by(BRUNO, Leave()), by(BRUNO, Join()), by(DARIO, Join()))
    assert lineup.challengers(table.club, table.club.table.pot) == [CARLA, DARIO]
    for command in (by(ANNA, PassBank()), by(ANNA, SitOut())):
        assert refusal(table.apply, command) is Refusal.POT_IN_PLAY


def test_a_preset_is_known_by_its_rules_of_play_alone():
    assert [rules.preset for rules in PRESETS.values()] == list(PRESETS)
    assert Rules(seconds=20, min_bet=50, suits="french", hosts="admins").preset == "classic"
    assert Rules(ties="returned").preset is None
