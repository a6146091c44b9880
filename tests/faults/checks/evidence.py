"""What the checks read: the records, the taps and the words in messages."""

from bot.game.cards import fingerprint
from bot.views.cards import FACE_DOWN, card_name
from bot.views.language import words

NAME = r"(?:Ace|[2-7]|Jack|Knight|Queen|King) of [A-Z][a-z]+"
VALUES = rf"{FACE_DOWN}|⭐|(?<!\d)½|[\d½]\+[\d½]"
RESULT = r"You win [\d,]+|You lose [\d,]+|You neither win"

say = words("en")


def began_at(party, record):
    return party.dealt.get(fingerprint(record.seed), record.time)


def held_by(result):
    return [*filter(None, [result.burned]), *result.cards]


def card_names(record, cards):
    return [card_name(say, card, record.rules) for card in cards]


def seated(record, people):
    return [(p, result) for p in people for result in record.everyone if result.user == p.id]


def taps_of(party, record, person, *verbs):
    """Each with what the bot answered, which is nothing if it died first."""
    taps = party.moves[fingerprint(record.seed), person.id]
    told = party.stage.told
    return [(t, told[t.id]) for t in taps if not verbs or t.data.split(":")[0] in verbs]
