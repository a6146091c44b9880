"""What teaches the game: the commands, and the rules exactly as they are played."""

from functools import partial

from bot.chat.messages.message import Message, lines, paragraphs
from bot.game.cards import MATTA
from bot.game.rules import POT_BETS, STARTING_CHIPS, Rules
from bot.views.cards import card_name
from bot.views.language import Words
from bot.views.pictures import guide_picture
from bot.views.teaching import guide

_COMMANDS = (
    *("newgame", "match", "table", "balance", "refill", "leave", "stop", "notify", "top", "stats"),
    *("history", "verify", "rules", "settings", "topic", "kick", "ban", "unban", "newseason"),
    *("invite", "language", "privacy", "help"),
)
_GROUPS_ONLY = ("kick", "ban", "unban", "notify", "topic")


def command_menu(say: Words, private: bool) -> list[tuple[str, str]]:
    offered = (name for name in _COMMANDS if name not in (_GROUPS_ONLY if private else ["invite"]))
    return [(name, say(f"command-{name}")) for name in offered]


def help_text(say: Words, private: bool) -> str:
    rows = (f"/{name} · {description}" for name, description in command_menu(say, private))
    return paragraphs(say("help"), lines(*rows))


def how_to_play(say: Words, rules: Rules, bot: str) -> Message:
    picture = partial(guide_picture, guide(say, rules), rules.suits)
    return Message(say("guide-caption", bot=f"@{bot}"), picture=picture)


def rules_text(say: Words, rules: Rules, match: bool = False, solo: bool = False) -> str:
    suits = ", ".join(say(f"suit-{rules.suits}-{suit}") for suit in "dcsb")
    figures = ", ".join(say(f"figure-{rules.suits}-{rank}") for rank in "FCR")
    matta = "rules-matta-whole" if rules.matta == "whole" else "rules-matta"
    reale = "double" if "reale" in rules.overruled else rules.reale
    pot, deal = rules.bank == "pot", "blind" if rules.betting == "blind" else "seen"
    passes = "pot" if pot else "hand" if match else rules.bank_passes
    return paragraphs(
        lines(
            say("rules-goal", figures=figures, suits=suits),
            say(matta, card=card_name(say, MATTA, rules)) if rules.matta else "",
        ),
        lines(
            say("rules-pot", chips=POT_BETS * rules.min_bet) if pot else "",
            say(f"rules-deal-{deal}"),
            say(f"rules-bets-{rules.bank}", least=rules.min_bet, most=rules.max_bet),
            say("rules-burn") if rules.burn and "burn" not in rules.overruled else "",
            say("rules-pace-pot" if pot else f"rules-pace-{rules.pace}"),
            say("rules-raise") if rules.betting == "raise" else "",
            say("rules-cover") if rules.cover else "",
            say("rules-bank"),
        ),
        lines(
            say("rules-win"),
            say(f"rules-ties-{rules.ties}"),
            say(f"rules-reale-is-{rules.reale_is}"),
            say(f"rules-reale-{reale}"),
            say(f"rules-bank-reale-{rules.bank_reale}"),
            say(f"rules-passes-{passes}"),
        ),
        lines(
            "" if solo else say("rules-time", time=say(f"choice-seconds-{rules.seconds}")),
            say("rules-match")
            if match
            else say("rules-chips", chips=STARTING_CHIPS, refill=rules.refill),
        ),
    )
