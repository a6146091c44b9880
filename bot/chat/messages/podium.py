"""The end of a match."""

from dataclasses import replace
from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.buttons import Venue, button
from bot.chat.messages.message import Keyboard, Message, caption
from bot.chat.messages.settlement import departures
from bot.game.rules import Suits
from bot.game.table.commands import Deal, Leave, Rematch
from bot.game.table.events import MatchOver
from bot.game.table.table_view import TableView
from bot.views.commentary import match_headline
from bot.views.language import Words
from bot.views.pictures import Standing, can_draw, podium_picture
from bot.views.seats import picture_name
from bot.views.text import lines, paragraphs

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def podium_message(
    say: Words, match: MatchOver, group: str, suits: Suits, table: TableView | None, venue: Venue
) -> Message:
    headline = lines(match_headline(say, match, venue.solo), *departures(say, match.departures))
    podium = _podium(say, headline, match, group, suits, venue.pictures)
    return replace(podium, keyboard=_keyboard(say, match, table, venue))


def own_place(
    say: Words, match: MatchOver, group: str, suits: Suits, user: int, pictures: bool
) -> Message:
    """The podium, for one player's private chat."""
    own = next(one for one in match.standings if one.user == user)
    place = "first" if own.place == 1 else "other"
    headline = lines(
        f"🃏 <b>{say('podium-match', match=match.number)}</b> · {markup.text(group)}",
        match_headline(say, match, solo=False),
        say(f"place-{place}", place=own.place, players=len(match.standings), chips=own.chips),
        say("place-trophy") if own.trophy else "",
    )
    return _podium(say, headline, match, group, suits, pictures)


def _podium(
    say: Words, headline: str, match: MatchOver, group: str, suits: Suits, pictures: bool
) -> Message:
    called = [one.name or say("forgotten") for one in match.standings]
    standings, rows = [], []
    for seat, (one, name) in enumerate(zip(match.standings, called, strict=True), 1):
        chips = say.number(one.chips)
        label, fallback = picture_name(say, one.user, name), say("picture-seat", seat=seat)
        standings.append(Standing(one.place, label, fallback, chips))
        mark = medal(one.place) if match.finished else "▫️"
        rows.append(f"{mark} {markup.bold(name)} · {chips}")
    if not (pictures and match.finished):
        return Message(paragraphs(headline, lines(*rows)))

    number = say("podium-match", match=match.number)
    subtitle = f"{group} · {number}" if group and can_draw(group) else number
    picture = partial(podium_picture, say("podium-title"), subtitle, standings, suits)
    text = caption(lines(headline, seats.undrawn(say, called)), lines(*rows))
    return Message(text, picture=picture)


def _keyboard(say: Words, match: MatchOver, table: TableView | None, venue: Venue) -> Keyboard:
    if table is None:
        return []
    rematch = button(say("button-rematch"), Rematch(match.number, match.rounds), style="success")
    deals = Deal() in table.offers
    one_hand = [button(say("button-one-hand"), Deal(), table.version)] * deals
    if venue.viewer and venue.viewer not in table.seats:
        return [buttons.seating(say, table, venue)]
    finish = [button(say("button-finish"), Leave(), table.version)]
    return buttons.rows(
        [rematch], one_hand, finish if venue.solo else buttons.seating(say, table, venue)
    )
