"""A club's settings, with the codes and the names of their choices."""

from dataclasses import replace
from typing import Any

from bot.game.moves import Refusal, Refused
from bot.game.rules import CHOICES, PRESETS, Choice, Rules
from bot.game.table.club import Club, Kind
from bot.game.table.commands import Command, SetLanguage, SetRules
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

PAGES = {
    "play": ("bank", "betting", "bank_passes", "pace", "burn", "cover"),
    "wins": ("matta", "ties", "reale_is", "reale", "bank_reale"),
    "table": ("seconds", "min_bet", "computers", "hints"),
    "house": ("language", "suits", "pictures", "hosts"),
}
_LEFT_OUT = {Kind.SOLO: ("computers", "hosts", "language"), Kind.FRIENDS: ("hosts", "language")}


def chosen(club: Club) -> dict[str, str]:
    """The code of each setting that this club has."""
    rules = {rule: code(getattr(club.rules, rule)) for rule in CHOICES}
    every = {"language": club.chosen_language or OPENERS_LANGUAGE, **rules}
    return {one: choice for one, choice in every.items() if one not in _LEFT_OUT.get(club.kind, ())}


def choosing(kind: Kind, setting: str, choice: str) -> Command:
    """The command that makes a choice. Raises `Refused` for one that this kind of game lacks."""
    if setting in _LEFT_OUT.get(kind, ()) or choice not in SETTINGS.get(setting, ()):
        raise Refused(Refusal.OLD_BUTTON)
    if setting == "language":
        return SetLanguage(None if choice == OPENERS_LANGUAGE else choice)
    return SetRules({setting: SETTINGS[setting][choice]})


def choosing_preset(name: str) -> Command:
    if name not in PRESETS:
        raise Refused(Refusal.OLD_BUTTON)
    return SetRules(PRESETS[name].play)


def preset_of(rules: Rules) -> str | None:
    """The preset that these rules are, at whichever pace."""
    return replace(rules, pace="turns").preset


def rules_name(say: Words, rules: Rules) -> str:
    name = say(f"preset-{preset_of(rules) or 'own'}")
    together = rules.pace == "together" and "pace" not in rules.overruled
    return f"{name}, {say('choice-pace-together')}" if together else name


def who_may_change(say: Words, club: Club) -> str:
    who = "locked" if club.locked or club.rules.hosts == "admins" else "open"
    return say(f"settings-{who if club.kind is Kind.GROUP else club.kind}")


def choice_name(say: Words, setting: str, choice: str) -> str:
    if setting == "min_bet":
        return f"{choice}–{Rules(min_bet=SETTINGS[setting][choice]).max_bet}"
    if setting == "language" and choice != OPENERS_LANGUAGE:
        return words(choice)("language-name")
    return say(f"choice-{setting}-{choice}")
