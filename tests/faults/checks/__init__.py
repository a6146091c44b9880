"""What must hold after any game, whatever befell the bot. Each check yields what is wrong."""

import re
from contextlib import suppress

from bot.game.cards import DECK, fingerprint
from bot.ops.data.audit import audit
from tests.faults.checks.cards import secrecy, shuffle
from tests.faults.checks.chips import balances, matches, pots
from tests.faults.checks.evidence import NAME, RESULT, VALUES, began_at
from tests.faults.checks.messages import deliveries, endings
from tests.faults.checks.play import draws, moves, stakes, time_outs
from tests.faults.page_players import PageParty
from tests.world import TOKEN

CLOSING_SECONDS = 600
"""Less than it takes an idle table to close by itself."""
HEX = r"[0-9a-f]{64}"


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
        stage.read_served()
        wrong += [f"audit: {books}" async for books in audit(store) if not books.balanced]
        for party in parties:
            home = party.chat.id
            club = (await store.rooms.load(home)).room.club
            records = await store.archive.hands(home)
            _, accounts = await store.archive.ledger(home)
            found = [*balances(club, accounts, records), *pots(records)]
            if await _busy(stage, store, party):
                found.append("stuck: work is still waiting")
            if isinstance(party, PageParty):
                found += party.faults(club, records)
            else:
                found += _in_the_chat(party, club, accounts, records, deaf)
            wrong += [f"{one}, chat {home}" for one in found]
    return [*wrong, *_conduct(stage)]


def _in_the_chat(party, club, accounts, records, deaf):
    yield from _table(party, club, records)
    yield from matches(party, club, accounts, records)
    for record in records:
        checks = [shuffle, secrecy, deliveries, endings, moves, draws, stakes]
        for check in checks + [time_outs] * (not _overlaps(party, record, deaf)):
            yield from (f"{one}, hand {record.hand}" for one in check(party, record))


async def _busy(stage, store, party):
    return (await store.rooms.load(party.chat.id)).due is not None or stage.tg.unconfirmed


def _overlaps(party, record, spans):
    began = began_at(party, record)
    return any(start <= record.time + 1 and began <= end for start, end in spans)


def _table(party, club, records):
    if club.table or not party.closed or not records:
        yield "stuck: the table did not play and close"
    if any("quiet minutes" in text for text in party.said):
        yield "stuck: the table fell idle"
    numbers = [record.hand for record in records]
    if numbers != list(range(1, club.hands + 1)) or not party.results.keys() <= set(numbers):
        yield f"settlement: {club.hands} hands were dealt, and {numbers} settled"
    if party.tables.keys() - {fingerprint(record.seed) for record in records}:
        yield "cards: a table's shuffle code is that of no hand"
    for text in party.first_cards:
        if re.search(RESULT, text):
            yield f"delivery: a card was sent after its hand: {text!r}"
    for text in (one.text for person in party.people for one in party.cards[None, person.id]):
        if re.search(f"{NAME}|{VALUES}", text):
            yield f"secrecy: a message that is no card says {text!r}"


def _conduct(stage):
    if stage.tg.rate_limited:
        yield f"429: the bot earned {stage.tg.rate_limited}"
    secret = re.escape(TOKEN.partition(":")[2])
    card = rf"{NAME}|{VALUES}|\b(?:{'|'.join(DECK)})\b"
    for bot in stage.bots:
        for line in bot.log.replace(str(stage.folder), "").splitlines():
            if re.search(f"{secret}|{HEX}|{card}", line):
                yield f"log: a secret in {line!r}"
            if re.search(r"Traceback|Passed over|CRITICAL", line):
                yield f"log: {line!r} in {bot.path}"
