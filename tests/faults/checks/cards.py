"""Every card is the seed's, and a hidden one reaches its owner alone."""

import re

from bot.game.cards import fingerprint, shuffled
from bot.views.cards import FACE_DOWN, values
from tests.faults.checks.evidence import NAME, VALUES, all_taps, card_names, held_by
from tests.faults.players import seat_line

BETTING = "You bet |Place your bet|card comes"


def _tables(party, record):
    return party.tables.get(fingerprint(record.seed), ())


def shuffle(party, record):
    titles = (re.findall(r"🃏 Hand (\d+)", table.text) for table in _tables(party, record))
    if any(title not in ([], [str(record.hand)]) for title in titles):
        yield "cards: the shuffle code was shown with another hand"
    deck, seats = shuffled(record.seed), (*record.players, record.bank)
    dealt = [card for result in seats for card in held_by(result)]
    if [held_by(result)[0] for result in seats] != deck[: len(seats)]:
        yield "cards: the hidden cards are not the seed's"
    if set(dealt) != set(deck[: len(dealt)]):
        yield "cards: the drawn cards are not the seed's"


def secrecy(party, record, records):
    party.stage.tally.checks("tables", unless=not _tables(party, record))
    for table in _tables(party, record):
        yield from seats(record, table.text)
        yield from picture(record, table)
    saw_early = set()
    for person in party.people:
        own = _own(record, person)
        cards = party.cards[record.hand, person.id]
        told = [(card.text, [record]) for card in cards]
        toasts = []
        for tap, texts in all_taps(party, record, person):
            toasts += texts
            then = _in_play(records, party.stage.served[tap.id])
            told += [(text, [record, *then]) for text in texts]
        for text, hands in told:
            names = {name for hand in hands for name in card_names(hand, _own(hand, person))}
            if set(re.findall(NAME, text)) - names:
                yield f"secrecy: {person.name} holds {own} and was told {text!r}"
            if re.search(NAME, text) and re.search(BETTING, text):
                saw_early.add(person.name if text in toasts else None)
        for card in cards:
            if card.drawn not in (None, *_own_pictures(record, person)):
                yield f"secrecy: {person.name} holds {own} and was shown {card.drawn}"
            if any(card.drawn or ()) and re.search(BETTING, card.text):
                saw_early.add(None)
            if re.search(r"\n🏦 .*  ", card.text):  # the bank's seat, and no sentence about it
                yield from seats(record, card.text.split("\n\n")[1], viewer=person.id)
            for shown in re.findall(r"Your hand: (\S+)", card.text):
                held = values(own[-len(_result(record, person).cards) :], record.rules)
                if not held.startswith(shown):
                    yield f"secrecy: {person.name} holds {held} and was told {shown}"
    # Whoever bets last gets the card with the answer.
    if record.rules.betting == "blind" and (None in saw_early or len(saw_early) > 1):
        yield f"secrecy: a card was shown before the blind bets: {saw_early}"


def _own(record, person):
    return [card for one in record.everyone if one.user == person.id for card in held_by(one)]


def _in_play(records, times):
    """A tap that was held up may bring its sender back into a later hand, and name that card."""
    first = (next((one for one in records if one.time >= at), None) for at in times)
    return list(filter(None, first))


def _own_pictures(record, person):
    """Their hand as it once stood."""
    for result in (one for one in record.everyone if one.user == person.id):
        yield from (list(result.cards[: last + 1]) for last in range(len(result.cards)))
        if result.burned:
            yield [result.burned]
        if record.rules.betting == "blind":
            yield [None]


def _result(record, person):
    return next(result for result in record.everyone if result.user == person.id)


def seats(record, text, viewer=None):
    rest, banking = text, not re.search(r"^(⏳|👉|🔹) .*  ", text, re.MULTILINE)
    for result in record.everyone:
        line = seat_line(result.name, text)
        if line is None:
            yield f"cards: {result.name} is missing from {text!r}"
            continue
        rest = rest.replace(line[0], "")
        shown = line["cards"].split("+")
        held = values(result.cards, record.rules).split("+")[: len(shown)]
        if len(held) < len(shown) or any(
            value not in (card, FACE_DOWN) for value, card in zip(shown, held, strict=True)
        ):
            yield f"cards: the table showed {line[0]}"
        declared = record.score(result).final and len(shown) == len(result.cards)
        turned_up = declared or (banking and result is record.bank) or result.user == viewer
        if not turned_up and (FACE_DOWN not in shown or line["sum"]):
            yield f"secrecy: the table showed {line[0]}"
    if re.search(f"{NAME}|{VALUES}", rest):
        yield f"secrecy: the table showed {rest!r}"


def picture(record, table):
    """It hides what its caption hides."""
    for result, place in zip(record.everyone, table.drawn or (), strict=bool(table.drawn)):
        line, cards, score = seat_line(result.name, table.text), place["cards"], place["score"]
        if not line or values(cards, record.rules) != line["cards"] or (score and None in cards):
            yield f"secrecy: the picture showed {cards} {score} beside {table.text!r}"
        if any(card not in (held, None) for card, held in zip(cards, result.cards, strict=False)):
            yield f"cards: the picture showed {cards} for {result.cards}"
