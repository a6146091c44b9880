"""Balances, rankings, statistics and past hands."""

from collections.abc import Mapping, Sequence

from bot.game.accounts import Account
from bot.game.cards import fingerprint, shuffled
from bot.game.record import Record
from bot.game.rules import Rules
from bot.views import names
from bot.views.cards import short
from bot.views.language import Words
from bot.views.message import MAX_TEXT, length, lines, paragraphs
from bot.views.settlement import hand_of, name_of, trend

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def balance(say: Words, name: str, chips: int, stake: int) -> str:
    """One line: a person's chips in a group, or a group's in a person's list."""
    held = f"💰 {names.bold(name)}: {say('chips', chips=chips)}"
    return f"{held} {say('balance-stake', stake=stake)}" if stake else held


def ranking(say: Words, season: int, leaders: Mapping[int, Account]) -> str:
    called = names.told_apart({user: account.name for user, account in leaders.items()})
    rows = []
    for user, account in leaders.items():
        place = 1 + sum(other.net > account.net for other in leaders.values())
        mark = _MEDALS.get(place, f"{place}.")
        rows.append(f"{mark} {names.bold(called[user])} {say.signed(account.net)}")
    return paragraphs(say("top-title", season=season), lines(*rows) or say("top-empty"))


def stats(say: Words, account: Account, rules: Rules) -> str:
    name = names.bold(account.name)
    if not account.hands:
        return say("stats-none", name=name)
    cards = short(say, account.best_cards, rules)
    return lines(
        say(
            "stats",
            name=name,
            hands=account.hands,
            wins=account.wins,
            percent=round(100 * account.wins / account.hands),
            busts=account.busts,
            reali=account.reali,
            net=say.signed(account.net),
            refills=account.refills,
        ),
        say("stats-best", cards=cards, net=say.signed(account.best)) if account.best else "",
        say("stats-bank", hands=account.bank_hands, net=say.signed(account.bank_net)),
    )


def history(say: Words, records: Sequence[Record]) -> str:
    """As many of the last hands as fit one message."""
    if not records:
        return say("history-empty")
    text = paragraphs(*(_past_hand(say, record) for record in records), say("history-verify"))
    return text if length(text) <= MAX_TEXT else history(say, records[1:])


def verification(say: Words, record: Record) -> str:
    decks = [say("verify-deck", cards=" ".join(shuffled(record.seed)))]
    for number, cards in enumerate(record.reshuffles, 1):
        order = " ".join(shuffled(record.seed, cards, number))
        decks.append(say("verify-reshuffle", number=number, cards=order))
    dealt = [
        f"{names.text(name_of(say, result))}: "
        f"<code>{' '.join(filter(None, (result.burned, *result.cards)))}</code>"
        for result in (*record.players, record.bank)
    ]
    return paragraphs(
        say("verify", hand=record.hand, seed=record.seed, fingerprint=fingerprint(record.seed)),
        lines(*decks),
        lines(*dealt),
        say("verify-how"),
    )


def _past_hand(say: Words, record: Record) -> str:
    rows = [
        f"{'🏦' if result is record.bank else trend(result.net)} {names.text(name_of(say, result))}"
        f" · {hand_of(say, record, result)} · {say.signed(result.net)}"
        for result in record.everyone
    ]
    return lines(say("hand-title", hand=record.hand), *rows)
