"""Slow and absent players."""

import pytest

from bot.game.moves import Action, Refusal
from bot.game.table.answers import Answer, Done
from bot.game.table.changes import Gone, PlayOut
from bot.game.table.commands import (
    AddComputer,
    Deal,
    GoOn,
    Join,
    KeepOpen,
    Leave,
    Peek,
    PlanMatch,
    Play,
    SitOut,
)
from bot.game.table.events import Dealt, NewsKind
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal

HOUR = 3600


def away(table):
    return [seat.user for seat in table.club.table.seats if seat.away]


def test_a_late_move_counts_until_the_table_goes_on_after_three_times_as_long():
    table = Told().deal("1c 2s 2b 3b 1s 7s").wait(179).does(BRUNO, "bet", 50)
    assert table.wait(179).waiting == [BRUNO]
    assert (table.wait(1).waiting, away(table)) == ([ANNA], [BRUNO])
    record = table.wait(180).settled.record
    assert (record.players[0].cards, record.players[0].bet) == (("1c", "2b", "3b"), 50)
    assert record.bank.cards == ("2s", "1s", "7s")
    assert all(result.played_for for result in record.everyone)


def test_any_other_player_may_go_on_once_time_is_up():
    table = Told(3).deal("Fc 5c 6s 6b").does(CARLA, "bet", 20).wait(59)
    assert refusal(table.apply, by(CARLA, GoOn())) is Refusal.NOBODY_LATE
    table.wait(1)
    assert refusal(table.apply, by(BRUNO, GoOn())) is Refusal.OWN_TURN
    assert refusal(table.apply, by(99, GoOn())) is Refusal.NOT_SEATED
    bruno = table.apply(by(CARLA, GoOn())).hand.find(BRUNO)
    assert (bruno.bet, bruno.cards, table.waiting) == (10, ["Fc", "6b"], [CARLA])


def test_going_on_means_nobody_whose_time_ran_out_after_it_was_offered():
    table = Told(3, pace="together").deal("Fc 5c 6s Cc", bet=10).wait(5).does(BRUNO, "hit").wait(55)
    seen = table.club.version
    assert away(table.wait(5).apply(by(ANNA, GoOn(), seen))) == [CARLA]
    assert refusal(table.apply, by(ANNA, GoOn(), seen)) is Refusal.OLD_BUTTON


def test_whoever_is_away_sits_out_with_their_seat_and_chips_until_any_tap():
    table = Told(3).deal("5c 6c 5s").does(BRUNO, "bet", 10).wait(180).stand_all()
    chips = table.chips(CARLA)
    for _ in range(3):
        assert not table.deal("2c 5s", bet=10).hand.find(CARLA)
        table.stand_all().apply(by(CARLA, KeepOpen()))
    assert (table.chips(CARLA), away(table)) == (chips, [CARLA])
    assert table.apply(by(CARLA, Peek(), seen=1)).last(Answer).what is Done.BACK_AFTER_HAND
    assert table.deal().hand.find(CARLA)


def test_a_bet_that_comes_too_late_says_what_was_done_and_they_play_on():
    table = Told(3).deal("5c 1c 5s").does(BRUNO, "bet", 10).wait(180).does(CARLA, "bet", 100)
    answer = table.last(Answer)
    assert (answer.what, answer.cards[0].bet, answer.cards[0].played_for) == (
        Done.BACK_IN_HAND,
        10,
        True,
    )
    assert table.does(BRUNO, "stand").waiting == [CARLA]


def test_a_tap_brings_back_whoever_left_the_table_but_not_whoever_left_the_group():
    table = Told(4).deal("5c 1c 2c 5s", bet=10).apply(by(CARLA, Leave()), Gone(DARIO))
    table.does(CARLA, "hit")
    assert refusal(table.does, DARIO, "hit") is Refusal.NOT_A_MEMBER
    assert table.stand_all().seated == [ANNA, BRUNO, CARLA]


def test_time_does_not_run_while_its_player_cannot_see_it():
    assert not Told().deal().wait(11 * HOUR, shown=False).club.table.overdue()
    table = Told().deal().wait(59).wait(HOUR, shown=False)
    assert (table.club.table.overdue(), away(table)) == ([BRUNO], [])
    assert (away(table.wait(119)), away(table.wait(1))) == ([], [BRUNO])


@pytest.mark.parametrize("before", [10, 100])
def test_time_in_which_the_bot_could_not_hear_does_not_count(before):
    table = Told().deal().wait(before).wait(62 * 60, listening_since=float("inf"))
    assert not away(table.wait(59, listening_since=(back := table.now)))
    assert BRUNO in away(table.wait(240, listening_since=back))


def test_a_deadline_that_the_bot_notices_late_starts_again():
    table = Told().deal().wait(40)
    table.now += HOUR
    assert not table.wait(59).club.table.overdue()


def test_a_hand_that_has_waited_twelve_hours_is_played_out():
    table = Told(3).deal().wait(12 * HOUR - 1, shown=False)
    assert table.hand
    assert len(table.wait(1, shown=False).settled.record.everyone) == 3


def test_no_hand_is_dealt_while_every_person_is_away():
    table = Told(1).apply(by(ANNA, AddComputer()), by(ANNA, AddComputer()), by(ANNA, PlanMatch()))
    table.deal("5c 5b 6s", bet=10).does(-1, "stand").does(-2, "stand").wait(180 + 600)
    assert (table.hand, table.club.hands, away(table)) == (None, 1, [ANNA])
    assert table.apply(by(ANNA, Join())).wait(6).hand.number == 2


def test_in_a_match_they_are_played_for_with_no_wait_and_get_their_card_on_coming_back():
    table = Told(3).apply(by(ANNA, PlanMatch())).deal("5c 6c 5s").does(BRUNO, "bet", 10)
    table.wait(180).stand_all().events.clear()
    table.wait(6)
    assert (table.hand.find(CARLA).bet, table.waiting) == (10, [ANNA])
    assert Dealt(CARLA) not in table.events
    assert Dealt(CARLA) in table.apply(by(CARLA, Play(Action.HIT))).events


def test_a_match_begins_without_whoever_sits_out():
    table = Told(3).apply(by(BRUNO, SitOut()), by(ANNA, PlanMatch()), by(ANNA, Deal()))
    assert list(table.club.table.match.stacks) == [ANNA, CARLA]


def test_the_pot_of_a_bank_that_is_away_is_staked_no_further():
    table = Told(3, bank="pot").deal("5c 6s", bet=10).does(BRUNO, "stand").wait(180 + 60)
    assert (table.hand, table.club.table.pot, table.settled.pot_staked) == (None, None, 200)
    assert not table.news(NewsKind.POT_CLOSED)


@pytest.mark.parametrize("asked_first", [True, False])
def test_whoever_sits_out_makes_way_for_the_line_and_does_not_join_it(asked_first):
    table = Told(12, {ANNA: 9000}).deal().apply(PlayOut())
    steps = by(13, Join()), by(DARIO, SitOut())
    table.apply(*(steps if asked_first else reversed(steps)))
    assert (table.seated[-1], table.club.table.line) == (13, [])
    assert table.news(NewsKind.GONE_ABSENT) == ([DARIO], {})
