"""One of every kind of message, drawn by the real views from a short match that nobody plays."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.messages import buttons, private, settings, standings
from bot.chat.messages.closing import closing_message
from bot.chat.messages.help import help_text
from bot.chat.messages.message import Button, Message
from bot.chat.messages.podium import podium_message
from bot.chat.messages.settlement import settlement_message
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import Venue
from bot.game import apply
from bot.game.moves import Action
from bot.game.table import commands as c
from bot.game.table.changes import Act, Change, PlayOut
from bot.game.table.club import Club
from bot.game.table.events import Closed, Event, MatchOver, Settled
from bot.game.view import own_view
from bot.views.language import Words
from bot.views.pictures import hand_picture
from bot.views.text import paragraphs
from bot.views.view_model import view_model

TITLE = "sette-e-mezzo check"
SEED = "2" * 64
"""It gives the computer the first bank, so that the table calls a person."""

Sample = Callable[[bool], Message]
"""Its form with pictures, or without."""


@dataclass(frozen=True, slots=True)
class Samples:
    lobby: Sample
    table: Sample
    card: Sample
    ending: Sample
    settlement: Sample
    podium: Sample
    menu: Sample
    answers: Sample
    closing: Sample


def samples(say: Words, bot: str, user: int, link: str | None, now: float) -> Samples:
    """One message of each kind, which mention `user` and lead to the chat by `link`, if any."""
    club, events = Club.new(), list[Event]()

    def do(*steps: c.Command | Change) -> None:
        for step in steps:
            change = step if isinstance(step, Change) else Act(c.Actor(user, TITLE), step)
            events.extend(apply(club, change, now, lambda: SEED))

    do(c.PlanMatch(rounds=1), c.AddComputer())
    lobby = view_model(say, club, now)
    do(c.Deal(), c.Play(Action.BET))
    table, mine = view_model(say, club, now), view_model(say, club, now, user)
    cards = own_view(club.hand_in_play, user).cards
    do(PlayOut())
    settled, after = (
        next(one for one in events if isinstance(one, Settled)),
        view_model(say, club, now),
    )
    while club.open_table.match:
        now += 60
        do(c.Deal(), PlayOut())
    podium, last = (
        next(one for one in events if isinstance(one, MatchOver)),
        view_model(say, club, now),
    )
    do(c.Stop())
    closed = next(event for event in events if isinstance(event, Closed))

    rules, record = club.rules, settled.record
    in_play = private.card_in_play(say, TITLE, mine, user)
    picture = partial(hand_picture, cards, rules.suits, bool(rules.matta))
    ending = record.ending(record.bank, settled.balances[record.bank.user])
    result = private.card_ending(say, TITLE, record.hand, ending, rules, last, user, link)
    verification = standings.verification(say, record, {}, rules)
    answers = paragraphs(say("start"), help_text(say, private=False), verification)

    def board(view: Callable[[Venue], Message]) -> Sample:
        return lambda pictures: _inert(view(Venue(bot, pictures=pictures)))

    def fixed(message: Message) -> Sample:
        return lambda pictures: _inert(message if pictures else replace(message, picture=None))

    return Samples(
        lobby=board(partial(table_message, say, lobby)),
        table=board(partial(table_message, say, table)),
        card=fixed(replace(in_play, picture=picture)),
        ending=fixed(result),
        settlement=board(partial(settlement_message, say, settled, after)),
        podium=board(partial(podium_message, say, podium, TITLE, rules.suits, last)),
        menu=fixed(settings.menu(say, club)),
        answers=fixed(Message(answers, buttons.start(say, bot, None))),
        closing=board(partial(closing_message, say, closed, TITLE, rules)),
    )


def _inert(message: Message) -> Message:
    """A running bot takes these for old buttons, so a tap changes no real game."""

    def disarmed(key: Button) -> Button:
        data = key.get("callback_data")
        return key | {"callback_data": f"check:{data}"} if data else key

    return replace(message, keyboard=[list(map(disarmed, row)) for row in message.keyboard])
