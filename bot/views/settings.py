"""A club's settings, with the codes and the names of their choices."""

from typing import Any

from bot.game.rules import CHOICES, Choice, Rules
from bot.views.language import LANGUAGES, Words, words

OPENERS_LANGUAGE = "opener"


def code(choice: Choice) -> str:
    """A choice as buttons and catalogs name it."""
    return ("on" if choice else "off") if isinstance(choice, bool) else str(choice)


SETTINGS: dict[str, dict[str, Any]] = {
    "language": {language: language for language in (OPENERS_LANGUAGE, *LANGUAGES)},
    **{rule: {code(choice): choice for choice in choices} for rule, choices in CHOICES.items()},
}
"""Each setting's choices, by code."""


def choice_name(say: Words, setting: str, choice: str) -> str:
    if setting == "min_bet":
        return f"{choice}–{Rules(min_bet=SETTINGS[setting][choice]).max_bet}"
    if setting == "language" and choice != OPENERS_LANGUAGE:
        return words(choice)("language-name")
    return say(f"choice-{setting}-{choice}")
