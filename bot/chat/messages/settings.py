"""The menu of house rules: the presets first, then pages of settings, then each one's choices."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat.messages import markup
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message, lines, paragraphs
from bot.game.rules import CHOICES, PRESETS, STARTING_CHIPS, Choice, Rules
from bot.views.language import LANGUAGES, Words, words

OPENERS_LANGUAGE = "opener"
FRONT = ""

PAGES = {
    "play": ("bank", "betting", "bank_passes", "pace", "burn", "cover"),
    "wins": ("matta", "ties", "reale_is", "reale", "bank_reale"),
    "table": ("seconds", "min_bet", "computers", "hints"),
    "house": ("language", "suits", "pictures", "hosts"),
}
_NOT_ALONE = ("computers", "hosts")


def code(choice: Choice) -> str:
    """A choice as buttons and catalogs name it."""
    return ("on" if choice else "off") if isinstance(choice, bool) else str(choice)


SETTINGS: dict[str, dict[str, Choice]] = {
    "language": {language: language for language in (OPENERS_LANGUAGE, *LANGUAGES)},
    **{rule: {code(choice): choice for choice in choices} for rule, choices in CHOICES.items()},
}
"""Each setting's choices, by code."""


@dataclass(frozen=True, slots=True)
class House:
    """What a chat has chosen."""

    rules: Rules
    language: str | None = None
    locked: bool = False
    solo: bool = False

    @property
    def chosen(self) -> dict[str, str]:
        offered = (rule for rule in CHOICES if not self.solo or rule not in _NOT_ALONE)
        chosen = {rule: code(getattr(self.rules, rule)) for rule in offered}
        return {"language": self.language or OPENERS_LANGUAGE, **chosen}


def page_of(setting: str) -> str:
    return next(page for page, settings in PAGES.items() if setting in settings)


def menu(say: Words, house: House, page: str = FRONT) -> Message:
    """`page` is FRONT, one of PAGES or a setting."""
    if page == FRONT:
        return _presets(say, house)
    return _page(say, house, page) if page in PAGES else _choices(say, house, page)


def choice_name(say: Words, setting: str, choice: str) -> str:
    if setting == "min_bet":
        return f"{choice}–{10 * int(choice)}"
    if setting == "language" and choice != OPENERS_LANGUAGE:
        return words(choice)("language-name")
    return say(f"choice-{setting}-{choice}")


def announcement(say: Words, name: str, setting: str, choice: str, when: str) -> str:
    """`when` is `now`, `hand` or `match`."""
    if setting == "preset":
        what = f"{say('setting-preset')}: <b>{say(f'preset-{choice}')}</b>"
    else:
        what = f"{say(f'setting-{setting}')}: <b>{choice_name(say, setting, choice)}</b>"
    return say(f"changed-{when}", name=markup.bold(name), what=what)


def season_question(say: Words, season: int) -> Message:
    confirm = button(say("button-season-yes"), "season", season + 1, style="danger")
    text = lines(
        say("season-question", season=season + 1, chips=STARTING_CHIPS),
        say("season-erases", season=season - 1) if season > 1 else "",
    )
    return Message(text, [[confirm], [button(say("button-back"), "menu")]])


def _presets(say: Words, house: House) -> Message:
    rules = house.rules
    rows = [f"<b>{say(f'preset-{name}')}</b>: {say(f'about-preset-{name}')}" for name in PRESETS]
    keys = [
        button(_ticked(say(f"preset-{name}"), name == rules.preset), "preset", name)
        for name in PRESETS
    ]
    keys += [button(say(f"page-{page}"), "menu", page) for page in PAGES]
    admins = house.locked or rules.hosts == "admins"
    text = paragraphs(
        say("settings-title", preset=say(f"preset-{rules.preset or 'own'}")),
        lines(*rows),
        _clashes(say, rules.overruled),
        "" if house.solo else say("settings-locked" if admins else "settings-open"),
    )
    return Message(text, in_pairs(keys))


def _page(say: Words, house: House, page: str) -> Message:
    chosen = {one: choice for one in PAGES[page] if (choice := house.chosen.get(one))}
    rows = [
        f"{say(f'setting-{setting}')}: <b>{choice_name(say, setting, choice)}</b>"
        for setting, choice in chosen.items()
    ]
    keys = [button(say(f"setting-{setting}"), "menu", setting) for setting in chosen]
    if page == "house":
        lock = "unlock" if house.locked else "lock"
        keys += (
            [] if house.solo else [button(say(f"button-{lock}"), "lock", code(not house.locked))]
        )
        keys.append(button(say("button-season"), "season"))
    clashes = [rule for rule, by in house.rules.overruled.items() if {rule, by} & chosen.keys()]
    text = paragraphs(f"<b>{say(f'page-{page}')}</b>", lines(*rows), _clashes(say, clashes))
    return Message(text, [*in_pairs(keys), [button(say("button-back"), "menu")]])


def _choices(say: Words, house: House, setting: str) -> Message:
    rows = [
        [
            button(
                _ticked(choice_name(say, setting, c), c == house.chosen[setting]), "set", setting, c
            )
        ]
        for c in SETTINGS[setting]
    ]
    clashes = [rule for rule, by in house.rules.overruled.items() if setting in (rule, by)]
    about = lines(f"<b>{say(f'setting-{setting}')}</b>", say(f"about-{setting}"))
    back = button(say("button-back"), "menu", page_of(setting))
    return Message(paragraphs(about, _clashes(say, clashes)), [*rows, [back]])


def _clashes(say: Words, clashes: Iterable[str]) -> str:
    return lines(*(say(f"overruled-{rule}") for rule in clashes))


def _ticked(label: str, ticked: bool) -> str:
    return "✅ " * ticked + label
