import pytest

from bot.game.moves import Refusal
from bot.game.table.changes import Gone
from bot.game.table.commands import (
    AddComputer,
    Join,
    Kick,
    Leave,
    Open,
    PlanMatch,
    Refill,
    Rematch,
    SetRules,
    SitOut,
    Stop,
)
from bot.game.table.events import MatchOver, NewsKind
from tests.game.told import ANNA, BRUNO, CARLA, DARIO, Told, by, refusal


def match(seats, rounds=0, chips=(), **rules):
    return Told(seats, chips, **rules).apply(by(ANNA, PlanMatch(rounds))).deal("6c 4s 5s")


def play_hand(table, bet=10):
    """With three seats, the first player wins and the second loses."""
    pause = max(6, 6 + (len(table.seated) - 3) // 2)
    for player in table.hand.players:
        table.does(player.user, "bet", bet)
    table.stand_all()
    return table.wait(pause)


def places(table):
    return [(one.place, one.user, one.chips) for one in table.last(MatchOver).standings]


@pytest.mark.parametrize(
    ("seats", "rounds", "rules", "turns", "stack"),
    [
        (2, 0, {}, 8, 1000),
        (3, 0, {}, 9, 1000),
        (12, 0, {}, 12, 2200),
        (4, 10, {"min_bet": 50, "reale": "triple"}, 40, 4500),
        (3, 0, {"bank": "pot"}, 6, 1000),
    ],
)
def test_its_length_and_its_stacks(seats, rounds, rules, turns, stack):
    table = match(seats, rounds, {BRUNO: 0}, **rules)
    assert table.club.table.match.progress == (1, turns)
    assert table.club.table.match.stacks == dict.fromkeys(table.seated, stack)
    assert table.hand.players[0].limit == (table.hand.pot or table.hand.rules.max_bet)


def test_everybody_banks_in_turn_and_the_most_chips_win_a_trophy():
    table, banks = match(3, rounds=1), []
    for bet in (50, 20, 10):
        banks.append(table.hand.bank.user)
        play_hand(table, bet)
    assert (banks, table.hand) == ([ANNA, BRUNO, CARLA], None)
    assert places(table) == [(1, BRUNO, 1040), (2, ANNA, 990), (3, CARLA, 970)]
    accounts = table.club.accounts.existing().values()
    assert [(one.chips, one.matches, one.trophies) for one in accounts] == [
        (1000, 1, 0),
        (1000, 1, 1),
        (1000, 1, 0),
    ]


def test_equals_share_the_place():
    table = match(3, rounds=1)
    for _ in range(3):
        play_hand(table)
    assert [place for place, _, _ in places(table)] == [1, 1, 1]
    assert [table.club.accounts[user].trophies for user in table.seated] == [1, 1, 1]


def test_the_rules_stay_nobody_refills_or_rests_and_a_latecomer_waits():
    table = match(3, chips={BRUNO: 0}).apply(
        by(ANNA, SetRules({"ties": "returned"})), by(DARIO, Join())
    )
    play_hand(table)
    assert (table.hand.rules.ties, table.hand.find(DARIO)) == ("bank", None)
    for command in (
        by(BRUNO, Refill()),
        by(BRUNO, SitOut()),
        by(BRUNO, PlanMatch()),
        by(ANNA, AddComputer()),
    ):
        assert refusal(table.apply, command) is Refusal.MATCH_IN_PLAY


def test_a_leader_who_leaves_keeps_the_stack_and_can_come_back():
    table = play_hand(match(3, rounds=1), 100).apply(by(BRUNO, Leave()))
    table.does(CARLA, "bet", 10).does(ANNA, "bet", 10).stand_all()
    assert table.club.table.match.progress == (3, 3)
    play_hand(table.apply(by(BRUNO, Join())).wait(6))
    assert places(table)[0] == (1, BRUNO, 1090)
    assert (table.club.accounts[BRUNO].trophies, BRUNO in table.seated) == (1, True)


def play_on(table):
    while table.club.table.match:
        if not table.hand:
            table.wait(6)
        for user in table.waiting if table.hand else ():
            betting = table.hand.phase == "bets"
            table.does(user, "bet", 10) if betting else table.does(user, "stand")
    return table


def test_the_loser_of_a_match_for_two_takes_no_trophy_away_by_leaving():
    table = Told(2).apply(by(ANNA, PlanMatch(2))).deal("1c 6s")
    play_hand(play_hand(table, 100)).apply(by(BRUNO, Leave()))
    assert [one.trophy for one in play_on(table).last(MatchOver).standings] == [True, False]
    assert (table.club.hands, table.seated) == (4, [ANNA])


def test_a_match_waits_for_the_evening_and_after_a_quarter_of_an_hour_may_be_given_up():
    table = match(2).wait(2 * 180 + 14 * 60)
    assert (table.hand, table.last(MatchOver)) == (None, None)
    assert refusal(table.apply, by(CARLA, Open())) is Refusal.TABLE_OPEN
    assert table.wait(11 * 3600).apply(by(BRUNO, Join())).wait(6).club.table.match.progress == (
        2,
        8,
    )
    assert refusal(table.apply, by(CARLA, Open())) is Refusal.TABLE_OPEN
    assert table.wait(180 + 15 * 60).apply(by(CARLA, Open())).seated == [CARLA]
    assert (table.last(MatchOver).finished, table.club.accounts[ANNA].matches) == (False, 0)


def test_a_match_that_nobody_resumes_that_evening_has_no_winner():
    table = match(2).wait(2 * 180 + 12 * 3600)
    assert (table.club.table, table.last(MatchOver).finished) == (None, False)


def test_a_stack_too_short_to_bank_misses_its_turn_and_the_length_stays():
    table = match(3, rounds=1).does(BRUNO, "bet", 10).does(CARLA, "bet", 10).stand_all()
    table.club.table.match.stacks |= {BRUNO: 25, CARLA: 1975}
    assert table.wait(6).news(NewsKind.BANK_MISSED) == ([BRUNO], {})
    assert table.club.table.match.progress == (3, 3)


def test_a_rematch_leaves_out_whoever_sits_out_but_not_whoever_asks_for_it():
    table = play_on(match(4, rounds=1)).apply(by(ANNA, SitOut()), by(BRUNO, SitOut()))
    assert set(table.apply(by(BRUNO, Rematch(1, 1))).club.table.match.stacks) == {
        BRUNO,
        CARLA,
        DARIO,
    }


def test_an_admin_who_waits_in_line_can_start_a_rematch():
    table = play_on(
        match(12, rounds=1, hosts="admins").apply(*(by(user, Join()) for user in range(13, 31)))
    )
    assert ANNA in table.seated
    assert table.apply(by(table.club.table.line[-1], Rematch(1, 1))).hand


@pytest.mark.parametrize("ending", [[by(DARIO, Stop())], [by(BRUNO, Leave()), by(ANNA, Leave())]])
def test_a_match_that_ends_early_awards_no_trophy(ending):
    table = match(2).does(BRUNO, "bet", 10).stand_all().apply(*ending)
    assert table.last(MatchOver).no_trophy == "stopped"
    assert table.club.accounts[ANNA].matches == 0


def test_one_person_against_computers_wins_no_trophy():
    table = Told(1).apply(by(ANNA, AddComputer()), by(ANNA, PlanMatch(1))).deal("1c 6s")
    play_hand(play_hand(table, 50))
    assert places(table)[0] == (1, ANNA, 1040)
    assert (table.last(MatchOver).finished, table.club.accounts[ANNA].trophies) == (True, 0)


def test_with_the_pot_a_turn_at_the_bank_is_a_whole_round_of_duels():
    table, duels = match(3, rounds=1, bank="pot"), []
    while table.hand:
        duels.append((table.hand.bank.user, table.hand.players[0].user))
        play_hand(table)
    assert duels == [(1, 2), (1, 3), (2, 3), (2, 1), (3, 1), (3, 2)]
    assert table.last(MatchOver).no_trophy is None


def test_stopping_in_the_last_round_of_the_pot_wins_no_trophy():
    table = match(3, rounds=1, bank="pot")
    for _ in range(4):
        play_hand(table)
    play_hand(table.apply(by(DARIO, Stop())))
    assert not table.last(MatchOver).finished


@pytest.mark.parametrize(
    ("removal", "why"),
    [
        (by(BRUNO, Kick(CARLA)), "unfair"),
        (Gone(CARLA, by=BRUNO), "unfair"),
        (by(ANNA, Kick(CARLA)), None),
    ],
)
def test_an_admin_who_has_removed_a_player_wins_no_trophy(removal, why):
    table = play_on(play_hand(match(3, rounds=1), 100).apply(removal))
    assert (places(table)[0][1], table.last(MatchOver).no_trophy) == (BRUNO, why)
    assert CARLA in [user for _, user, _ in places(table)]


def test_a_result_that_is_slow_to_show_does_not_end_it():
    table = match(2).does(BRUNO, "bet", 10).stand_all().wait(3600, shown=False)
    assert table.wait(6).club.table.match.progress == (2, 8)


@pytest.mark.parametrize(("seats", "seconds"), [(2, 6), (4, 6), (6, 7), (12, 10)])
def test_the_pause_between_hands_leaves_time_to_turn_every_card(seats, seconds):
    table = match(seats)
    for player in table.hand.players:
        table.does(player.user, "bet", 10)
    assert table.stand_all().wait(seconds - 1).hand is None
    assert table.wait(1).hand


def test_at_its_end_half_the_table_makes_way_for_the_line():
    table = match(12, rounds=1).apply(*(by(user, Join()) for user in range(13, 31)))
    while table.hand:
        play_hand(table)
    assert (table.seated[6:], len(table.last(MatchOver).departures)) == ([*range(13, 19)], 6)


def test_computers_that_were_turned_off_leave_at_its_end():
    table = Told(2).apply(by(ANNA, AddComputer()), by(ANNA, PlanMatch(1))).deal("6c 4s 5s")
    table.apply(by(ANNA, SetRules({"computers": False})))
    while table.hand:
        play_hand(table)
    assert table.seated == [ANNA, BRUNO]
