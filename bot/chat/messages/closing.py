"""The message for the end of a table, with the picture of its evening."""

from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.button_data import Notify
from bot.chat.messages.buttons import button
from bot.chat.messages.message import Message, caption
from bot.chat.messages.podium import standings_of, subtitled
from bot.chat.messages.venue import Venue
from bot.game.ledger.slips import Coaching
from bot.game.rules import Rules
from bot.game.table.events import Closed
from bot.views.cards import values
from bot.views.evening import Highlight, Summary, summary
from bot.views.language import Words
from bot.views.pictures import Mention, can_draw, evening_picture
from bot.views.seats import picture_name
from bot.views.text import lines, paragraphs

_SIGNS = {
    "match": "🏆",
    "best": "✨",
    "reali": "👑",
    "busts": "💥",
    "net": "💰",
    "accuracy": "🎓",
    "slip": "▫️",
}


def closing_message(
    say: Words,
    closed: Closed,
    group: str,
    rules: Rules,
    venue: Venue,
    coaching: Coaching | None = None,
) -> Message:
    why = say("closed-solo" if venue.solo else f"closed-{closed.why}")
    if closed.by_name:
        why = say("closed-by", name=markup.text(closed.by_name))
    keyboard = buttons.new_game(say)
    keyboard += [] if venue.viewer else [[button(say("button-notify"), Notify(on=True))]]
    if not closed.totals:
        return Message(why, keyboard)
    evening = summary(say, closed.hands, closed.totals, venue.solo, coaching)
    ranking = evening.ranking
    totals = (f"{seats.trend(r.score)} {markup.bold(r.name)} {r.figure}" for r in ranking.ranks)
    details = paragraphs(
        lines(f"{ranking.heading}:", *totals, *ranking.notes),
        lines(*(_line(say, one, evening, rules) for one in evening.highlights)),
        "" if venue.solo else say("evening-runs-on"),
    )
    text = caption(lines(why, seats.undrawn(say, [*evening.called.values()])), details)
    # A table that dealt nothing has nothing new to show. Screen readers need the details.
    if not (venue.pictures and closed.played and details in text):
        return Message(paragraphs(why, details), keyboard)
    drawn = standings_of(say, ranking), [_mention(say, one, evening) for one in evening.highlights]
    titles = say("podium-title"), subtitled("" if venue.solo else group, ranking.heading)
    picture = partial(evening_picture, *titles, *drawn, rules.suits, bool(rules.matta))
    return Message(text, keyboard, picture)


def _line(say: Words, one: Highlight, evening: Summary, rules: Rules) -> str:
    who = say.listed(markup.bold(evening.called[user]) for user in one.users)
    parts = who or one.text, values(one.cards, rules), one.figure
    return f"{_SIGNS[one.kind]} {one.title}: {' · '.join(filter(None, parts))}"


def _mention(say: Words, one: Highlight, evening: Summary) -> Mention:
    names = (
        picture_name(say, user, name) if can_draw(name) else say("picture-seat", seat=seat)
        for seat, (user, name) in enumerate(evening.called.items(), 1)
        if user in one.users
    )
    return Mention(one.title, say.listed(names) or one.text, one.figure, one.cards)
