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
    rows = lines(
        *(
            f"{medal(one.place) if one.place else '▫️'} {markup.bold(one.name)} · {one.figure}"
            for one in ranking.ranks
        )
    )
    if not (pictures and match.finished):
        return Message(paragraphs(headline, rows))
    titles = say("podium-title"), subtitled(group, say("podium-match", match=match.number))
    picture = partial(podium_picture, *titles, standings_of(say, ranking), suits)
    undrawn = seats.undrawn(say, [one.name for one in ranking.ranks])
    return Message(caption(lines(headline, undrawn), rows), picture=picture)


def standings_of(say: Words, ranking: rankings.Ranking) -> list[Standing]:
    """A ranking, as a picture takes it."""
    return [
        Standing(
            one.place or seat,
            picture_name(say, one.user, one.name),
            say("picture-seat", seat=seat),
            one.figure,
        )
        for seat, one in enumerate(ranking.ranks, 1)
    ]


def subtitled(group: str, text: str) -> str:
    """A picture's subtitle, after its group's name if the font has that."""
    return f"{group} · {text}" if group and can_draw(group) else text
