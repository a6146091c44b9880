"""`sette-e-mezzo odds`: best play for one player with a flat stake, from a fresh deck."""

import argparse
import json
from dataclasses import asdict
from textwrap import fill

from bot.game.moves import Action
from bot.game.rules import Rules
from bot.game.score import SETTE_E_MEZZO
from bot.odds.solver import FIVE
from bot.odds.strategy import Strategy, points, strategy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bank-stands",
        type=_half_points,
        default=FIVE,
        metavar="SCORE",
        help="the lowest score on which the bank stands, such as 5 or 5.5 (default: 5)",
    )
    parser.add_argument(
        "--reale",
        type=int,
        choices=(1, 2, 3),
        default=2,
        help="stakes that a player's reale wins; 3 is double, and triple with the matta "
        "(default: 2)",
    )
    parser.add_argument(
        "--bank-reale",
        type=int,
        choices=(1, 2),
        default=2,
        help="stakes that the bank's reale collects (default: 2)",
    )
    matta = parser.add_mutually_exclusive_group()
    matta.add_argument(
        "--no-matta", action="store_true", help="the King of Coins is an ordinary figure"
    )
    matta.add_argument("--whole-matta", action="store_true", help="the matta is 1 to 7, never ½")
    parser.add_argument("--any-reale", action="store_true", help="any 7½ counts as a reale")
    parser.add_argument("--json", action="store_true", help="print JSON, with values as fractions")


def run(args: argparse.Namespace) -> None:
    rules = Rules(
        matta="whole" if args.whole_matta else not args.no_matta,
        reale_is="any" if args.any_reale else "two",
        reale="single" if args.reale == 1 else "double" if args.reale == 2 else "triple",
        bank_reale="single" if args.bank_reale == 1 else "double",
    )
    best = strategy(rules, args.bank_stands)
    if args.json:
        flags = {
            "bank_stands": args.bank_stands / 2,
            "reale": args.reale,
            "bank_reale": args.bank_reale,
            "matta": bool(rules.matta),
            "whole_matta": args.whole_matta,
            "any_reale": args.any_reale,
        }
        print(json.dumps(flags | asdict(best), indent=2))
    else:
        print(_text(best, args.bank_stands))


def _half_points(text: str) -> int:
    try:
        half_points = 2 * float(text.replace(",", ".").replace("½", ".5"))
    except ValueError:
        half_points = 0
    if half_points not in range(1, SETTE_E_MEZZO + 1):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a score: give whole or half points from 0.5 to 7.5, such as 5 or 5.5"
        )
    return int(half_points)


def _text(best: Strategy, stands: int) -> str:
    lines = [
        f"Against a bank that stands on {points(stands / 2)}, "
        f"best play is worth {best.expected_value:+.4%} of the stake.",
        f"Playing alone, that bank busts {best.bank_bust:.4%} of the time.",
        "",
        "First card   Value",
        *(f"{card:<11} {value:+.3f}" for card, value in best.first_cards.items()),
        "",
        "Hand         Bust     7½     Hit   Stand  Move",
    ]
    notes = ["Values are in stakes. A row averages the hands that best play reaches."]
    if any(row.hand == "matta+" for row in best.strategy):
        notes.append("matta+ is a 7 made of the matta and other cards.")
    for row in best.strategy:
        lines.append(
            f"{row.hand:<10} {row.bust:6.1%} {row.sette_e_mezzo:6.1%} "
            f"{row.hit:+7.3f} {row.stand:+7.3f}  {row.move}{'*' if row.exceptions else ''}"
        )
        if row.exceptions:
            other = Action.STAND if row.move is Action.HIT else Action.HIT
            note = f"* On {row.hand}, {other} with {', '.join(row.exceptions)}."
            notes.append(fill(note, 80, subsequent_indent="  "))
    return "\n".join([*lines, "", *notes])
