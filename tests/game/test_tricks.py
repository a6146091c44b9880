"""No trick pays: with a match, with the stakes, or with the computers."""

import pytest

from bot.game.moves import Refusal
from bot.game.record import NOBODY
from bot.game.table.answers import Done
from bot.game.table.changes import Close, Present
from bot.game.table.commands import (
    Actor,
    AddComputer,
    Ban,
    Deal,
    Join,
    PlanMatch,
    SetRules,
    Stop,
    Unban,
)
from bot.game.table.events import Closed, MatchOver, NewsKind
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal


def play_hand(table, cards="6c 5s"):
    if not table.hand:
        table.deal(cards)
    for player in table.hand.players:
        if not player.bet:
            table.does(player.user, "bet", 10)
    return table.stand_all()


def match(seats=2):
    return Told(seats).apply(by(ANNA, PlanMatch(1))).deal("6c 5s")


@pytest.mark.parametrize("user", [ANNA, NOBODY], ids=["an admin who plays", "an anonymous admin"])
def test_a_players_stop_waits_for_the_end_of_the_match(user):
    table = match().apply(by(user, Stop()))
    assert table.events[-1].what is Done.STOPPING_LATER
    assert refusal(table.apply, by(CARLA, Join())) is Refusal.CLOSES_AFTER_MATCH
    assert play_hand(table).club.table.match
    play_hand(table, "4c 5s")
    assert [one.trophy for one in table.last(MatchOver).standings] == [True, False]
    assert table.last(Closed) and table.club.table is None


@pytest.mark.parametrize("change", [by(DARIO, Stop()), Close()], ids=["an admin", "the owner"])
def test_somebody_in_charge_who_does_not_play_stops_it_after_the_hand(change):
    table = play_hand(match().apply(by(ANNA, Stop()), change))
    assert (table.last(MatchOver).finished, table.club.table) == (False, None)


def test_its_only_person_stops_it_too_and_an_onlooker_does_not():
    table = Told(1).apply(by(ANNA, AddComputer()), by(ANNA, PlanMatch(1))).deal("6c 5s")
    table.apply(by(BRUNO, Join()))
    assert refusal(table.apply, by(BRUNO, Stop(), admin=False)) is Refusal.ADMINS_ONLY
    assert play_hand(table.apply(by(ANNA, Stop(), admin=False))).club.table is None


def test_somebody_who_is_unbanned_takes_up_their_stack_again():
    table = match(3).apply(by(ANNA, Ban(CARLA)), by(ANNA, Unban(CARLA)), by(CARLA, Join()))
    seat = table.club.seat(CARLA)
    assert (seat.leaving, seat.away) == (None, False)


@pytest.mark.parametrize("choices", [{"min_bet": 50}, {"bank": "pot"}])
def test_the_bank_skips_whoever_has_not_tapped_since_the_stakes_went_up(choices):
    table = play_hand(Told(3), "4c 4s 5s").apply(by(CARLA, SetRules(choices))).wait(21)
    table.apply(by(CARLA, Deal()))
    assert (table.hand.bank.user, table.news(NewsKind.BANK_SKIPPED)) == (CARLA, ([ANNA], {}))


@pytest.mark.parametrize("tap", [Present(Actor(ANNA, "P1")), by(ANNA, Deal())])
def test_any_tap_keeps_the_bank(tap):
    table = play_hand(Told(2), "4c 5s").apply(by(BRUNO, SetRules({"min_bet": 50})), tap).wait(21)
    if not table.hand:
        table.apply(by(BRUNO, Deal()))
    assert (table.hand.bank.user, table.news(NewsKind.BANK_SKIPPED)) == (ANNA, None)


def test_so_does_the_tap_that_brings_somebody_back():
    table = Told(3).deal("4c 4s 5s", bet=10).does(BRUNO, "stand").does(CARLA, "stand").wait(200)
    table.apply(by(BRUNO, SetRules({"min_bet": 20})), by(ANNA, Join())).wait(21)
    assert table.apply(by(BRUNO, Deal())).hand.bank.user == ANNA


@pytest.mark.parametrize("choices", [{"min_bet": 5}, {"burn": True}])
def test_other_rules_leave_the_bank_where_it_is(choices):
    table = play_hand(Told(2), "4c 5s").apply(by(BRUNO, SetRules(choices))).wait(21)
    assert table.apply(by(BRUNO, Deal())).hand.bank.user == ANNA


def test_the_first_lot_skips_them_too_and_with_no_other_bank_there_is_no_deal():
    table = Told(3).apply(by(CARLA, SetRules({"min_bet": 50}))).wait(21).give({CARLA: 150})
    assert refusal(table.apply, by(CARLA, Deal())) is Refusal.STAKES_UNSEEN
    assert table.apply(by(BRUNO, Deal())).hand.bank.user == BRUNO


def test_what_is_won_from_a_computer_is_not_ranked():
    table = Told(2).apply(by(ANNA, AddComputer())).deal("6c 4s 5s")
    table.does(BRUNO, "bet", 20).does(-1, "bet", 50).stand_all()
    table.club.evening.hand_bank_to(-1)
    table.deal("6c 4s 5s", bet=10).stand_all()
    anna, bruno = table.club.accounts[ANNA], table.club.accounts[BRUNO]
    assert [(one.net, one.ranked_net) for one in (anna, bruno)] == [(40, -20), (10, 20)]
