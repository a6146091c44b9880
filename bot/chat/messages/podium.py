"""The end of a match."""

from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.buttons import Venue, button
from bot.chat.messages.message import Keyboard, Message, caption, lines, paragraphs
from bot.chat.messages.settlement import departures
from bot.game.rules import Suits
from bot.game.table.commands import Deal, Leave, Rematch
from bot.game.table.events import MatchOver
from bot.game.table.table_view import TableView
from bot.views.language import Words
from bot.views.pictures import Standing, can_draw, podium_picture
from bot.views.seats import picture_name

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def podium_message(
    say: Words, match: MatchOver, group: str, suits: Suits, table: TableView | None, venue: Venue
) -> Message:
    called = [one.name or say("forgotten") for one in match.standings]
    standings, rows = [], []
    for seat, (one, name) in enumerate(zip(match.standings, called, strict=True), 1):
        chips = say("podium-left") if one.chips is None else say.number(one.chips)
        label, fallback = picture_name(say, one.user, name), say("picture-seat", seat=seat)
        standings.append(Standing(one.place, label, fallback, chips))
        rows.append(f"{medal(one.place)} {markup.bold(name)} · {chips}")
    headline = lines(_headline(say, match), *departures(say, match.departures))
    keyboard = _keyboard(say, match, table, venue)
    if not (venue.pictures and match.finished):
        return Message(paragraphs(headline, lines(*rows)), keyboard)

    number = say("podium-match", match=match.number)
    subtitle = f"{group} · {number}" if group and can_draw(group) else number
    picture = partial(podium_picture, say("podium-title"), subtitle, standings, suits)
    text = caption(lines(headline, seats.undrawn(say, called)), lines(*rows))
    return Message(text, keyboard, picture)


def _headline(say: Words, match: MatchOver) -> str:
    if not match.finished:
        return say("match-stopped")
    first = [markup.bold(one.name or say("forgotten")) for one in match.standings if one.place == 1]
    won = say("match-won", names=", ".join(first), count=len(first))
    return lines(won, say(f"match-{match.no_trophy}")) if match.no_trophy else won


def _keyboard(say: Words, match: MatchOver, table: TableView | None, venue: Venue) -> Keyboard:
    if table is None:
        return []
    rematch = button(say("button-rematch"), Rematch(match.number, match.rounds), style="success")
    one_hand = [button(say("button-one-hand"), Deal(), table.version)] * (not table.why_no_deal)
    finish = [button(say("button-finish"), Leave(), table.version)]
    return buttons.rows([rematch], one_hand, finish if venue.solo else buttons.seating(say, table))
