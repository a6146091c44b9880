"""How a hand, a match or an evening has ended, for one viewer."""

from bot.game.record import Record
from bot.game.table.club import Club
from bot.views import commentary, names
from bot.views.language import Words
from bot.views.teaching import coaching, reason
from bot.views.text import lines
from bot.web import frames


def result(say: Words, club: Club, record: Record, viewer: int) -> frames.Result:
    own = next((one for one in record.everyone if one.user == viewer), None)
    headline, why = commentary.how_the_bank_did(say, record), commentary.who_won(say, record)
    notes = commentary.moments(say, record)
    if own:
        won = "won" if own.net > 0 else "lost" if own.net < 0 else "even"
        headline, why = say(f"ending-{won}", chips=abs(own.net)), reason(say, record.ending(own, 0))
    review = club.review
    if review.worst and review.hand == record.hand and record.rules.hints:
        notes.append(coaching(say, review.worst, record.rules))
    return frames.Result(
        hand=record.hand,
        title=say("title-hand", hand=record.hand),
        net=own.net if own else None,
        headline=headline,
        why=why,
        notes=lines(*notes),
    )


def podium(say: Words, club: Club, viewer: int) -> frames.Section | None:
    if (match := club.podium) is None:
        return None if club.table or not club.evening.totals else _evening(say, club, viewer)
    heading, _, text = commentary.match_headline(say, match, club.solo).partition("\n")
    rows = [
        frames.Row(
            name=one.name or say("forgotten"),
            figure=say.number(one.chips),
            place=one.place if match.finished else None,
            own=one.user == viewer,
        )
        for one in match.standings
    ]
    return frames.Section(heading=heading, text=text, rows=rows, trophy=match.finished)


def _evening(say: Words, club: Club, viewer: int) -> frames.Section:
    rows = [
        frames.Row(name=name, figure=say.signed(net), net=net, own=user == viewer)
        for user, name, net in names.best_first(club.evening.totals)
    ]
    return frames.Section(heading=say("evening", hands=club.evening.hands), rows=rows)
