"""Seats, the line, clocks, and tricks that must gain nothing."""

import pytest

from bot.game.moves import Refusal
from bot.game.table.changes import PlayOut
from bot.game.table.commands import (
    Actor,
    AddComputer,
    Join,
    KeepOpen,
    Kick,
    Leave,
    Open,
    PassBank,
    PlanMatch,
    Refill,
    RemoveComputer,
    SetRules,
    SitOut,
    Stop,
)
from bot.game.table.events import NewsKind, Seated
from bot.game.table.offers import MAX_LINE, allows
from bot.game.table.table_view import table_view
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal

HIGH, USUAL = (
    by(ANNA, SetRules({"min_bet": 50, "reale": "triple"})),
    by(ANNA, SetRules({"min_bet": 10})),
)


def may(command, club, user):
    return allows(club, Actor(user), command, now=0)


def test_stand_ahead_is_secret_is_kept_for_the_turn_and_can_be_taken_back():
    table = Told(4).deal("2c 3c 4c 6s", bet=10)
    public = table_view(table.club, table.now)
    table.does(CARLA, "stand").does(DARIO, "stand").does(DARIO, "stand").does(DARIO, "hit")
    assert table_view(table.club, table.now) == public
    assert table.does(BRUNO, "stand").waiting == [DARIO]
    assert table.hand.find(DARIO).cards == ["4c"]


def test_a_bank_that_stands_ahead_draws_nothing():
    table = Told().deal("2c 1s", bet=10).does(ANNA, "stand").does(BRUNO, "stand")
    assert table.settled.record.bank.cards == ("1s",)


def test_whoever_sits_out_by_choice_or_for_lack_of_chips_keeps_the_seat():
    table = Told(4, {DARIO: 5}).apply(by(CARLA, SitOut()))
    for _ in range(3):
        assert len(table.deal("2c 5s", bet=10).hand.everyone) == 2
        table.stand_all()
    assert table.seated == [ANNA, BRUNO, CARLA, DARIO]
    assert table.apply(by(CARLA, Join())).deal().hand.find(CARLA)


def test_the_bank_can_be_passed_on_by_its_holder():
    table = Told(3).deal("2c 3c 5s", bet=10).stand_all()
    assert refusal(table.apply, by(BRUNO, PassBank())) is Refusal.NOT_THE_BANK
    assert table.apply(by(ANNA, PassBank())).deal().hand.bank.user == BRUNO


def test_the_line_has_places_and_a_limit_and_the_first_gets_a_free_seat():
    table = Told(12).apply(*(by(user, Join()) for user in range(13, 13 + MAX_LINE)))
    assert refusal(table.apply, by(99, Join())) is Refusal.LINE_FULL
    assert refusal(table.apply, by(14, Join())) is Refusal.IN_LINE
    table.apply(by(13, Leave()), by(BRUNO, Leave()))
    assert (table.last(Seated), table.club.table.line[0]) == (Seated(14, "P14"), 15)


def test_of_thirty_people_everybody_has_a_seat_within_eight_hands():
    table = Told(12, {ANNA: 9000}).apply(*(by(user, Join()) for user in range(13, 31)))
    seated = set(table.seated)
    for _ in range(8):
        seated |= set(table.deal().apply(PlayOut()).seated)
        assert len(table.seated) == 12
    assert seated == set(range(1, 31))


def test_somebody_who_has_only_just_sat_down_cannot_stop_the_game():
    table = Told(2).deal("2c 5s", bet=10)
    assert [may(Stop(), table.club, user) for user in (ANNA, BRUNO)] == [True, False]
    table.stand_all().apply(by(CARLA, Join()))
    for carla in (False, False, False, True):
        assert (may(Stop(), table.club, BRUNO), may(Stop(), table.club, CARLA)) == (True, carla)
        table.deal("2c 3c 5s", bet=10).stand_all()
    assert not may(Stop(), table.apply(by(ANNA, SetRules({"hosts": "admins"}))).club, ANNA)


def test_a_kicked_player_stays_out_of_that_table_alone():
    table = Told(3).apply(by(ANNA, Kick(BRUNO)))
    assert refusal(table.apply, by(BRUNO, Join())) is Refusal.BARRED
    assert table.apply(by(ANNA, Stop()), by(ANNA, Open()), by(BRUNO, Join())).seated == [
        ANNA,
        BRUNO,
    ]


@pytest.mark.parametrize(
    "trick",
    [
        [by(ANNA, RemoveComputer()), by(ANNA, RemoveComputer()), by(ANNA, AddComputer())],
        [by(ANNA, Kick(-2))],
        [
            by(ANNA, SetRules({"computers": False})),
            by(ANNA, SetRules({"computers": True})),
            by(ANNA, AddComputer()),
        ],
        [by(ANNA, Stop()), by(ANNA, Open()), by(ANNA, AddComputer())],
    ],
)
def test_no_trick_takes_the_bank_from_a_computer(trick):
    table = Told(1).apply(by(ANNA, AddComputer())).wait(1).apply(by(ANNA, AddComputer()))
    table.seed.first_bank = 2
    table.deal("2c 3c 5s", bet=10).stand_all().seed.first_bank = 0
    for command in trick:
        table.wait(1).apply(command)
    assert table.deal().hand.bank.user == -1


def test_a_refill_for_high_stakes_stays_when_they_are_lowered():
    table = Told(2, {ANNA: 100}).apply(HIGH, by(ANNA, Refill()), USUAL)
    account = table.club.accounts[ANNA]
    assert (account.chips, account.net, account.refills) == (1650, 0, 1)
    assert table.club.granted - table.club.retired == 1650 + 1000


def test_twelve_newcomers_can_start_at_the_highest_stakes():
    table = Told(12, min_bet=50).deal()
    assert table.news(NewsKind.REFILLED) == ([ANNA], {"chips": 1100})
    assert table.hand.bank.limit == 50


def test_a_full_table_that_has_gone_quiet_passes_to_those_who_wait():
    table = Told(12).wait(800).apply(by(13, Join()), by(13, KeepOpen()), by(14, Join()))
    assert table.wait(100).seated == [13, 14]


def test_somebody_without_chips_is_the_first_to_make_way():
    table = Told(12, {ANNA: 9000, DARIO: 5}).apply(by(13, Join())).deal().apply(PlayOut())
    assert (table.club.table.line, table.seated[-1]) == ([DARIO], 13)


def test_whoever_is_kicked_or_has_left_is_no_host():
    table = Told(3).deal("2c 3c 5s", bet=10).stand_all().deal().apply(by(ANNA, Kick(BRUNO)))
    assert not (may(Stop(), table.club, BRUNO) or may(PlanMatch(), table.club, BRUNO))
    assert not may(SetRules({"burn": True}), table.apply(PlayOut(), by(ANNA, Leave())).club, ANNA)
