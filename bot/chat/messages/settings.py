"""The menu of house rules: the presets first, then pages of settings, then each one's choices."""

from collections.abc import Iterable

from bot.chat.messages.button_data import AskSeason, Choose, MenuPage, Preset
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message
from bot.game.rules import PRESETS, STARTING_CHIPS
from bot.game.table.club import Club, Kind
from bot.game.table.commands import Lock, NewSeason
from bot.views.language import Words
from bot.views.settings import (
    PAGES,
    SETTINGS,
    choice_name,
    chosen,
    preset_of,
    rules_name,
    who_may_change,
)
from bot.views.text import lines, paragraphs

FRONT = ""


def page_of(setting: str) -> str:
    return next(page for page, settings in PAGES.items() if setting in settings)


def menu(say: Words, club: Club, page: str = FRONT) -> Message:
    """`page` is FRONT, one of PAGES or a setting."""
    if page == FRONT:
        return _presets(say, club)
    return _page(say, club, page) if page in PAGES else _choices(say, club, page)


def season_question(say: Words, season: int, anonymous: bool) -> Message:
    confirm = button(say("button-season-yes"), NewSeason(season + 1), style="danger")
    text = lines(
        say("season-question", season=season + 1, chips=STARTING_CHIPS),
        say("season-erases", season=season - 1) if season > 1 else "",
    )
    if anonymous:
        return Message(paragraphs(text, say("season-anonymous", season=str(season + 1))))
    return Message(text, [[confirm], [button(say("button-back"), MenuPage())]])


def _presets(say: Words, club: Club) -> Message:
    rules = club.rules
    rows = [f"<b>{say(f'preset-{name}')}</b>: {say(f'about-preset-{name}')}" for name in PRESETS]
    keys = [
        button(_ticked(say(f"preset-{name}"), name == preset_of(rules)), Preset(name))
        for name in PRESETS
    ]
    keys += [button(say(f"page-{page}"), MenuPage(page)) for page in PAGES]
    text = paragraphs(
        say("settings-title", preset=rules_name(say, rules)),
        lines(*rows),
        _clashes(say, rules.overruled),
        who_may_change(say, club),
    )
    return Message(text, in_pairs(keys))


def _page(say: Words, club: Club, page: str) -> Message:
    choices = chosen(club)
    shown = {one: choices[one] for one in PAGES[page] if one in choices}
    rows = [
        f"{say(f'setting-{setting}')}: <b>{choice_name(say, setting, choice)}</b>"
        for setting, choice in shown.items()
    ]
    keys = [button(say(f"setting-{setting}"), MenuPage(setting)) for setting in shown]
    if page == "house":
        lock = "unlock" if club.locked else "lock"
        keys += [button(say(f"button-{lock}"), Lock(not club.locked))] * (club.kind is Kind.GROUP)
        keys += [] if club.friends else [button(say("button-season"), AskSeason())]
    clashes = [rule for rule, by in club.rules.overruled.items() if {rule, by} & shown.keys()]
    text = paragraphs(f"<b>{say(f'page-{page}')}</b>", lines(*rows), _clashes(say, clashes))
    return Message(text, [*in_pairs(keys), [button(say("button-back"), MenuPage())]])


def _choices(say: Words, club: Club, setting: str) -> Message:
    ticked = chosen(club)[setting]
    rows = [
        [button(_ticked(choice_name(say, setting, one), one == ticked), Choose(setting, one))]
        for one in SETTINGS[setting]
    ]
    clashes = [rule for rule, by in club.rules.overruled.items() if setting in (rule, by)]
    about = lines(f"<b>{say(f'setting-{setting}')}</b>", say(f"about-{setting}"))
    back = button(say("button-back"), MenuPage(page_of(setting)))
    return Message(paragraphs(about, _clashes(say, clashes)), [*rows, [back]])


def _clashes(say: Words, clashes: Iterable[str]) -> str:
    return lines(*(say(f"overruled-{rule}") for rule in clashes))


def _ticked(label: str, ticked: bool) -> str:
    return "✅ " * ticked + label
