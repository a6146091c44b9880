"""What is one tap away: the last hands, the standings, how to play and the house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.engine import Engine
from bot.game.cards import MATTA
from bot.game.table.club import Club
from bot.game.table.table_view import table_view
from bot.store import Store
from bot.store.draft import Draft
from bot.views import names, rankings, seats
from bot.views.cards import points
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.results import hand_result, past_title
from bot.views.rules import rules_text
from bot.views.teaching import guide
from bot.views.text import lines
from bot.web.frames import Row, Section, Sheet, Topic
from bot.web.house_rules import house_rules
from bot.web.podium import evening_section, ranking_section
from bot.web.viewer import Viewer

HISTORY_HANDS = 10
LEADERS = 20


async def sheet(engine: Engine, room_id: int, viewer: Viewer, topic: Topic) -> Sheet:
    store, say, user = engine.store, viewer.say, viewer.user
    draft = await store.rooms.load(room_id, [user])
    match topic:
        case "history":
            sections = await _history(say, store, draft, user)
        case "standings":
            sections = await _standings(say, store, draft, user)
        case "rules":
            sections = [*_rules(say, draft.room.club)]
        case "settings":
            sections = house_rules(say, draft.room.club, viewer.actor, engine.clock.now())
    return Sheet(topic=topic, sections=sections)


async def _history(say: Words, store: Store, draft: Draft, user: int) -> list[Section]:
    records = await store.archive.last_hands(draft.room, HISTORY_HANDS)
    called = await _called(store, draft, names.in_records(records))
    hands = [
        Section(
            heading=past_title(say, record),
            text=hand_result(say, record).headline,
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
    news = lines(*news_lines(say, reversed(draft.room.club.news)))
    return [Section(text=news)] * bool(news) + (hands or [Section(text=say("history-empty"))])


async def _standings(say: Words, store: Store, draft: Draft, user: int) -> list[Section]:
    club = draft.room.club
    leaders, people, place = await store.archive.ranking(draft.room.id, LEADERS, user)
    leaders |= await store.rooms.champions(draft)
    totals = club.evening.totals
    once = {one: total.name for one, total in totals.items()}
    called = await _called(store, draft, once | {one: leaders[one].name for one in leaders})
    today = {one: replace(total, name=called[one]) for one, total in totals.items()}
    stacks = rankings.stacks(say, table_view(club, now=0)) if club.table else []
    every = [
        rankings.Ranking(say("podium-match", match=club.matches), stacks),
        *([rankings.podium(say, club.podium, club.solo)] if club.podium else []),
    ]
    sections = [ranking_section(club, ranking, user) for ranking in every if ranking.ranks]
    sections += [evening_section(say, club, today, user)] if today else []
    season = rankings.season(say, club.season, leaders, called, LEADERS)
    sections += [ranking_section(club, ranking, user) for ranking in season if not club.solo]
    if place and user not in leaders and user in called:
        own = say("top-place", name=say.name(called[user]), place=place, people=people)
        sections.append(Section(text=own))
    return sections or [Section(text=say("top-empty"))]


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
