"""What each house rule means to the odds. A test fails on a rule that is not listed here."""

from functools import lru_cache

from bot.game.rules import Rules

SCORING = ("matta", "reale_is")
PAYOUTS = (*SCORING, "ties", "reale", "bank_reale")
MOVES = ("min_bet", "betting", "burn", "cover")
IGNORED = {
    "bank": "the view gives the pot and the limit",
    "bank_passes": "each hand is played for its own chips",
    "pace": "the view gives the cards that are out",
    **dict.fromkeys(
        ("seconds", "suits", "pictures", "computers", "hints", "hosts"), "no rule of play"
    ),
}


@lru_cache(maxsize=256)
def payouts(rules: Rules) -> Rules:
    """Only the rules that change what cards win, so that groups share what is cached."""
    return Rules(**{rule: getattr(rules, rule) for rule in PAYOUTS})
