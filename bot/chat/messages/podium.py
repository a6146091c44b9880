"""The messages for the end of a match."""

from dataclasses import replace
from functools import partial

from bot.chat.messages import markup, seats
from bot.chat.messages.keyboards import result_keyboard
from bot.chat.messages.message import Message, caption
from bot.chat.messages.venue import Venue
from bot.game.rules import Suits
from bot.game.table.events import MatchOver
from bot.views import rankings
from bot.views.language import Words
from bot.views.news import news_lines
from bot.views.pictures import Standing, can_draw, podium_picture
from bot.views.seats import picture_name
from bot.views.text import lines, paragraphs
from bot.views.view_model import ViewModel

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def podium_message(
    say: Words, match: MatchOver, group: str, suits: Suits, model: ViewModel | None, venue: Venue
) -> Message:
    ranking, notes = rankings.podium(say, match, venue.solo), model.status.notes if model else ()
    headline = lines(ranking.heading, *ranking.notes, *news_lines(say, match.news), *notes)
    podium = _podium(say, headline, match, ranking, group, suits, venue.pictures)
    return replace(podium, keyboard=result_keyboard(say, model, venue) if model else [])


def own_place(
    say: Words, match: MatchOver, group: str, suits: Suits, user: int, pictures: bool
) -> Message:
    """The podium, for one player's private chat."""
    own = next(one for one in match.standings if one.user == user)
    ranking = rankings.podium(say, match, solo=False)
    place = "first" if own.place == 1 else "other"
    headline = lines(
        f"🃏 <b>{say('podium-match', match=match.number)}</b> · {markup.text(group)}",
        ranking.heading,
        *ranking.notes,
        say(f"place-{place}", place=own.place, players=len(match.standings), chips=own.chips),
        say("place-trophy") if own.trophy else "",
    )
    return _podium(say, headline, match, ranking, group, suits, pictures)


def _podium(
    say: Words,
    headline: str,
    match: MatchOver,
    ranking: rankings.Ranking,
    group: str,
    suits: Suits,
    pictures: bool,
) -> Message:
    called, standings, rows = [one.name for one in ranking.ranks], [], []
    for seat, one in enumerate(ranking.ranks, 1):
        label, fallback = picture_name(say, one.user, one.name), say("picture-seat", seat=seat)
        standings.append(Standing(one.place or seat, label, fallback, one.figure))
        mark = medal(one.place) if one.place else "▫️"
        rows.append(f"{mark} {markup.bold(one.name)} · {one.figure}")
    if not (pictures and match.finished):
        return Message(paragraphs(headline, lines(*rows)))

    number = say("podium-match", match=match.number)
    subtitle = f"{group} · {number}" if group and can_draw(group) else number
    picture = partial(podium_picture, say("podium-title"), subtitle, standings, suits)
    text = caption(lines(headline, seats.undrawn(say, called)), lines(*rows))
    return Message(text, picture=picture)
