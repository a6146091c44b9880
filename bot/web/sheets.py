"""What is one tap away: the last hands, the standings and how to play."""

from collections.abc import Callable, Iterator, Mapping

from bot.game.cards import MATTA
from bot.game.table.club import Club
from bot.store import Store
from bot.store.draft import Draft
from bot.views import names, seats
from bot.views.cards import points
from bot.views.commentary import hand_headline
from bot.views.language import Words
from bot.views.rules import rules_text
from bot.views.teaching import guide
from bot.web.frames import Row, Section, Sheet, Topic

HISTORY_HANDS = 10
LEADERS = 20


async def sheet(say: Words, store: Store, room_id: int, user: int, topic: Topic) -> Sheet:
    draft = await store.rooms.load(room_id)
    match topic:
        case "history":
            sections = await _history(say, store, draft, user)
        case "standings":
            sections = await _standings(say, store, draft, user)
        case "rules":
            sections = [*_rules(say, draft.room.club)]
    return Sheet(topic=topic, sections=sections or [Section(text=say("history-empty"))])


async def _history(say: Words, store: Store, draft: Draft, user: int) -> list[Section]:
    records = await store.archive.last_hands(draft.room, HISTORY_HANDS)
    called = await _called(store, draft, names.in_records(records))
    return [
        Section(
            heading=say("title-hand", hand=record.hand),
            text=hand_headline(say, record),
            rows=[
                Row(
                    name=called.get(seat.user, seat.name),
                    figure=say.signed(seat.net or 0),
                    net=seat.net or 0,
                    own=seat.user == user,
                    cards=tuple(filter(None, seat.cards)),
                    note=f"{points(seat.score)} {say('note-bank') * seat.bank}".strip(),
                )
                for seat in seats.settled(say, record, {})
                if seat.score
            ],
        )
        for record in reversed(records)
    ]


async def _standings(say: Words, store: Store, draft: Draft, user: int) -> list[Section]:
    club = draft.room.club
    leaders, people, place = await store.archive.ranking(draft.room.id, LEADERS, user)
    totals, match = club.evening.totals, club.table.match if club.table else None
    once = {one: total.name for one, total in totals.items()}
    once |= {one: account.name for one, account in leaders.items()}
    called = await _called(store, draft, once | (club.table.names if club.table else {}))

    def ranked(heading: str, scores: Mapping[int, int], shown: Callable[[int], str]) -> Section:
        rows = [
            Row(
                name=called[one],
                figure=shown(score),
                net=score if shown == say.signed else 0,
                place=1 + sum(other > score for other in scores.values()),
                own=one == user,
                note=f"🏆 {won}" if (won := club.champions.get(one)) else "",
            )
            for one, score in sorted(scores.items(), key=lambda pair: -pair[1])
        ]
        return Section(heading=heading, rows=rows)

    nets = {one: account.ranked_net for one, account in leaders.items() if account.hands}
    evening = {one: total.net for one, total in totals.items()}
    season = ranked(say("top-title", season=club.season), nets, say.signed)
    if place and user not in leaders and user in called:
        season.text = say("top-place", name=say.name(called[user]), place=place, people=people)
    sections = (
        ranked(say("podium-match", match=club.matches), match.stacks if match else {}, say.number),
        ranked(say("evening", hands=club.evening.hands), evening, say.signed),
        season,
    )
    return [section for section in sections if section.rows]


async def _called(store: Store, draft: Draft, once: Mapping[int, str]) -> dict[int, str]:
    await store.rooms.load_accounts(draft, once)
    return names.today(draft.room.club, once)


def _rules(say: Words, club: Club) -> Iterator[Section]:
    rules = club.rules_in_play
    taught = guide(say, rules)
    yield Section(heading=taught.goal)
    yield Section(text=taught.numbers, cards=("1d", "3c", "5s", "7b"))
    yield Section(text=taught.figures, cards=("Fs", "Cb", "Rc"))
    if taught.matta:
        yield Section(text=taught.matta, cards=(MATTA,))
    yield Section(text=taught.reale, cards=("7d", "Fc"))
    in_match = bool(club.table and club.table.match)
    heading, _, text = rules_text(say, rules, in_match, club.solo).partition("\n")
    yield Section(heading=heading, text=text)
