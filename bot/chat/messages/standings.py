"""Balances, rankings, statistics and past hands. `called` gives everybody's name of today."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.chat.messages import markup
from bot.chat.messages.markup import fits
from bot.chat.messages.message import MAX_TEXT
from bot.chat.messages.podium import medal
from bot.chat.messages.seats import result_line
from bot.game.cards import fingerprint, shuffled
from bot.game.ledger.accounts import Account
from bot.game.record import Record, Result
from bot.game.rules import Rules
from bot.views import rankings
from bot.views.cards import values
from bot.views.language import Words
from bot.views.results import name_of, past_title
from bot.views.seats import settled
from bot.views.text import lines, paragraphs

TOP_SIZE = 10
_ROOM_FOR_A_HEADING = 200


def balance(
    say: Words, name: str, chips: int, stake: int, stack: int | None, pot: int | None
) -> str:
    """One line: a person's chips in a group, or a group's in a person's list."""
    parts = (
        f"💰 {markup.bold(name)}: {say('chips', chips=chips)}",
        "" if stack is None else say("balance-stack", stack=stack),
        say("balance-stake", stake=stake) if stake and stack is None else "",
        "" if pot is None else say("balance-pot", pot=pot),
    )
    return " ".join(filter(None, parts))


def ranking(
    say: Words, season: int, leaders: Mapping[int, Account], called: Mapping[int, str]
) -> str:
    """A season's rankings. `leaders` has the first by winnings and by trophies."""
    parts: list[str] = []
    for one in rankings.season(say, season, leaders, called, TOP_SIZE):
        rows = (_rank_line(rank, one.signed) for rank in one.ranks)
        parts += one.heading, lines(*rows), *one.notes
    return paragraphs(*parts or (say("top-title", season=season), say("top-empty")))


def _rank_line(rank: rankings.Rank, signed: bool) -> str:
    mark = medal(rank.place) if rank.place and rank.score > 0 else f"{rank.place}."
    return f"{mark} {markup.bold(rank.name)} {'' if signed else '· '}{rank.figure}"


def trophies(account: Account) -> str:
    return f" · 🏆 {account.trophies}" if account.trophies else ""


def stats(say: Words, account: Account, rules: Rules, solo: bool = False) -> str:
    name = markup.bold(account.name)
    if not (account.hands or account.matches):
        return say("stats-none", name=name)
    cards = values(account.best_cards, rules)
    return lines(
        say(
            "stats",
            name=name,
            hands=account.hands,
            wins=account.wins,
            percent=round(100 * account.wins / max(account.hands, 1)),
            busts=account.busts,
            reali=account.reali,
            net=say.signed(account.net),
            refills=account.refills,
        ),
        say("stats-best", cards=cards, net=say.signed(account.best)) if account.best else "",
        say("stats-bank", hands=account.bank_hands, net=say.signed(account.bank_net)),
        say(
            "stats-matches-solo" if solo else "stats-matches",
            matches=account.matches,
            trophies=account.trophies,
        )
        * bool(account.matches),
        *_accuracy(say, account),
    )


def _accuracy(say: Words, account: Account) -> Iterator[str]:
    if decisions := account.decisions:
        percent = round(100 * account.agreed / decisions)
        yield say("stats-accuracy", percent=percent, decisions=decisions)
    if 0 < (count := len(account.recent)) < decisions:
        yield say("stats-recent", percent=round(100 * sum(account.recent) / count), decisions=count)
    for habit, chips in Counter(account.slips).most_common(1):
        yield say("stats-habit", habit=say(f"habit-{habit}"), chips=chips)


def history(say: Words, records: Sequence[Record], called: Mapping[int, str]) -> str:
    """As many of the last hands as fit one message."""
    if not records:
        return say("history-empty")
    text = paragraphs(*(_past_hand(say, one, called) for one in records), say("history-verify"))
    short = fits(text, MAX_TEXT - _ROOM_FOR_A_HEADING)
    return text if short else history(say, records[1:], called)


def verification(say: Words, record: Record, called: Mapping[int, str], rules: Rules) -> str:
    decks = [say("verify-deck", cards=" ".join(shuffled(record.seed)))]
    for number, cards in enumerate(record.reshuffles, 1):
        order = " ".join(shuffled(record.seed, cards, number))
        decks.append(say("verify-reshuffle", number=number, cards=order))
    dealt = [
        f"{_name(say, result, called)}: <code>{' '.join(result.cards)}</code>"
        + (f" {say('verify-burned', card=result.burned)}" if result.burned else "")
        for result in (*record.players, record.bank)
    ]
    key = [
        *(f"{rank} = {say(f'figure-{rules.suits}-{rank}')}" for rank in "FCR"),
        *(f"{suit} = {say(f'suit-{rules.suits}-{suit}')}" for suit in "dcsb"),
    ]
    return paragraphs(
        say("verify", hand=record.hand, seed=record.seed, fingerprint=fingerprint(record.seed)),
        lines(*decks),
        lines(*dealt),
        ", ".join(key) + ".",
        say("verify-how"),
    )


def _name(say: Words, result: Result, called: Mapping[int, str]) -> str:
    return markup.text(called.get(result.user) or name_of(say, result))


def _past_hand(say: Words, record: Record, called: Mapping[int, str]) -> str:
    rows = (
        result_line(say, seat, markup.text(called.get(seat.user) or seat.name), record.rules)
        for seat in settled(say, record, balances={})
    )
    return lines(f"🃏 <b>{past_title(say, record)}</b>", *rows)
