"""The rules in words, exactly as they are played."""

from bot.game.cards import MATTA
from bot.game.rules import POT_BETS, STARTING_CHIPS, Rules
from bot.views.cards import card_name
from bot.views.language import Words
from bot.views.text import lines, paragraphs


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
