"""What the checks read: the records, the taps and the words in messages."""

from bot.chat.outbox.taps import REPEAT_SECONDS
from bot.game.cards import fingerprint
from bot.views.cards import FACE_DOWN, card_name
from bot.views.language import words

NAME = r"(?:Ace|[2-7]|Jack|Knight|Queen|King) of [A-Z][a-z]+"
VALUES = rf"{FACE_DOWN}|⭐|(?<!\d)½|[\d½]\+[\d½]"

say = words("en")


def began_at(party, record):
    return party.dealt.get(fingerprint(record.seed), record.time)


def held_by(result):
    return [*filter(None, [result.burned]), *result.cards]


def card_names(record, cards):
    return [card_name(say, card, record.rules) for card in cards]


def seated(record, people):
    return [(p, result) for p in people for result in record.everyone if result.user == p.id]


def verb_of(tap):
    return tap.data.split(":")[0]


def all_taps(party, record, person):
    """Each with what the bot answered, which is nothing if it died first."""
    taps = party.moves[fingerprint(record.seed), person.id]
    return [(tap, party.stage.told[tap.id]) for tap in taps]


def taps_of(party, record, person, *verbs):
    """Without those that only got the answer of a tap served less than a second earlier."""
    taps = all_taps(party, record, person)
    return [
        (tap, texts)
        for number, (tap, texts) in enumerate(taps)
        if verb_of(tap) in verbs
        if not any(
            texts and texts == told and any(within_a_second(party, first, tap))
            for first, told in taps[:number]
        )
    ]


def within_a_second(party, first, second):
    """For each time that the one was served, and each time that the other was."""
    served = party.stage.served
    return [abs(b - a) < REPEAT_SECONDS for a in served[first.id] for b in served[second.id]]
