"""What a fault may cost a private card. Each excuse lasts only as long as its cause."""

from bisect import bisect_left
from math import inf

from bot.chat.dispatcher.call import LEASE_SECONDS, LONGEST_BACK_OFF, LONGEST_CALL_SECONDS

CARD_SECONDS = 5
"""With nothing in its way, a card arrives in this time."""
REPORT_SECONDS = 3
"""By then the bot has stored the id of a message that it sent."""
LIMITED_SECONDS = 150
"""For this long after Telegram has limited the whole bot, what is optional may be left out."""


def had_time(stage, user, since, until):
    """Whether the bot was free to write to them for CARD_SECONDS on end."""
    free_from = since
    for start, end in sorted(_obstacles(stage, user)):
        if min(start, until) - free_from > CARD_SECONDS:
            return True
        free_from = max(free_from, end)
    return until - free_from > CARD_SECONDS


def _obstacles(stage, user):
    yield from ((at, at + LIMITED_SECONDS) for at in stage.limited)
    for began, ended in stage.outages:
        # A call may be left under its lease, and a new process first has to reach Telegram.
        back = bisect_left(stage.signs_of_life, max(ended, began + LEASE_SECONDS))
        yield began, min(stage.signs_of_life[back : back + 1], default=inf)
    failures = stage.failures[user]
    for at, fault in failures:
        in_a_row = sum(0 < at - earlier <= 2 * LONGEST_BACK_OFF for earlier, _ in failures)
        yield at, at + LONGEST_CALL_SECONDS * (fault == "hang") + min(2**in_a_row, LONGEST_BACK_OFF)


def may_be_unknown(party, message):
    """Whether the bot may never have learnt its id, and so can neither edit nor delete it."""
    key, stage = (message.chat.id, message.id), party.stage
    cut_off = any(abs(began - message.date) <= REPORT_SECONDS for began, _ in stage.outages)
    return key in stage.unacknowledged or (cut_off and key not in party.edited_in_play)


def may_be_left_out(stage, record):
    """Whether the whole bot was limited before this hand's results had time to go out."""
    return any(
        -LEASE_SECONDS - LONGEST_CALL_SECONDS <= record.time - at <= LIMITED_SECONDS
        for at in stage.limited
    )
