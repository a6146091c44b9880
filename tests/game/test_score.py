from fractions import Fraction
from itertools import combinations

import pytest

from bot.game.cards import DECK, Seed, fingerprint, shuffled
from bot.game.rules import Rules
from bot.game.score import score, showdown

HALF = Fraction(1, 2)


@pytest.mark.parametrize(
    ("cards", "points", "reale"),
    [
        ("Rd", 7, False),
        ("Rd 3c", 7, False),
        ("Rd 3c Fs", 7.5, False),
        ("Rd 6c 1s", 7.5, False),
        ("Rd Fc", 7.5, True),
        ("Rd 7c", 7.5, True),
        ("Rd 5c 3s", 8.5, False),
        ("Rc 7s", 7.5, True),
    ],
)
def test_worked_scores(cards, points, reale):
    found = score(cards.split(), Rules())
    assert (found.half_points / 2, found.reale, found.bust) == (points, reale, points > 7.5)


def by_definition(cards, matta):
    """Try the matta as every card, and keep the best that does not bust."""
    wild = matta and "Rd" in cards
    plain = sum(
        HALF if card[0] in "FCR" else int(card[0]) for card in cards if not (wild and card == "Rd")
    )
    totals = [plain + value for value in ((HALF, 1, 2, 3, 4, 5, 6, 7) if wild else (0,))]
    return max((total for total in totals if total <= 7.5), default=min(totals))


def every_hand(cards=(), start=0):
    """Each choice of values that play can reach: cards are added until even ½ is too much."""
    kinds = [["Rd"], [c for c in DECK if c[0] in "FCR" and c != "Rd"]]
    kinds += [[rank + suit for suit in "dcsb"] for rank in "1234567"]
    for index in range(start, len(kinds)):
        if more := [card for card in kinds[index] if card not in cards]:
            hand = (*cards, more[0])
            yield hand
            if by_definition(hand, matta=False) <= 7.5:
                yield from every_hand(hand, index)


@pytest.mark.parametrize("matta", [True, False])
def test_every_hand_scores_as_defined(matta):
    hands = [*every_hand(), *combinations(DECK, 2), *combinations(DECK, 3)]
    assert max(map(len, hands)) == 14
    for hand in hands:
        found, wanted = score(hand, Rules(matta=matta)), by_definition(hand, matta)
        assert found.half_points == 2 * wanted, hand
        assert found.reale == (wanted == 7.5 and len(hand) == 2), hand


def test_59_of_the_780_pairs_are_reali():
    reali = [score(pair, Rules()).reale for pair in combinations(DECK, 2)]
    assert (sum(reali), len(reali)) == (59, 780)


@pytest.mark.parametrize(
    ("rules", "player", "bank", "stakes"),
    [
        ({"ties": "returned"}, "5c", "5s", 0),
        ({"ties": "returned"}, "7c Fs", "7s Cb", 0),
        ({"ties": "returned"}, "7c 1s", "7s 1b", -1),
        ({"reale": "single"}, "7c Fs", "3s 4b Cc", 1),
        ({"reale": "triple"}, "7c Fs", "6s", 2),
        ({"reale": "triple"}, "Rd Fs", "6s", 3),
        ({"reale": "triple"}, "7c Rd", "6s 6b", 3),
        ({"reale": "triple"}, "Rd 3c Fs", "6s", 1),
        ({"reale": "triple", "matta": False}, "7c Rd", "6s", 2),
        ({"bank_reale": "single"}, "3c 4s Fs", "7b Cb", -1),
        ({"matta": False}, "Rd", "1s", -1),
    ],
)
def test_house_rules_change_the_payout(rules, player, bank, stakes):
    rules = Rules(**rules)
    assert showdown(score(player.split(), rules), score(bank.split(), rules), rules)[1] == stakes


def test_the_seed_of_zeros_deals_its_known_cards():
    assert shuffled("0" * 64)[:6] == ["6d", "Fd", "5b", "2d", "1c", "3d"]
    assert fingerprint("0" * 64).startswith("60e05bd1b195af2f")


def test_the_lot_can_fall_on_anybody():
    drawn = [Seed(f"{number:064x}").lot(4) for number in range(400)]
    assert all(70 < drawn.count(seat) < 130 for seat in range(4))
