"""House rules: the menu that changes them, and the text that explains them."""

from collections.abc import Mapping

from bot.game.cards import MATTA
from bot.game.rules import CHOICES, STARTING_CHIPS, Rules
from bot.views import names
from bot.views.buttons import button, in_pairs
from bot.views.cards import card_name, short
from bot.views.language import LANGUAGES, Words
from bot.views.message import Message, lines, paragraphs

OPENERS_LANGUAGE = "opener"


def code(choice: str | int | bool) -> str:
    """A choice as buttons and catalogs name it."""
    return ("on" if choice else "off") if isinstance(choice, bool) else str(choice)


SETTINGS: dict[str, dict[str, str | int | bool]] = {
    "language": {language: language for language in (OPENERS_LANGUAGE, *LANGUAGES)},
    **{rule: {code(choice): choice for choice in choices} for rule, choices in CHOICES.items()},
}
"""Each setting's choices, by code."""


def in_force(rules: Rules, language: str | None) -> dict[str, str]:
    chosen = {rule: code(getattr(rules, rule)) for rule in CHOICES}
    return {"language": language or OPENERS_LANGUAGE, **chosen}


def menu(say: Words, chosen: Mapping[str, str], locked: bool, solo: bool) -> Message:
    rows = [
        f"{say(f'setting-{setting}')}: <b>{choice_name(say, setting, choice)}</b>"
        for setting, choice in chosen.items()
    ]
    keys = [button(say(f"setting-{setting}"), "menu", setting) for setting in chosen]
    if not solo:
        keys.append(
            button(say("button-unlock" if locked else "button-lock"), "lock", code(not locked))
        )
    keys.append(button(say("button-season"), "season"))
    who = "" if solo else say("settings-locked" if locked else "settings-open")
    text = paragraphs(say("settings-title"), lines(*rows), lines(who, say("settings-when")))
    return Message(text, in_pairs(keys))


def choices_menu(say: Words, setting: str, chosen: str) -> Message:
    rows = [
        [button(("✅ " if c == chosen else "") + choice_name(say, setting, c), "set", setting, c)]
        for c in SETTINGS[setting]
    ]
    text = lines(f"<b>{say(f'setting-{setting}')}</b>", say(f"about-{setting}"))
    return Message(text, [*rows, [button(say("button-back"), "menu")]])


def choice_name(say: Words, setting: str, choice: str) -> str:
    if setting == "min_bet":
        return f"{choice}–{Rules(min_bet=int(choice)).max_bet}"
    return say(f"choice-{setting}-{choice}")


def announcement(say: Words, name: str, setting: str, choice: str) -> str:
    return say(
        "changed-now" if setting == "language" else "changed",
        name=names.bold(name),
        setting=say(f"setting-{setting}"),
        choice=choice_name(say, setting, choice),
    )


def season_question(say: Words, season: int) -> Message:
    confirm = button(say("button-season-yes"), "season", season + 1, style="danger")
    text = say("season-question", season=season + 1, chips=STARTING_CHIPS)
    return Message(text, [[confirm], [button(say("button-back"), "menu")]])


def rules_text(say: Words, rules: Rules) -> str:
    suits = ", ".join(
        f"{short(say, ['1' + suit], rules)[1:]} {say(f'suit-{rules.suits}-{suit}')}"
        for suit in "dcsb"
    )
    figures = ", ".join(say(f"figure-{rules.suits}-{rank}") for rank in "FCR")
    reale = "double" if rules.reale == "triple" and not rules.matta else rules.reale
    return paragraphs(
        lines(
            say("rules-goal", figures=figures, suits=suits),
            say("rules-matta", card=card_name(say, MATTA, rules)) if rules.matta else "",
        ),
        lines(
            say("rules-deal", least=rules.min_bet, most=rules.max_bet),
            say("rules-burn") if rules.burn else "",
            say(f"rules-pace-{rules.pace}"),
            say("rules-cover") if rules.cover else "",
            say("rules-bank"),
        ),
        lines(
            say("rules-win"),
            say(f"rules-ties-{rules.ties}"),
            say(f"rules-reale-{reale}"),
            say(f"rules-bank-reale-{rules.bank_reale}"),
            say(f"rules-passes-{rules.bank_passes}"),
        ),
        lines(
            say("rules-time", time=say(f"choice-seconds-{rules.seconds}")),
            say("rules-chips", chips=STARTING_CHIPS, refill=rules.refill),
        ),
    )
