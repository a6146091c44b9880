"""Results and private cards arrive."""

import re
from itertools import pairwise

from bot.game.cards import fingerprint
from tests.faults.checks.evidence import (
    NAME,
    RESULT,
    began_at,
    card_names,
    held_by,
    say,
    seated,
    taps_of,
)
from tests.faults.players import MADE

CARD_SECONDS = 5
"""A card may go unsent if it is outdated this soon after it was dealt,"""
UPSET_SECONDS = 35
"""or this soon after a failure: the longest back-off, and a little."""
LIMITED_SECONDS = 150
"""For this long after Telegram has limited the whole bot, a result may be left to the group."""


def deliveries(party, record):
    results = party.results.get(record.hand, ())
    amounts = [f"{result.name} {say.signed(result.net)} → " for result in record.everyone]
    if not results or not all(amount in text for text in results for amount in amounts):
        yield f"delivery: the settlement came as {results}"
    for person, result in seated(record, party.people):
        texts = (card.text for card in party.cards[record.hand, person.id])
        came = "\n".join(text for text in texts if not re.search(RESULT, text))
        # A card is owed until the next one replaces it, it is turned up, or the hand ends.
        end = _turned_up(party, record, person, result)
        dealt = [*_hidden_cards(party, record, person, result), (None, end)]
        for (name, since), (_, until) in pairwise(dealt):
            excused = until - since <= CARD_SECONDS or _upset(
                party, person, until - UPSET_SECONDS, until
            )
            told = f"Your card: {name}" in came or f"Face down: {name}" in came
            if person.started and not excused and not told:
                yield f"delivery: {person.name} was owed {name} and got {came!r}"


def _hidden_cards(party, record, person, result):
    """Each hidden card, and by when it was dealt."""
    dealt = began_at(party, record)
    if record.rules.betting == "blind":
        bets = (tap for one in party.people for tap, _ in taps_of(party, record, one, "bet"))
        chose = all(any(p.id == one.user for p in party.attentive) for one in record.players)
        dealt = max((tap.date for tap in bets), default=dealt) if chose else record.time
    # A match deals in whoever is away, and sends them no card until they are back.
    present = party.present.get((fingerprint(record.seed), person.name), record.time)
    yield card_names(record, held_by(result))[0], max(dealt, present)
    for tap, texts in taps_of(party, record, person, "cover", "burn"):
        # A card that ends the turn is turned up at once.
        hidden = (text for text in texts if MADE.match(text) and text.endswith("."))
        yield from ((re.match(NAME, text)[0], _served(party, tap)) for text in hidden)


def _turned_up(party, record, person, result):
    """From then on their card shows the hand, and names no card."""
    for tap, texts in taps_of(party, record, person, "hit", "cover"):
        if any(MADE.match(text) and (result is record.bank or text[-1] != ".") for text in texts):
            return _served(party, tap)
    return record.time


def _served(party, tap):
    """A tap deals nothing while it waits behind a poll that hangs."""
    return min(party.stage.served[tap.id])


def _upset(party, person, start, end):
    upsets = party.stage.upsets
    return any(start <= when <= end + 1 for when in (*upsets[None], *upsets[person.id]))


def endings(party, record):
    for person, result in seated(record, party.people):
        cards = party.cards[record.hand, person.id]
        told = {found for card in cards for found in re.findall(RESULT, card.text)}
        verdict = f"You {'win' if result.net > 0 else 'lose'} {say.number(abs(result.net))}"
        span = began_at(party, record) - UPSET_SECONDS, record.time + UPSET_SECONDS
        limited = any(record.time - LIMITED_SECONDS <= at <= span[1] for at in party.stage.limited)
        owed = cards and not limited and not _upset(party, person, *span)
        if (told or owed) and told != {verdict if result.net else "You neither win"}:
            yield f"delivery: {person.name} has {result.net}, and the card ended with {told}"
        messages = party.card_messages[record.hand, person.id]
        if owed and len(messages) != 1:
            yield f"delivery: {person.name} was left with {len(messages)} cards"
