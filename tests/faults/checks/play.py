"""What a player was told has happened, once, and nothing was decided for them."""

import re

from bot.game.score import Outcome
from bot.views.cards import points
from tests.faults.checks.evidence import NAME, card_names, seated, taps_of
from tests.faults.players import MADE


def _made(taps):
    return [text for _, texts in taps for text in texts if MADE.match(text)]


def _maybe_made(taps):
    return [tap for tap, texts in taps if not texts or any(map(MADE.match, texts))]


def moves(party, record):
    for person, result in seated(record, party.attentive):
        for tap, texts in taps_of(party, record, person):
            if len(texts) > 1:
                yield f"twice: {tap.data} was answered {sorted(texts)}"
        once = {
            "stand": f"You stand on {points(record.score(result))}.",
            "burn": card_names(record, result.cards)[0] if result.burned else "no burn",
        }
        for verb, expected in once.items():
            made = _made(taps_of(party, record, person, verb))
            if ahead := [text for text in made if text.startswith("You will")]:
                made = [text for text in made if text not in ahead] + ahead * len(result.cards[1:])
            if len(made) > 1 or not all(text.startswith(expected) for text in made):
                yield f"move: {person.name} was told {made}, and the record has {result}"
        draws = taps_of(party, record, person, "hit", "cover")
        drawn = iter(card_names(record, result.cards[1:]))
        if not all(re.match(NAME, text)[0] in drawn for text in _made(draws)):
            yield f"move: {person.name} was told {_made(draws)}, and the record has {result}"
        versions = {tap.data.split(":")[-1] for tap in _maybe_made(draws)}
        if len(result.cards) - 1 > len(versions) and _stood(party, record, person, result):
            yield f"twice: {person.name} asked for {len(versions)} cards and has {result.cards}"


def stakes(party, record):
    """One bet is taken, each raise is higher, and the last is what was played for."""
    for person, result in seated(record, party.attentive):
        bets, raises = (taps_of(party, record, person, verb) for verb in ("bet", "raise"))
        made = _made(bets + raises)
        told = [int(re.search(r"\d[\d,]*", text)[0].replace(",", "")) for text in made]
        unheard = any(not texts for _, texts in raises)
        last = not told or result.bet == told[-1] or (unheard and result.bet > told[-1])
        if len(_made(bets)) > 1 or told != sorted(set(told)) or not last:
            yield f"move: {person.name} was told {made}, and the record has {result}"


def _stood(party, record, person, result):
    """Whether the turn ended by the person's own choice, as an absent bank's does not."""
    return result is not record.bank or _made(taps_of(party, record, person, "stand"))


def time_outs(party, record):
    all_bust = all(player.outcome is Outcome.BUST for player in record.players)
    for person, result in seated(record, party.attentive):
        banking = result is record.bank
        bets, raises = (_maybe_made(taps_of(party, record, person, v)) for v in ("bet", "raise"))
        chosen = {tap.data.split(":")[1] for tap in bets + raises}
        if not banking and not (bets and chosen & {str(result.bet), "max"}):
            yield f"time-out: {person.name} did not choose the bet"
        had_to_stand = not record.score(result).final and not (banking and all_bust)
        stood = _maybe_made(taps_of(party, record, person, "stand"))
        if result.played_for or (had_to_stand and not stood):
            yield f"time-out: {person.name} did not choose to stand"
