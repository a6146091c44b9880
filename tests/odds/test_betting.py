from bot.game.cards import DECK
from bot.game.rules import Rules
from bot.odds.betting import bet_chances
from bot.odds.holdings import kind_of

RULES = Rules()


def chances(card, limit=100):
    return bet_chances(kind_of(card, RULES), limit, RULES)


def test_better_cards_get_higher_bets():
    means = [
        sum(amount * chance for amount, chance in chances(card).items())
        for card in ("4c", "1c", "Fc", "7c", "Rd")
    ]
    assert means == sorted(set(means))


def test_no_amount_is_a_plain_tell():
    for amount in (10, 20, 50, 100):
        by_card = {card: chances(card)[amount] for card in DECK}
        sevens = sum(chance for card, chance in by_card.items() if card[0] == "7" or card == "Rd")
        assert min(by_card.values()) >= 0.05
        assert sevens / sum(by_card.values()) < 0.4


def test_a_low_limit_replaces_the_amounts_above_it():
    assert list(chances("7c", limit=37)) == [10, 20, 37]
    assert list(chances("7c", limit=10)) == [10]
