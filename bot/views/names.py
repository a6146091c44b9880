"""People's and groups' names, made safe to show."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

import regex

from bot.game.names import distinct
from bot.game.record import NOBODY, Record
from bot.game.steps.seats import COMPUTER_MARK
from bot.game.table.club import Club
from bot.views.language import words

NAME_LENGTH = 16
TITLE_LENGTH = 40

# Blank, although Unicode files them as letters, marks or symbols.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
_JOINERS = "\u200c\u200d"
# Where Telegram would find a command, a mention, a hashtag or a link.
_LINKISH = re.compile(r"(?<=[/#$])(?=\w)|(?<=[.@])(?=[^\s\u2060])|(?<=:)(?=//)")
_WORD_JOINER = "\u2060"


@lru_cache(maxsize=4096)
def clean(raw: str, fallback: str, length: int = NAME_LENGTH) -> str:
    """Short, visible, on one line, and unable to disturb the text around it."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", raw):
        category = unicodedata.category(character)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        # Emoji and some scripts need a joiner between two of their own characters.
        joins = character in _JOINERS and bool(kept) and not kept[-1].isascii()
        if character.isspace():
            kept.append(" ")
        elif character in _BLANKS or character == COMPUTER_MARK or marks > 2:
            continue
        elif joins or category not in ("Cc", "Cf", "Cs", "Co"):
            kept.append(character)
    name = " ".join("".join(kept).split())
    if all(unicodedata.category(character)[0] in "MCZ" for character in name):
        return fallback
    if len(name) > length:
        name = whole_symbols(name, length - 1).rstrip(" " + _JOINERS) + "…"
    return _LINKISH.sub(_WORD_JOINER, name)


def of_person(first_name: str, username: str | None, language: str | None) -> str:
    return clean(first_name, clean(username or words(language)("player"), "?"))


def bare(name: str) -> str:
    """For a terminal or a log, where nothing becomes a link, and people search for it."""
    return clean(name, "", TITLE_LENGTH).replace(_WORD_JOINER, "")


def whole_symbols(text: str, length: int) -> str:
    """The start of a text, in at most so many characters. A flag or a family is several."""
    ends = (symbol.end() for symbol in regex.finditer(r"\X", text))
    return text[: max((end for end in ends if end <= length), default=0)]


@lru_cache(maxsize=4096)
def initial(name: str) -> str:
    return str(regex.findall(r"\X|$", name)[0])


def told_apart(names: Mapping[int, str], seated: Collection[int] = ()) -> dict[int, str]:
    """Namesakes who have never met are numbered, always in the same order. The seated never are."""
    result: dict[int, str] = {}
    for user in sorted(names, key=lambda user: (user not in seated, user)):
        result[user] = distinct(names[user], result.values())
    return result


def in_records(records: Iterable[Record]) -> dict[int, str]:
    everyone = (result for record in records for result in record.everyone)
    return {result.user: result.name for result in everyone if result.user != NOBODY}


def today(club: Club, once: Mapping[int, str]) -> dict[int, str]:
    """Today's names, for people who were once called so. Their accounts must be loaded."""
    called = {user: club.name_of(user, name) for user, name in once.items() if user != NOBODY}
    return told_apart(called, club.table.names if club.table else ())
