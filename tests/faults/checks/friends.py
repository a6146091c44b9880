"""Each friend's own chat shows their cards alone, gives each result, and ends with no table."""

import re

from bot.game.cards import fingerprint
from bot.views.cards import values
from tests.faults.checks.cards import picture, seats, shuffle
from tests.faults.checks.evidence import NAME, card_names, held_by, say, seated
from tests.faults.checks.excuses import may_be_left_out, may_be_unknown
from tests.faults.checks.play import draws, moves, stakes, time_outs

OWN_LINES = r"(?m)^(?:Your card:|Face down:|Your hand:|💡) .*"


def among_friends(party, club, records):
    numbers = [record.hand for record in records]
    if club.table or not party.closed or not records or numbers != [*range(1, club.hands + 1)]:
        yield "stuck: the friends' table did not play and close"
    for record in records:
        for check in (shuffle, _secrecy, _results, moves, draws, stakes, time_outs):
            yield from (f"{one}, hand {record.hand}" for one in check(party, record))
    for person in party.people:
        for left in (one for one in party.screens(person) if not may_be_unknown(party, one)):
            yield f"ending: {person.name} was left with the buttons of {left.text!r}"


def _secrecy(party, record):
    for person, result in seated(record, party.people):
        sights = party.sights[fingerprint(record.seed), person.id]
        party.stage.tally.checks("friends' tables", unless=not sights)
        names, hand = card_names(record, held_by(result)), values(result.cards, record.rules)
        for sight in sights:
            own = "\n".join(re.findall(OWN_LINES, sight.text))
            totals = re.findall(r"Your hand: (\S+)", own)
            if set(re.findall(NAME, own)) - set(names) or not all(map(hand.startswith, totals)):
                yield f"secrecy: {person.name} holds {names} and was told {own!r}"
            yield from seats(record, re.sub(OWN_LINES, "", sight.text), viewer=person.id)
            yield from picture(record, sight)


def _results(party, record):
    for person, result in seated(record, party.people):
        texts = party.results[record.hand, person.id]
        excused = not texts and may_be_left_out(party.stage, record)
        amount = f"{result.name} {say.signed(result.net)} → "
        if party.stage.tally.checks("friends' results", unless=excused) and not (
            texts and all(amount in text for text in texts)
        ):
            yield f"delivery: {person.name} has {result.net}, and was told {texts}"
