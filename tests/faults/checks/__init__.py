"""What must hold after any game, whatever befell the bot. Each check yields what is wrong."""

import re
from functools import partial
from itertools import chain

from bot.game.cards import DECK, fingerprint
from bot.ops.data.audit import audit
from tests.faults.checks.cards import secrecy, shuffle
from tests.faults.checks.chips import balances, matches, pots
from tests.faults.checks.evidence import NAME, VALUES
from tests.faults.checks.friends import among_friends
from tests.faults.checks.messages import deliveries, endings
from tests.faults.checks.play import draws, moves, stakes, time_outs
from tests.faults.friends import FriendsParty
from tests.faults.page_players import PageParty
from tests.faults.players import RESULT, Party
from tests.faults.tally import AMONG_FRIENDS, IN_THE_CHAT, ON_PAGES, Tally
from tests.world import TOKEN

CLOSING_SECONDS = 600
"""Less than it takes an idle table to close by itself."""
CHECKS = {Party: IN_THE_CHAT, PageParty: ON_PAGES, FriendsParty: AMONG_FRIENDS}
HEX = r"[0-9a-f]{64}"


async def finish(stage, parties, play_on=True):
    """Close the tables, and list all that is wrong.

    A long run must not `play_on` while it is inspected: that holds up the sandbox, in this same
    process, until the bot's calls time out and it sends its messages twice.
    """
    async with stage.store() as store:
        if play_on:
            await _until(stage, partial(_each_check_has_a_case, stage, store, parties))
        for party in parties:
            party.stopping = True
        await _until(stage, partial(_settled, stage, store, parties))
        wrong = await _inspect(stage, store, parties)
        wrong += [f"audit: {books}" async for books in audit(store) if not books.balanced]
        if not await _settled(stage, store, parties):
            wrong.append("stuck: work is still waiting")
    return [*wrong, *_conduct(stage), *stage.tally.below()]


async def _until(stage, condition):
    """If it never holds, the checks will say so."""
    deadline = stage.clock.now() + CLOSING_SECONDS
    while not await condition() and stage.clock.now() < deadline:
        await stage.clock.sleep(2)


async def _each_check_has_a_case(stage, store, parties):
    """A test's fault may have excused all the hands so far, and then play must go on."""
    await _inspect(stage, store, parties)
    return not any(stage.tally.below())


async def _settled(stage, store, parties):
    if stage.tg.unconfirmed or not all(party.closed for party in parties):
        return False
    return all([(await store.rooms.load(party.chat.id)).due is None for party in parties])


async def _inspect(stage, store, parties):
    stage.tally, wrong = Tally(chain(*(CHECKS[type(party)] for party in parties))), []
    for party in parties:
        if party.chat is None:
            wrong.append("stuck: a host got no link")
            continue
        home = party.chat.id
        club = (await store.rooms.load(home)).room.club
        records = await store.archive.hands(home)
        _, accounts = await store.archive.ledger(home)
        stage.read_calls()
        stage.read_served()
        found = [*balances(club, accounts, records), *pots(records)]
        if isinstance(party, PageParty):
            found += party.faults(club, records)
        elif isinstance(party, FriendsParty):
            found += among_friends(party, club, records)
        else:
            found += _in_the_chat(party, club, accounts, records)
        wrong += [f"{one}, chat {home}" for one in found]
    return wrong


def _in_the_chat(party, club, accounts, records):
    yield from _table(party, club, records)
    yield from matches(party, club, accounts, records)
    secrets = partial(secrecy, records=records)
    for record in records:
        for check in (shuffle, secrets, deliveries, endings, moves, draws, stakes, time_outs):
            yield from (f"{one}, hand {record.hand}" for one in check(party, record))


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
