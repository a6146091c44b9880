"""What the computer gives away to a best reply, one against one: `python -m benchmarks.duel`.

The value of the game lies between the two figures of a row. So their gap is what the computer
gives away in its two roles together, and neither role gives away more.
"""

import argparse
from collections.abc import Iterator, Sequence

from benchmarks.duel.best_reply import Duel
from bot.game.rules import PRESETS, Rules
from bot.odds.computer import choices

Row = tuple[str, Duel, Sequence[int]]


def classic() -> Iterator[Row]:
    yield "classic", Duel(Rules()), (10, 11, 37, 64, 99, 100)


def limits() -> Iterator[Row]:

    for least, limit in (10, 10), (10, 15), (10, 32), (10, 65), (1, 10), (50, 500):
        yield f"bets of {least} to {limit}", Duel(Rules(min_bet=least), limit), (least, limit)


def presets() -> Iterator[Row]:
    for name in ("family", "spanish"):
        yield name, Duel(PRESETS[name]), (10, 100)
    for pot in 200, 110, 450:
        yield f"piatto, a pot of {pot}", Duel(PRESETS["piatto"], pot=pot), (10, pot // 2, pot)


def variants() -> Iterator[Row]:
    for changes in (
        {"betting": "blind"},
        {"betting": "raise"},
        {"matta": "whole"},
        {"reale_is": "any"},
        # The book has no edition for these.
        {"ties": "returned", "reale": "triple", "reale_is": "any"},
        {"ties": "returned", "reale": "single", "bank_reale": "single", "matta": False},
    ):
        name = " ".join(f"{rule}={choice}" for rule, choice in changes.items())
        yield name, Duel(Rules(**changes)), (10, 100)


PARTS = {part.__name__: part for part in (classic, limits, presets, variants)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one part (default: all)")
    parser.add_argument(
        "--rare",
        type=float,
        default=1e-6,
        help="take the bank to stand on 5 in positions less likely than this, rather than ask it "
        "(default: 1e-6; 0 is exact, and slow)",
    )
    args = parser.parse_args()
    print("Chips a hand, to the player: our player against the best bank, the best player against")
    print("our bank, and the gap")
    for part in [PARTS[args.only]] if args.only else PARTS.values():
        for name, duel, bets in part():
            least = duel.against_best_bank(choices)
            most = duel.against_best_player(choices, bets, args.rare)
            print(f"{least:+8.3f}{most:+8.3f}{most - least:7.3f}  {name}", flush=True)


if __name__ == "__main__":
    main()
