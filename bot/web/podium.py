"""Rankings as the page takes them: a match's podium, an evening's, and those in the standings."""

from collections.abc import Mapping

from bot.game.ledger.evening import Total
from bot.game.table.club import Club
from bot.views import rankings
from bot.views.evening import summary
from bot.views.language import Words
from bot.views.text import lines
from bot.web.faces import face_of
from bot.web.frames import Row, Section


def final_ranking(say: Words, club: Club, viewer: int) -> Section | None:
    """The podium of the match that has just ended or, once the table has closed, the evening."""
    if not club.table:
        totals = club.evening.totals
        return evening_section(say, club, totals, viewer) if totals else None
    if not club.podium:
        return None
    section = ranking_section(club, rankings.podium(say, club.podium, club.solo), viewer)
    section.won = any(row.own and row.place == 1 for row in section.rows)
    return section


def ranking_section(club: Club, ranking: rankings.Ranking, viewer: int) -> Section:
    rows = [
        Row(
            name=one.name,
            figure=one.figure,
            net=one.score if ranking.signed else 0,
            place=one.place,
            own=one.user == viewer,
            note="🏆" * one.trophy,
            **face_of(club, one.user, one.name),
        )
        for one in ranking.ranks
    ]
    trophy = any(one.trophy for one in ranking.ranks)
    return Section(heading=ranking.heading, text=lines(*ranking.notes), rows=rows, trophy=trophy)


def evening_section(say: Words, club: Club, totals: Mapping[int, Total], viewer: int) -> Section:
    evening = summary(say, club.evening.hands, totals, club.solo, club.evening.coaching)
    section, called = ranking_section(club, evening.ranking, viewer), evening.called
    section.won = viewer in evening.winners
    section.highlights = [
        Row(
            note=one.title,
            name=say.listed(say.name(called[user]) for user in one.users) or one.text,
            figure=one.figure,
            own=viewer in one.users,
            cards=one.cards,
            **face_of(club, one.users[0], called[one.users[0]]) if one.users else {},
        )
        for one in evening.highlights
    ]
    return section
