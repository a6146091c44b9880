"""What a player was told has happened, once, and nothing was decided for them."""

import re
from itertools import pairwise

from bot.game.cards import fingerprint
from bot.game.hand import AWAY_STANDS
from bot.game.score import Outcome, score
from bot.views.cards import points
from tests.faults.checks.evidence import (
    NAME,
    all_taps,
    card_names,
    seated,
    taps_of,
    verb_of,
    within_a_second,
)
from tests.faults.players import MADE, named


def _made(taps):
    return [text for _, texts in taps for text in texts if MADE.match(text)]


def _maybe_made(taps):
    return [tap for tap, texts in taps if not texts or any(map(MADE.match, texts))]


def moves(party, record):
    for person, result in seated(record, party.attentive):
        for tap, texts in all_taps(party, record, person):
            if len(texts) > 1:
                yield f"twice: {tap.data} was answered {sorted(texts)}"
        once = {
            "stand": f"You stand on {points(record.score(result))}.",
            "burn": card_names(record, result.cards)[0] if result.burned else "no burn",
        }
        for verb, expected in once.items():
            made = _made(taps_of(party, record, person, verb))
            if ahead := [text for text in made if "You will stand" in text]:
                made = [text for text in made if text not in ahead] + ahead * len(result.cards[1:])
            if len(made) > 1 or not all(text.startswith(expected) for text in made):
                yield f"move: {person.name} was told {made}, and the record has {result}"


def draws(party, record):
    """A card takes a tap of its own, unless the table played the hand and drew below 5."""
    for person, result in seated(record, party.people):
        taps = taps_of(party, record, person, "hit", "cover")
        drawn = iter(card_names(record, result.cards[1:]))
        if not all((name := re.match(NAME, text)) and name[0] in drawn for text in _made(taps)):
            yield f"move: {person.name} was told {_made(taps)}, and the record has {result}"
        # A tap that got no answer may have drawn a card, or not.
        unsure = result.played_for or any(not texts for _, texts in taps)
        party.stage.tally.checks("draws", unless=unsure)
        doubles = _doubles(party, record, person)
        asked = sum(tap not in doubles for tap in _maybe_made(taps) if party.stage.served[tap.id])
        unasked = (result.cards[:held] for held in range(asked + 1, len(result.cards)))
        if not all(result.played_for and _is_low(record, cards) for cards in unasked):
            yield f"twice: {person.name} asked for {asked} cards and has {result.cards}"
        if result.played_for and _is_low(record, result.cards):
            yield f"move: the table stood on {result.cards} for {person.name}"


def _doubles(party, record, person):
    """The same button again, and certainly served within a second of a tap that counted."""
    taps = all_taps(party, record, person)
    counted = _maybe_made(taps_of(party, record, person, "hit", "cover"))
    return [
        second
        for (first, _), (second, _) in pairwise(taps)
        if first in counted and verb_of(first) == verb_of(second)
        if (close := within_a_second(party, first, second)) and all(close)
    ]


def _is_low(record, cards):
    return score(cards, record.rules).half_points < AWAY_STANDS


def stakes(party, record):
    """One bet is taken, each raise is higher, and the last is what was played for."""
    for person, result in seated(record, party.attentive):
        bets, raises = (taps_of(party, record, person, verb) for verb in ("bet", "raise"))
        made = _made(bets + raises)
        told = [int(re.search(r"\d[\d,]*", text)[0].replace(",", "")) for text in made]
        unheard = any(not texts for _, texts in raises)
        if result is not record.bank:
            party.stage.tally.checks("bets", unless=not told or unheard)
        last = not told or result.bet == told[-1] or (unheard and result.bet > told[-1])
        if len(_made(bets)) > 1 or told != sorted(set(told)) or not last:
            yield f"move: {person.name} was told {made}, and the record has {result}"


def time_outs(party, record):
    all_bust = all(player.outcome is Outcome.BUST for player in record.players)
    tables = "\n".join(table.text for table in party.tables.get(fingerprint(record.seed), ()))
    for person, result in seated(record, party.attentive):
        if person.name in named(r"Time is up for ([^.]*)\.", tables):
            yield f"time-out: the time was up for {person.name}"
        banking = result is record.bank
        bets, raises = (_maybe_made(taps_of(party, record, person, v)) for v in ("bet", "raise"))
        chosen = {tap.data.split(":")[1] for tap in bets + raises}
        if not banking and not (bets and chosen & {str(result.bet), "max"}):
            yield f"time-out: {person.name} did not choose the bet"
        had_to_stand = not record.score(result).final and not (banking and all_bust)
        stood = _maybe_made(taps_of(party, record, person, "stand"))
        if result.played_for or (had_to_stand and not stood):
            yield f"time-out: {person.name} did not choose to stand"
