"""Results and private cards arrive."""

import re
from itertools import pairwise

from bot.game.cards import fingerprint
from tests.faults.checks.evidence import (
    NAME,
    began_at,
    card_names,
    held_by,
    say,
    seated,
    taps_of,
)
from tests.faults.checks.excuses import had_time, may_be_left_out, may_be_unknown
from tests.faults.players import MADE, RESULT
from tests.world import buttons


def deliveries(party, record):
    results = party.results.get(record.hand, ())
    amounts = [f"{result.name} {say.signed(result.net)} → " for result in record.everyone]
    if not results or not all(amount in text for text in results for amount in amounts):
        yield f"delivery: the settlement came as {results}"
    for person, result in seated(record, [one for one in party.people if one.started]):
        texts = (card.text for card in party.cards[record.hand, person.id])
        came = "\n".join(text for text in texts if not re.search(RESULT, text))
        # A card is owed until the next one replaces it, it is turned up, or the hand ends.
        end = _turned_up(party, record, person, result)
        dealt = [*_hidden_cards(party, record, person, result), (None, end)]
        for (name, since), (_, until) in pairwise(dealt):
            excused = not had_time(party.stage, person.id, since, until)
            told = f"Your card: {name}" in came or f"Face down: {name}" in came
            if party.stage.tally.checks("hidden cards", unless=excused) and not told:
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


def endings(party, record):
    """Once the bot has settled, each player is left with one card, which shows the result."""
    for person, result in seated(record, [one for one in party.people if one.started]):
        verdict = f"You {'win' if result.net > 0 else 'lose'} {say.number(abs(result.net))}"
        verdict = verdict if result.net else "You neither win"
        sights = party.cards[record.hand, person.id]
        if {found for sight in sights for found in re.findall(RESULT, sight.text)} - {verdict}:
            yield f"delivery: {person.name} has {result.net}, and was told {sights}"
        sent = party.card_messages[record.hand, person.id]
        left = [card for card in sent if not card.deleted]
        known = [card for card in left if not may_be_unknown(party, card)]
        if len(known) > 1 or (sent and not left):
            yield f"delivery: {person.name} was left with {len(left)} cards"
        excused = not known or may_be_left_out(party.stage, record)
        if party.stage.tally.checks("card endings", unless=excused):
            card = known[-1]
            if re.findall(RESULT, card.text) != [verdict]:
                yield f"ending: {person.name} has {result.net}, and the card says {card.text!r}"
            if not all(data.startswith("http") for data in buttons(card)):
                yield f"ending: {person.name}'s card still has {buttons(card)}"
