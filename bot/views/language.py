"""The translations, from the Fluent catalogs in `locales`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "it", "es")
"""The first stands in for any other."""
REMEMBERED_TEXTS = 4096


def catalog(language: str) -> str:
    return (files(__package__) / "locales" / f"{language}.ftl").read_text(encoding="utf-8")


def supported(code: str | None) -> str:
    """Our language for one of Telegram's codes, such as `it` or `es-419`."""
    language = (code or "").lower().partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


class Words:
    """One language. Arguments go in as they are, so HTML messages need theirs escaped."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(catalog(language)))

    @lru_cache(maxsize=REMEMBERED_TEXTS)  # noqa: B019 (the three instances live for ever anyway)
    def __call__(self, key: str, /, **arguments: str | int) -> str:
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


_words = cache(Words)


def words(code: str | None) -> Words:
    return _words(supported(code))
