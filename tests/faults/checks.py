"""What must hold after any game, whatever befell the bot. Each check yields what is wrong."""

import re
from contextlib import suppress
from itertools import pairwise

from bot.game.accounts import is_computer
from bot.game.cards import DECK, fingerprint, shuffled
from bot.game.rules import POT_BETS, STARTING_CHIPS
from bot.game.score import Outcome
from bot.store.audit import audit
from bot.views.cards import FACE_DOWN, card_name, points, values
from bot.views.language import words
from tests.faults.players import MADE, seat_line
from tests.world import TOKEN

CLOSING_SECONDS = 600
"""Less than it takes an idle table to close by itself."""
CARD_SECONDS = 5
"""A card may miss a hand that ends this soon after it was dealt,"""
UPSET_SECONDS = 35
"""or this soon after a failure: the longest back-off, and a little."""
NAME = r"(?:Ace|[2-7]|Jack|Knight|Queen|King) of [A-Z][a-z]+"
VALUES = rf"{FACE_DOWN}|⭐|(?<!\d)½|[\d½]\+[\d½]"
RESULT = r"You win [\d,]+|You lose [\d,]+|You neither win"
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
            found += [*_matches(party, club, accounts, records), *_pots(records)]
            if await _busy(stage, store, party):
                found.append("stuck: work is still waiting")
            for record in records:
                for check in (_cards, _secrecy, _deliveries, _endings, _moves, _stakes):
                    found += [f"{one}, hand {record.hand}" for one in check(party, record)]
                if not _overlaps(party, record, deaf):
                    found += [f"{one}, hand {record.hand}" for one in _time_outs(party, record)]
            wrong += [f"{one}, chat {home}" for one in found]
    return [*wrong, *_conduct(stage)]


async def _busy(stage, store, party):
    return (await store.groups.load(party.chat.id)).due is not None or stage.tg.unconfirmed


def _began(party, record):
    return party.dealt.get(fingerprint(record.seed), record.time)


def _overlaps(party, record, spans):
    began = _began(party, record)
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


def _chips(club, accounts, records):
    for account in accounts.values():
        nets = _nets(records, account.name, match=None)
        if (account.hands, account.net) != (len(nets), sum(nets)):
            yield f"settlement: {account} against the results {nets}"
        refilled = account.chips - STARTING_CHIPS - sum(nets)
        if not account.refills <= refilled <= account.refills * club.rules.refill:
            yield f"chips: {account} against the results {nets}"


def _nets(records, name, match):
    results = (one for record in records if record.match == match for one in record.everyone)
    return [one.net for one in results if one.name == name]


def _matches(party, club, accounts, records):
    if party.podiums.keys() != set(range(1, club.matches + 1)) or party.match != bool(club.matches):
        yield f"delivery: {club.matches} matches had the podiums {list(party.podiums)}"
    finished, rules = [], club.rules
    for match, texts in party.podiums.items():
        for text in texts:
            rows = dict(re.findall(r"^\S+ (.+) · ([\d,]+|left)$", text, re.MULTILINE))
            stack = max(STARTING_CHIPS, rules.max_bet * rules.largest_win * (len(rows) - 1))
            if len(rows) < 2 or any(
                chips not in ("left", say.number(stack + sum(_nets(records, name, match))))
                for name, chips in rows.items()
            ):
                yield f"chips: match {match} ended as {text!r}"
        finished += [] if "ends early" in text else rows
    for user, account in accounts.items():
        if not is_computer(user) and account.matches != finished.count(account.name):
            yield f"settlement: {account} finished {finished.count(account.name)} matches"


def _pots(records):
    """A pot goes from duel to duel, unless a new one is staked."""
    met = set()
    for last, record in pairwise(one for one in records if one.pot is not None):
        left, least = last.pot + last.bank.net, record.rules.min_bet
        met.add(last.players[0].user)
        same = (last.bank.user, last.match) == (record.bank.user, record.match)
        goes_on = same and left >= least and record.players[0].user not in met
        if record.pot != left if goes_on else record.pot > POT_BETS * least:
            yield f"chips: a pot of {left} became {record.pot}, hand {record.hand}"
        met = met if goes_on else set()


def _held(result):
    return [*filter(None, [result.burned]), *result.cards]


def _names(record, cards):
    return [card_name(say, card, record.rules) for card in cards]


def _tables(party, record):
    return party.tables.get(fingerprint(record.seed), ())


def _cards(party, record):
    titles = (re.findall(r"🃏 Hand (\d+)", table.text) for table in _tables(party, record))
    if any(title not in ([], [str(record.hand)]) for title in titles):
        yield "cards: the shuffle code was shown with another hand"
    deck, seats = shuffled(record.seed), (*record.players, record.bank)
    dealt = [card for result in seats for card in _held(result)]
    if [_held(result)[0] for result in seats] != deck[: len(seats)]:
        yield "cards: the hidden cards are not the seed's"
    if set(dealt) != set(deck[: len(dealt)]):
        yield "cards: the drawn cards are not the seed's"


def _secrecy(party, record):
    for table in _tables(party, record):
        yield from _seats(record, table.text)
        yield from _picture(record, table)
    saw_early = set()
    for person in party.people:
        own = [card for r in record.everyone if r.user == person.id for card in _held(r)]
        cards = party.cards[record.hand, person.id]
        toasts = [text for _, texts in _taps(party, record, person) for text in texts]
        for text in (*(card.text for card in cards), *toasts):
            if set(re.findall(NAME, text)) - set(_names(record, own)):
                yield f"secrecy: {person.name} holds {own} and was told {text!r}"
            if re.search(NAME, text) and re.search("You bet |Place your bet|card comes", text):
                saw_early.add(person.name if text in toasts else None)
        for card in cards:
            if card.drawn not in (None, *own):
                yield f"secrecy: {person.name} holds {own} and was shown {card.drawn}"
            if "\n🏦 " in card.text.replace("🏦 You hold", ""):
                yield from _seats(record, card.text.split("\n\n")[1], viewer=person.id)
            for shown in re.findall(r"Your hand: (\S+)", card.text):
                held = values(own[-len(_result(record, person).cards) :], record.rules)
                if not held.startswith(shown):
                    yield f"secrecy: {person.name} holds {held} and was told {shown}"
    # Whoever bets last gets the card with the answer.
    if record.rules.betting == "blind" and (None in saw_early or len(saw_early) > 1):
        yield f"secrecy: a card was shown before the blind bets: {saw_early}"


def _result(record, person):
    return next(result for result in record.everyone if result.user == person.id)


def _seats(record, text, viewer=None):
    rest, banking = text, not re.search(r"^(⏳|👉|🔹) .*  ", text, re.MULTILINE)
    for result in record.everyone:
        line = seat_line(result.name, text)
        if line is None:
            yield f"cards: {result.name} is missing from {text!r}"
            continue
        rest = rest.replace(line[0], "")
        shown = line["cards"].split("+")
        held = values(result.cards, record.rules).split("+")[: len(shown)]
        if len(held) < len(shown) or any(
            value not in (card, FACE_DOWN) for value, card in zip(shown, held, strict=True)
        ):
            yield f"cards: the table showed {line[0]}"
        declared = record.score(result).final and len(shown) == len(result.cards)
        turned_up = declared or (banking and result is record.bank) or result.user == viewer
        if not turned_up and (FACE_DOWN not in shown or line["sum"]):
            yield f"secrecy: the table showed {line[0]}"
    if re.search(f"{NAME}|{VALUES}", rest):
        yield f"secrecy: the table showed {rest!r}"


def _picture(record, table):
    """It hides what its caption hides."""
    for result, (cards, score) in zip(record.everyone, table.drawn or (), strict=bool(table.drawn)):
        line = seat_line(result.name, table.text)
        if not line or values(cards, record.rules) != line["cards"] or (score and None in cards):
            yield f"secrecy: the picture showed {cards} {score} beside {table.text!r}"
        if any(card not in (held, None) for card, held in zip(cards, result.cards, strict=False)):
            yield f"cards: the picture showed {cards} for {result.cards}"


def _deliveries(party, record):
    results = party.results.get(record.hand, ())
    amounts = [f"{result.name} {say.signed(result.net)} → " for result in record.everyone]
    if not results or not all(amount in text for text in results for amount in amounts):
        yield f"delivery: the settlement came as {results}"
    for person, result in _seated(record, party.people):
        if not person.started or _upset(party, person, record.time - UPSET_SECONDS, record.time):
            continue
        came = "\n".join(card.text for card in party.cards[record.hand, person.id])
        for name, since in _owed(party, record, person, result):
            if since < record.time - CARD_SECONDS and f"Your card: {name}" not in came:
                yield f"delivery: {person.name} was owed {name} and got {came!r}"


def _owed(party, record, person, result):
    """Each hidden card, and by when it was dealt."""
    dealt = _began(party, record)
    if record.rules.betting == "blind":
        bets = (tap for one in party.people for tap, _ in _taps(party, record, one, "bet"))
        chose = all(any(p.id == one.user for p in party.attentive) for one in record.players)
        dealt = max((tap.date for tap in bets), default=dealt) if chose else record.time
    yield _names(record, _held(result))[0], dealt
    for tap, texts in _taps(party, record, person, "cover", "burn"):
        # A card that ends the turn is turned up at once.
        hidden = (text for text in texts if MADE.match(text) and text.endswith("."))
        yield from ((re.match(NAME, text)[0], tap.date) for text in hidden)


def _upset(party, person, start, end):
    upsets = party.stage.upsets
    return any(start <= when <= end + 1 for when in (*upsets[None], *upsets[person.id]))


def _endings(party, record):
    for person, result in _seated(record, party.people):
        cards = party.cards[record.hand, person.id]
        told = {found for card in cards for found in re.findall(RESULT, card.text)}
        verdict = f"You {'win' if result.net > 0 else 'lose'} {say.number(abs(result.net))}"
        span = _began(party, record) - UPSET_SECONDS, record.time + UPSET_SECONDS
        owed = cards and not _upset(party, person, *span)
        if (told or owed) and told != {verdict if result.net else "You neither win"}:
            yield f"delivery: {person.name} has {result.net}, and the card ended with {told}"


def _seated(record, people):
    return [(p, result) for p in people for result in record.everyone if result.user == p.id]


def _taps(party, record, person, *verbs):
    """Each with what the bot answered, which is nothing if it died first."""
    taps = party.moves[fingerprint(record.seed), person.id]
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
            "stand": f"You stand on {points(record.score(result))}.",
            "burn": _names(record, result.cards)[0] if result.burned else "no burn",
        }
        for verb, expected in once.items():
            made = _made(_taps(party, record, person, verb))
            if ahead := [text for text in made if text.startswith("You will")]:
                made = [text for text in made if text not in ahead] + ahead * len(result.cards[1:])
            if len(made) > 1 or not all(text.startswith(expected) for text in made):
                yield f"move: {person.name} was told {made}, and the record has {result}"
        draws = _taps(party, record, person, "hit", "cover")
        drawn = iter(_names(record, result.cards[1:]))
        if not all(re.match(NAME, text)[0] in drawn for text in _made(draws)):
            yield f"move: {person.name} was told {_made(draws)}, and the record has {result}"
        versions = {tap.data.split(":")[-1] for tap in _maybe_made(draws)}
        if len(result.cards) - 1 > len(versions) and _stood(party, record, person, result):
            yield f"twice: {person.name} asked for {len(versions)} cards and has {result.cards}"


def _stakes(party, record):
    """One bet is taken, each raise is higher, and the last is what was played for."""
    for person, result in _seated(record, party.attentive):
        bets, raises = (_taps(party, record, person, verb) for verb in ("bet", "raise"))
        made = _made(bets + raises)
        told = [int(re.search(r"\d[\d,]*", text)[0].replace(",", "")) for text in made]
        unheard = any(not texts for _, texts in raises)
        last = not told or result.bet == told[-1] or (unheard and result.bet > told[-1])
        if len(_made(bets)) > 1 or told != sorted(set(told)) or not last:
            yield f"move: {person.name} was told {made}, and the record has {result}"


def _stood(party, record, person, result):
    """Whether the turn ended by the person's own choice, as an absent bank's does not."""
    return result is not record.bank or _made(_taps(party, record, person, "stand"))


def _time_outs(party, record):
    all_bust = all(player.outcome is Outcome.BUST for player in record.players)
    for person, result in _seated(record, party.attentive):
        banking = result is record.bank
        bets, raises = (_maybe_made(_taps(party, record, person, v)) for v in ("bet", "raise"))
        chosen = {tap.data.split(":")[1] for tap in bets + raises}
        if not banking and not (bets and chosen & {str(result.bet), "max"}):
            yield f"time-out: {person.name} did not choose the bet"
        had_to_stand = not record.score(result).final and not (banking and all_bust)
        stood = _maybe_made(_taps(party, record, person, "stand"))
        if result.timed_out or (had_to_stand and not stood):
            yield f"time-out: {person.name} did not choose to stand"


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
