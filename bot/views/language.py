"""The translations, from the Fluent catalogs in `locales`."""

import html
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import regex
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.game.ledger.accounts import is_person
from bot.game.steps.seats import COMPUTER_MARK
from bot.game.table.club import Club
from bot.views.text import in_order

ENGLISH = "en"
"""Stands in for any other language, and for any message that a catalog lacks."""
REMEMBERED_TEXTS = 4096

_ORNAMENT = regex.compile(r"</?[a-z]+>|\p{Extended_Pictographic}\ufe0f? ?")
_TAG = regex.compile("<[^>]*>")
_LOCALES = files(__package__) / "locales"
_CATALOG = regex.compile(r"([\w-]+)\.ftl")  # and not a stray "._en.ftl" or "en copy.ftl"
_CODES = (found[1] for file in _LOCALES.iterdir() if (found := _CATALOG.fullmatch(file.name)))
LANGUAGES = tuple(sorted(_CODES, key=lambda code: (code != ENGLISH, code)))


def catalog(language: str) -> str:
    return (_LOCALES / f"{language}.ftl").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def supported(code: str | None, among: tuple[str, ...] = LANGUAGES) -> str:
    """Our language for one of Telegram's codes: `pt-br` finds `pt-BR`, else `pt`, else `pt-PT`."""
    wanted = (code or "").lower()
    base = wanted.partition("-")[0]
    akin = (ours for ours in among if ours.lower().partition("-")[0] == base)
    return min(akin, key=lambda ours: (ours.lower() != wanted, ours != base), default=ENGLISH)


def known(code: str | None) -> str | None:
    """Our language for a code, if we have one."""
    found = supported(code)
    return found if found != ENGLISH or (code or "").lower().partition("-")[0] == ENGLISH else None


def _initial(name: str) -> str:
    """A name's first letter, on which a word before it can depend: "a Bruno", but "ad Anna"."""
    return next(filter(str.isalpha, _TAG.sub("", name)), "").lower()


class Words:
    """One language. Arguments go in as they are, so HTML messages need theirs escaped."""

    def __init__(self, language: str, source: str | None = None) -> None:
        self.language = language
        functions: dict[str, Any] = {"INITIAL": _initial}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._bundle.add_resource(FluentParser(with_spans=False).parse(source or catalog(language)))

    @lru_cache(maxsize=REMEMBERED_TEXTS)  # noqa: B019 (the few instances live for ever anyway)
    def __call__(self, key: str, /, **arguments: str | int) -> str:
        if not self._bundle.has_message(key) and self.language != ENGLISH:
            return self._in_english()(key, **arguments)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

    def number(self, number: int) -> str:
        return str(number) if number < 1000 else self("number", number=number)

    def signed(self, number: int) -> str:
        return ("+" if number > 0 else "−" if number < 0 else "") + self.number(abs(number))

    def listed(self, names: Iterable[str]) -> str:
        """Join names as a sentence does: Anna, Bruno and Carla."""
        *first, last = [*names] or [""]
        return self("list", names=", ".join(first), name=last) if first else last

    def name(self, name: str) -> str:
        """Make a name into an argument for a message."""
        return f"<b>{in_order(html.escape(name, quote=False))}</b>"

    def mention(self, user: int, name: str) -> str:
        """Make a name into an argument that notifies its person, in a new message."""
        if not is_person(user):
            return self.name(name)
        return f'<a href="tg://user?id={user}">{in_order(html.escape(name, quote=False))}</a>'

    def _in_english(self) -> "Words":
        return words(ENGLISH)


class PlainWords(Words):
    """The same with no markup and no emoji, for the page, which has pictures of its own."""

    def __init__(self, language: str) -> None:
        super().__init__(language, _ORNAMENT.sub("", catalog(language)))

    def name(self, name: str) -> str:
        return in_order(name.replace(f"{COMPUTER_MARK} ", f"{COMPUTER_MARK}\xa0"))

    def mention(self, user: int, name: str) -> str:
        return self.name(name)

    def _in_english(self) -> Words:
        return plain_words(ENGLISH)


_words, _plain_words = cache(Words), cache(PlainWords)


def words_at(club: Club, own: str | None = None) -> Words:
    """A table's language, or the reader's `own` until it has one."""
    return words(club.language or own)


def words(code: str | None) -> Words:
    return _words(supported(code))


def plain_words(code: str | None) -> Words:
    return _plain_words(supported(code))
