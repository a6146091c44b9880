"""What must hold after any game, whatever befell the bot. Each check yields what is wrong."""

import re
from contextlib import suppress

from bot.game.cards import DECK, fingerprint, shuffled
from bot.game.rules import STARTING_CHIPS
from bot.game.score import Outcome
from bot.store.audit import audit
from bot.views.cards import FACE_DOWN, card_name, points, short
from bot.views.language import words
from tests.faults.players import MADE
from tests.world import TOKEN

CLOSING_SECONDS = 600
"""Less than it takes an idle table to close by itself."""
NAME = r"(?:Ace|[2-7]|Jack|Knight|Queen|King) of [A-Z][a-z]+"
SIGN = r"(?:[1-7JQK]|Kn)[🪙🏆🗡🪵♦♥♠♣]\ufe0f?⭐?"
HEX = r"[0-9a-f]{64}"

say = words("en")


async def finish(stage, parties, deaf=()):
    """Close the tables, and list all that is wrong. `deaf` excuses time-outs in these spans."""
    for party in parties:
        party.stopping = True
    wrong = []
    async with stage.store() as store:
        with suppress(TimeoutError):
            async with stage.clock.timeout(CLOSING_SECONDS):
                for party in parties:
                    while not party.closed or await _busy(stage, store, party):
                        await stage.clock.sleep(2)
        stage.read_calls()
        wrong += [f"audit: {books}" async for books in audit(store) if not books.balanced]
        for party in parties:
            home = party.chat.id
            club = (await store.groups.load(home)).group.club
            records = await store.archive.hands(home)
            _, accounts = await store.archive.ledger(home)
            found = [*_table(party, club, records), *_chips(club, accounts, records)]
            if await _busy(stage, store, party):
                found.append("stuck: work is still waiting")
            for record in records:
                for check in (_cards, _secrecy, _deliveries, _moves):
                    found += [f"{one}, hand {record.hand}" for one in check(party, record)]
                if not _overlaps(party, record, deaf):
                    found += [f"{one}, hand {record.hand}" for one in _time_outs(party, record)]
            wrong += [f"{one}, chat {home}" for one in found]
    return [*wrong, *_conduct(stage)]


async def _busy(stage, store, party):
    return (await store.groups.load(party.chat.id)).due is not None or stage.tg.unconfirmed


def _overlaps(party, record, spans):
    began = party.dealt.get(record.hand, record.time)
    return any(start <= record.time + 1 and began <= end for start, end in spans)


def _table(party, club, records):
    if club.table or not party.closed or not records:
        yield "stuck: the table did not play and close"
    if any("quiet minutes" in text for text in party.shown[party.chat.id][None]):
        yield "stuck: the table fell idle"
    numbers = [record.hand for record in records]
    if numbers != list(range(1, club.hands + 1)) or not party.dealt.keys() <= set(numbers):
        yield f"settlement: {club.hands} hands were dealt, and {numbers} settled"


def _chips(club, accounts, records):
    for user, account in accounts.items():
        nets = [one.net for record in records for one in record.everyone if one.user == user]
        if (account.hands, account.net) != (len(nets), sum(nets)):
            yield f"settlement: {account} against the results {nets}"
        refilled = account.chips - STARTING_CHIPS - sum(nets)
        if not account.refills <= refilled <= account.refills * club.rules.refill:
            yield f"chips: {account} against the results {nets}"


def _held(result):
    return [*filter(None, [result.burned]), *result.cards]


def _names(record, cards):
    return [card_name(say, card, record.rules) for card in cards]


def _tables(party, record):
    return [text for text in party.shown[party.chat.id][record.hand] if " · result" not in text]


def _cards(party, record):
    published = {found for text in _tables(party, record) for found in re.findall(HEX, text)}
    if published - {fingerprint(record.seed)}:
        yield "cards: the fingerprint changed"
    deck, seats = shuffled(record.seed), (*record.players, record.bank)
    dealt = [card for result in seats for card in _held(result)]
    if [_held(result)[0] for result in seats] != deck[: len(seats)]:
        yield "cards: the hidden cards are not the seed's"
    if set(dealt) != set(deck[: len(dealt)]):
        yield "cards: the drawn cards are not the seed's"


def _secrecy(party, record):
    for text in _tables(party, record):
        rest = text
        banking = not re.search(r"^(⏳|👉|🔹) .* · ", text, re.MULTILINE)
        for result in record.everyone:
            line = re.search(rf"^(\S+) {result.name} · [^🔥\n]*(🔥\S+)?", text, re.MULTILINE)
            rest = rest.replace(line[0], "")
            shown = re.findall(f"{SIGN}|{FACE_DOWN}", line[0].partition("🔥")[0])
            held = short(say, result.cards, record.rules).split()[: len(shown)]
            if len(held) < len(shown) or any(
                sign not in (card, FACE_DOWN) for sign, card in zip(shown, held, strict=True)
            ):
                yield f"cards: the table showed {line[0]}"
            declared = record.score(result).final and len(shown) == len(result.cards)
            secret = not declared and not (banking and result is record.bank)
            if secret and (FACE_DOWN not in shown or " = " in line[0]):
                yield f"secrecy: the table showed {line[0]}"
        if re.search(f"{SIGN}|{NAME}", rest):
            yield f"secrecy: the table showed {rest!r}"
    for person in party.people:
        own = [card for r in record.everyone if r.user == person.id for card in _held(r)]
        allowed = {*_names(record, own), *short(say, own, record.rules).split()}
        toasts = [text for _, texts in _taps(party, record, person) for text in texts]
        for text in (*party.shown[person.id][record.hand], *toasts):
            if set(re.findall(f"{SIGN}|{NAME}", text)) - allowed:
                yield f"secrecy: {person.name} holds {own} and was told {text!r}"


def _deliveries(party, record):
    results = [text for text in party.shown[party.chat.id][record.hand] if " → " in text]
    amounts = [f"{result.name} {say.signed(result.net)} → " for result in record.everyone]
    if not results or not all(amount in text for text in results for amount in amounts):
        yield f"delivery: the settlement came as {results}"
    for person, result in _seated(record, party.people):
        came = "\n".join(party.shown[person.id][record.hand])
        owed = _names(record, {_held(result)[0], result.cards[0]})
        for _, texts in _taps(party, record, person, "cover"):
            # A card that ends the turn is turned up at once.
            owed += [re.match(NAME, t)[0] for t in texts if MADE.match(t) and t.endswith(".")]
        if person.started and not all(f"Your card: {name}" in came for name in owed):
            yield f"delivery: {person.name} was owed {owed} and got {came!r}"


def _seated(record, people):
    return [(p, result) for p in people for result in record.everyone if result.user == p.id]


def _taps(party, record, person, *verbs):
    """Each with what the bot answered, which is nothing if it died first."""
    taps = party.moves[record.hand, person.id]
    told = party.stage.told
    return [(t, told[t.id]) for t in taps if not verbs or t.data.split(":")[0] in verbs]


def _made(taps):
    return [text for _, texts in taps for text in texts if MADE.match(text)]


def _maybe_made(taps):
    return [tap for tap, texts in taps if not texts or any(map(MADE.match, texts))]


def _moves(party, record):
    for person, result in _seated(record, party.attentive):
        for tap, texts in _taps(party, record, person):
            if len(texts) > 1:
                yield f"twice: {tap.data} was answered {sorted(texts)}"
        once = {
            "bet": f"You bet {say.number(result.bet)}. ",
            "stand": f"You stand on {points(record.score(result))}.",
            "burn": _names(record, result.cards)[0] if result.burned else "no burn",
        }
        for verb, expected in once.items():
            made = _made(_taps(party, record, person, verb))
            if len(made) > 1 or not all(text.startswith(expected) for text in made):
                yield f"move: {person.name} was told {made}, and the record has {result}"
        draws = _taps(party, record, person, "hit", "cover")
        drawn = iter(_names(record, result.cards[1:]))
        if not all(re.match(NAME, text)[0] in drawn for text in _made(draws)):
            yield f"move: {person.name} was told {_made(draws)}, and the record has {result}"
        versions = {tap.data.split(":")[-1] for tap in _maybe_made(draws)}
        if len(result.cards) - 1 > len(versions) and _stood(party, record, person, result):
            yield f"twice: {person.name} asked for {len(versions)} cards and has {result.cards}"


def _stood(party, record, person, result):
    """Whether the turn ended by the person's own choice, as an absent bank's does not."""
    return result is not record.bank or _made(_taps(party, record, person, "stand"))


def _time_outs(party, record):
    all_bust = all(player.outcome is Outcome.BUST for player in record.players)
    for person, result in _seated(record, party.attentive):
        banking = result is record.bank
        bets = {t.data.split(":")[1] for t in _maybe_made(_taps(party, record, person, "bet"))}
        if not banking and not bets & {str(result.bet), "max"}:
            yield f"time-out: {person.name} did not choose the bet"
        had_to_stand = not record.score(result).final and not (banking and all_bust)
        if had_to_stand and not _maybe_made(_taps(party, record, person, "stand")):
            yield f"time-out: {person.name} did not choose to stand"


def _conduct(stage):
    if stage.tg.rate_limited:
        yield f"429: the bot earned {stage.tg.rate_limited}"
    secret = re.escape(TOKEN.partition(":")[2])
    card = rf"{NAME}|{SIGN}|\b(?:{'|'.join(DECK)})\b"
    for bot in stage.bots:
        for line in bot.log.replace(str(stage.folder), "").splitlines():
            if re.search(f"{secret}|{HEX}|{card}", line):
                yield f"log: a secret in {line!r}"
            if re.search(r"Traceback|Passed over|CRITICAL", line):
                yield f"log: {line!r} in {bot.path}"
