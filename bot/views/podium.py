"""The end of a match."""

from functools import partial

from bot.game.events import MatchOver
from bot.game.rules import Suits
from bot.game.table_view import TableView
from bot.views import buttons, names, seats
from bot.views.buttons import Venue, button
from bot.views.language import Words
from bot.views.message import Message, caption, lines, paragraphs
from bot.views.pictures import Standing, can_draw, podium_picture
from bot.views.settlement import departures

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def podium_message(
    say: Words, match: MatchOver, group: str, suits: Suits, table: TableView | None, venue: Venue
) -> Message:
    standings = [
        Standing(
            one.place,
            seats.picture_name(say, one.user, one.name or say("forgotten")),
            say("picture-seat", seat=number),
            say("podium-left") if one.chips is None else say.number(one.chips),
        )
        for number, one in enumerate(match.standings, 1)
    ]
    called = [one.name or say("forgotten") for one in match.standings]
    rows = lines(
        *(
            f"{medal(one.place)} {names.bold(name)} · {one.chips}"
            for one, name in zip(standings, called, strict=True)
        )
    )
    first = [
        names.bold(name) for one, name in zip(standings, called, strict=True) if one.place == 1
    ]
    headline = say("match-stopped")
    if match.finished:
        headline = say("match-won", names=", ".join(first), count=len(first))
        people = sum(one.user > 0 and one.chips is not None for one in match.standings)
        why_none = say("match-no-trophy" if people < 2 else "match-unfair")
        headline = lines(headline, "" if match.trophies else why_none)
    headline = lines(headline, *departures(say, match.departures))

    keyboard = [
        [button(say("button-rematch"), "rematch", match.number, match.rounds, style="success")]
    ]
    if table:
        one_hand = button(say("button-one-hand"), "deal", table.version)
        keyboard += [[one_hand], *buttons.between_hands(say, table, venue, lobby=False)[1:2]]
    if not (venue.pictures and match.finished):
        return Message(paragraphs(headline, rows), keyboard)
    subtitle = " · ".join(
        filter(None, (group * can_draw(group), say("podium-match", match=match.number)))
    )
    picture = partial(podium_picture, say("podium-title"), subtitle, standings, suits)
    return Message(caption(lines(headline, seats.undrawn(say, called)), rows), keyboard, picture)
