import pytest

from bot.game.moves import Action, Refusal
from bot.game.table import lineup
from bot.game.table.changes import PlayOut
from bot.game.table.commands import (
    AddComputer,
    Deal,
    Join,
    Kick,
    Leave,
    NewSeason,
    Open,
    Play,
    Refill,
)
from bot.game.table.events import Closed
from bot.game.view import view
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal


@pytest.mark.parametrize(
    ("player", "bank", "stakes", "next_bank"),
    [
        ("5c", "5s", -1, ANNA),
        ("6c", "5s", 1, ANNA),
        ("7c 1s", "6s 6b", -1, ANNA),
        ("7c Fs", "3s 4b Cc", 2, BRUNO),
        ("7c Fs", "6s 6b", 2, BRUNO),
        ("7c Fs", "Rd Cb", -1, ANNA),
        ("3c 4s Fs", "7b Cb", -2, ANNA),
        ("7c 1s", "7b Cb", -1, ANNA),
    ],
)
def test_worked_settlements(player, bank, stakes, next_bank):
    # Carla stands on 1, so that the bank has a reason to draw even if Bruno busts.
    (first, *draws), (banks, *bank_draws) = player.split(), bank.split()
    table = Told(3).deal(" ".join([first, "1d", banks, *draws, *bank_draws]), bet=10)
    for _ in draws:
        table.does(BRUNO, "hit")
    while table.waiting != [ANNA]:
        table.does(table.waiting[0], "stand")
    for _ in bank_draws:
        table.does(ANNA, "hit")
    table.stand_all()
    assert table.chips(BRUNO) == 1000 + 10 * stakes
    assert table.settled.next_bank == next_bank


def test_cards_go_round_from_the_seat_after_the_bank():
    table = Told(4)
    table.seed.first_bank = 2
    table.deal()
    dealt = [(player.user, *player.cards) for player in table.hand.everyone]
    assert dealt == [(DARIO, "6d"), (ANNA, "Fd"), (BRUNO, "5b"), (CARLA, "2d")]


def test_bets_come_first_are_final_and_then_turns_go_in_order():
    table = Told(3).deal("2c 3c 4c")
    assert refusal(table.does, BRUNO, "hit") is Refusal.BETS_OPEN
    assert refusal(table.does, ANNA, "bet", 10) is Refusal.BANK_DOES_NOT_BET
    for chips in (-5, 0, 9, 101):
        assert refusal(table.does, CARLA, "bet", chips) is Refusal.BET_OUT_OF_RANGE
    table.does(CARLA, "bet", 20)
    assert refusal(table.does, CARLA, "bet", 50) is Refusal.ALREADY_BET
    table.does(BRUNO, "bet")
    assert [player.bet for player in table.hand.players] == [100, 20]
    assert refusal(table.does, CARLA, "hit") is Refusal.NOT_YOUR_TURN
    assert refusal(table.does, ANNA, "hit") is Refusal.NOT_YOUR_TURN
    table.does(BRUNO, "stand")
    assert refusal(table.does, BRUNO, "hit") is Refusal.TURN_OVER
    assert table.chips(BRUNO) == 1000


def test_a_bust_is_turned_up_and_a_bank_with_nobody_left_does_not_draw():
    table = Told(3).deal("7c 6c Fs 5s 4s", bet=10).does(BRUNO, "hit")
    assert view(table.hand).players[0].cards == ("7c", "5s")
    table.does(CARLA, "hit")
    assert table.settled.record.bank.cards == ("Fs",)
    assert table.chips(ANNA) == 1020


def test_a_face_up_matta_gives_no_total_away():
    table = Told().deal("3c 5s Rd", bet=10).does(BRUNO, "hit")
    seen = view(table.hand).players[0]
    assert (seen.cards, seen.score) == ((None, "Rd"), None)
    assert view(table.hand, BRUNO).me.score.half_points == 14


def test_a_second_hit_on_a_table_that_lags_counts_but_a_computer_moves_once():
    table = Told().deal("1c 5s Fc Fs", bet=10)
    hit = by(BRUNO, Play(Action.HIT), table.club.version)
    assert table.apply(hit, hit).hand.players[0].cards == ["1c", "Fc", "Fs"]
    table = Told(1).apply(by(ANNA, AddComputer())).deal("1c 5s Fc Fs", bet=10)
    hit = by(-1, Play(Action.HIT), table.club.version)
    assert refusal(table.apply(hit).apply, hit) is Refusal.OLD_BUTTON


def test_the_first_of_several_reali_takes_the_bank():
    table = Told(3).deal("7c 7s 5s Fc Fs", bet=10).does(BRUNO, "hit").does(CARLA, "hit")
    assert table.stand_all().settled.next_bank == BRUNO


@pytest.mark.parametrize(
    ("passes", "banks"),
    [("reale", [1, 1, 1, 1]), ("hand", [2, 3, 1, 2]), ("round", [1, 1, 2, 2])],
)
def test_the_bank_passes_as_the_house_says(passes, banks):
    table = Told(3, bank_passes=passes)
    assert [table.deal("2c 3c 4c", 10).stand_all().settled.next_bank for _ in banks] == banks


def test_a_four_is_burned_once_before_betting():
    table = Told(3, burn=True).deal("4c 5c 6s 4s")
    assert refusal(table.does, CARLA, "burn") is Refusal.CANNOT_BURN
    table.does(BRUNO, "burn")
    seen = view(table.hand).players[0]
    assert (seen.cards, seen.burned, table.hand.players[0].cards) == ((None,), "4c", ["4s"])
    assert refusal(table.does, BRUNO, "burn") is Refusal.CANNOT_BURN
    assert refusal(Told().deal("4c 5s").does, BRUNO, "burn") is Refusal.NOT_HOUSE_RULE


def test_carta_coperta_swaps_which_card_is_hidden():
    table = Told(cover=True).deal("Fc 5s 6c Cc Rc", bet=10).does(BRUNO, "cover")
    assert view(table.hand).players[0].cards == ("Fc", None)
    table.does(BRUNO, "hit").does(BRUNO, "cover")
    assert view(table.hand).players[0].cards == ("Fc", "6c", "Cc", "Rc")  # 7½ is declared
    assert refusal(table.does, ANNA, "cover") is Refusal.NOT_HOUSE_RULE


@pytest.mark.parametrize(
    ("rules", "chips", "limits"),
    [
        ({}, {BRUNO: 61}, [30, 100]),
        ({}, {ANNA: 170}, [40, 40]),
        ({"reale": "triple"}, {ANNA: 170}, [20, 20]),
        ({"reale": "single", "bank_reale": "single"}, {ANNA: 170, BRUNO: 61}, [61, 80]),
    ],
)
def test_limits_follow_the_largest_payout(rules, chips, limits):
    assert [player.limit for player in Told(3, chips, **rules).deal().hand.players] == limits


def test_a_short_player_sits_out_and_a_short_bank_passes():
    table = Told(4)
    table.deal("2c 3c 5c 1s", bet=10).stand_all()
    table.give({ANNA: 39, BRUNO: 19})
    table.deal()
    assert [player.user for player in table.hand.everyone] == [DARIO, ANNA, CARLA]


def test_a_table_without_chips_plays_again_after_a_refill_which_is_no_winning():
    table = Told(2, {BRUNO: 19})
    assert refusal(table.deal) is Refusal.TOO_FEW_CHIPS
    assert refusal(table.apply, by(ANNA, Refill())) is Refusal.ENOUGH_CHIPS
    table.apply(by(BRUNO, Refill()))
    account = table.club.accounts[BRUNO]
    assert (account.chips, account.net, account.refills, table.club.granted) == (500, 0, 1, 1500)
    assert refusal(table.deal().apply, by(BRUNO, Refill())) is Refusal.REFILL_IN_HAND


def test_a_refill_banks_a_full_table_under_high_stakes():
    table = Told(min_bet=50, reale="triple")
    table.apply(by(ANNA, Refill()))
    assert table.chips(ANNA) == 50 * 3 * 11


def test_the_deal_is_the_dealers_for_20_seconds():
    table = Told(3).wait(19)
    assert refusal(table.apply, by(BRUNO, Deal())) is Refusal.NOT_DEALER
    assert refusal(table.apply, by(99, Deal())) is Refusal.NOT_SEATED
    table.wait(1).apply(by(BRUNO, Deal()))
    assert table.hand.number == 1


def test_nobody_escapes_a_bet_by_leaving():
    table = Told(3).deal("1c 6c 5s 7b").does(BRUNO, "bet", 100)
    table.apply(by(BRUNO, Leave()))
    table.apply(by(ANNA, Leave()))
    table.does(CARLA, "bet", 10).does(CARLA, "stand")
    assert (table.chips(BRUNO), table.seated) == (900, [CARLA])


def test_a_bank_that_leaves_passes_to_the_next_seat():
    table = Told(3).deal("1c 2c 5s", bet=10).stand_all()
    table.apply(by(ANNA, Leave()))
    assert lineup.next_bank(table.club) == BRUNO


def test_a_removed_player_still_plays_the_hand_and_cannot_stay():
    table = Told(3).deal("1c 2c 5s", bet=10)
    table.apply(by(ANNA, Kick(BRUNO)))
    assert table.waiting == [BRUNO]
    table.apply(by(BRUNO, Leave()))
    assert refusal(table.apply, by(BRUNO, Join())) is Refusal.BARRED
    assert table.stand_all().seated == [ANNA, CARLA]


@pytest.mark.parametrize(("hours", "hands", "by_lot"), [(11, 1, False), (13, 0, True)])
def test_an_idle_table_closes_and_the_evening_lasts_twelve_hours(hours, hands, by_lot):
    table = Told().deal("7c 5s Fs", bet=10).does(BRUNO, "hit").stand_all().wait(15 * 60 - 1)
    assert table.club.table
    closed = table.wait(1).events[-1]
    assert isinstance(closed, Closed)
    assert {user: total.net for user, total in closed.totals.items()} == {ANNA: -20, BRUNO: 20}
    club = table.wait(hours * 3600).club
    table.apply(by(ANNA, Open()), by(BRUNO, Join()))
    assert (club.evening.hands, lineup.holder(club) is None) == (hands, by_lot)
    assert by_lot or lineup.next_bank(club) == BRUNO


def test_a_computer_gives_its_seat_to_a_person_and_a_thirteenth_person_waits():
    table = Told(11)
    computer = table.apply(by(ANNA, AddComputer())).seated[-1]
    assert refusal(table.apply, by(BRUNO, AddComputer())) is Refusal.TABLE_FULL
    table.deal().apply(by(12, Join()), by(13, Join()), PlayOut())
    assert table.club.table.line == [13]
    assert computer not in table.seated
    assert len(table.seated) == 12


def test_computers_do_not_play_on_alone():
    table = Told(1)
    table.apply(by(ANNA, AddComputer())).wait(1).apply(by(ANNA, AddComputer())).give({ANNA: 0})
    assert refusal(table.deal) is Refusal.TOO_FEW_CHIPS
    table.apply(by(ANNA, Leave()))
    assert table.club.table is None


def test_a_new_season_waits_for_the_hand_and_retires_every_chip():
    table = Told().deal("6c 5s", bet=50)
    assert refusal(table.apply, by(ANNA, NewSeason(2))) is Refusal.HAND_IN_PLAY
    club = table.stand_all().club
    table.apply(by(ANNA, NewSeason(2)))
    assert (table.chips(ANNA), table.chips(BRUNO), club.granted - club.retired) == (
        1000,
        1000,
        2000,
    )


def test_somebody_who_comes_back_before_their_turn_plays_it():
    table = Told(3).deal("1c 2c 5s", bet=10)
    table.apply(by(CARLA, Leave()))
    table.apply(by(CARLA, Join()))
    assert table.does(BRUNO, "stand").waiting == [CARLA]
