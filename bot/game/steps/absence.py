"""The table goes on without somebody, and they come back."""

from collections.abc import Collection

from bot.game.ledger.accounts import is_computer
from bot.game.rules import MAX_SEATS
from bot.game.steps import turns
from bot.game.steps.step import Step
from bot.game.table.answers import Answer, Done, with_cards
from bot.game.table.events import Dealt
from bot.game.table.table import Leaving


def go_on_without(step: Step, users: Collection[int]) -> Answer:
    table = step.club.open_table
    names = ", ".join(table.names[user] for user in users)
    for user in users:
        table.seat_of(user).away = not is_computer(user)
    turns.play_for(step, *users)
    return Answer(Done.WENT_ON, {"names": names})


def come_back(step: Step, user: int) -> Answer:
    """The answer says what has been done for them."""
    club, table = step.club, step.club.open_table
    seat = table.seat_of(user)
    if seat.leaving:
        taken = sum(other is not seat for other in table.staying) >= MAX_SEATS  # by a latecomer
        seat.leaving = Leaving.ROTATED if taken else None
    seat.away = seat.sitting_out = False
    step.changed()
    if not club.in_hand(user):
        return Answer(Done.BACK_AFTER_HAND if seat.played_for else Done.BACK_FROM_REST)
    club.hand_in_play.player(user).away = False
    step.events.append(Dealt(user))
    return with_cards(Done.BACK_IN_HAND, club, user)
