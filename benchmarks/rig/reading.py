"""What a player makes of the bot's messages, in English."""

import re
from typing import NamedTuple

from bot.sandbox import Message

BETTING = -1
GROUP_TITLE = "Benchmark"

ACCEPTED = re.compile(r"The cards are dealt|You hold the bank\.|You bet |You stand on |.*Total: ")
_HAND = re.compile(r"🃏 Hand (\d+)")
_DEALER = re.compile(r"(\w+(?= deals\.)|(?<=The bank passes to )\w+)")
_AWAITED = re.compile(r"^([⏳👉]) (\w+)(?: bets \d+)?  (.*)", re.MULTILINE)
_BANK = re.compile(r"^(🏦) (\w+)  (.*)", re.MULTILINE)
_BANKS_RESULT = re.compile(r"^🏦 \w+ \S+ → ", re.MULTILINE)
_LATE = re.compile(r"Time is up for |Your time is up|The table play(s|ed) for ")
_OWN_CARDS = re.compile(r"Your hand: (.*)")
_TOTAL = re.compile(r"(?:Total:|Your hand: .* =) (\d*)(½?)")
_CARD = re.compile(r"Your card: (\w+) of ")


class Decision(NamedTuple):
    """One that a player is asked for. A later one compares as greater."""

    hand: int
    draws: int
    """The cards drawn so far, or `BETTING`."""


def buttons(message: Message) -> list[str]:
    keys = (key for row in message.keyboard for key in row)
    return [key["callback_data"] for key in keys if "callback_data" in key]


def hand_number(text: str) -> int:
    """0 for the lobby."""
    return int(found[1]) if (found := _HAND.search(text)) else 0


def is_settlement(text: str) -> bool:
    return bool(_BANKS_RESULT.search(text))


def somebody_is_late(text: str) -> bool:
    """Their time is up, whether or not the table has gone on without them."""
    return bool(_LATE.search(text))


def dealer(text: str) -> str | None:
    return found[1] if (found := _DEALER.search(text)) else None


def asked_on_table(text: str) -> dict[str, Decision]:
    """By name."""
    hand, call = hand_number(text), text.partition("\n")[0]
    seats = _AWAITED.findall(text) or (_BANK.findall(text) if "hit or stand" in call else [])
    return {
        name: Decision(hand, BETTING if mark == "⏳" else cards.count("+"))
        for mark, name, cards in seats
    }


def asked_on_card(text: str) -> Decision | None:
    if "Place your bet" in text:
        return Decision(hand_number(text), BETTING)
    if "Your turn" in text:
        cards = _OWN_CARDS.search(text)
        return Decision(hand_number(text), cards[1].count("+") if cards else 0)
    return None


def total(text: str) -> float | None:
    """One's own, from a toast or a private card."""
    if found := _TOTAL.search(text):
        return int(found[1] or 0) + len(found[2]) / 2
    if card := _CARD.search(text):
        figure = 7 if "matta" in text else 1 if card[1] == "Ace" else 0.5
        return int(card[1]) if card[1].isdecimal() else figure
    return None
