"""Reads a move as people and phones write it. The words of every language work in every chat."""

import re

from bot.game.moves import Action
from bot.views.language import LANGUAGES, words

MAX, FRACTION = "max", "fraction"
"""Besides actions and numbers, what a text can be read as: the highest bet, or 10.5."""
_LONGEST = 64
_NOISE = re.compile(r"[^\w.,?/-]+|(?<![0-9])[.,]|[.,](?![0-9])|(?<=[0-9])(?=[^\W0-9])")
"""Emoji, spaces and punctuation, and the place between a number and its unit."""


def _plain(text: str) -> str:
    return " ".join(_NOISE.sub(" ", text.casefold()).split())


def _words(key: str) -> list[str]:
    lists = (words(language)(f"typed-{key}").split(",") for language in LANGUAGES)
    return [_plain(word) for listed in lists for word in listed]


_MOVES = {
    word: str(action)
    for action in (Action.HIT, Action.STAND, Action.BURN, Action.COVER)
    for word in _words(action)
}
_BET, _MAX, _CHIPS = ("|".join(map(re.escape, _words(key))) for key in ("bet", "max", "chips"))
_STAKE = re.compile(
    rf"(?:(?:{_BET}) ?)?(?:(?P<max>{_MAX})|"
    rf"(?:(?:{_MAX}) )?(?P<chips>[0-9][0-9., ]*?)(?: (?:{_CHIPS}))?)"
)
_WHOLE = re.compile(r"([0-9]{1,9}|[0-9]{1,3}[., ][0-9]{3})(?:[.,]00?)?")
_FRACTION = re.compile(r"[0-9]+[.,][0-9]{1,2}")


def read_move(text: str) -> str | None:
    """An action, a number of chips, `MAX` or `FRACTION`."""
    said = (
        _plain(text) if len(text) <= _LONGEST and not re.search(r"(?<!\w)[.,][0-9]", text) else ""
    )
    if not (stake := _STAKE.fullmatch(said)):
        return _MOVES.get(said)
    if stake["max"]:
        return MAX
    if whole := _WHOLE.fullmatch(stake["chips"]):
        return re.sub("[., ]", "", whole[1])
    return FRACTION if _FRACTION.fullmatch(stake["chips"]) else None
