"""The sheet on which a host picks a preset, a match's length and each house rule."""

from collections.abc import Callable, Iterator

from bot.game.rules import PRESETS
from bot.game.table import lineup
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.game.table.match import MAX_ROUNDS, Length
from bot.game.table.offers import allows
from bot.views import settings
from bot.views.language import Words
from bot.views.text import lines
from bot.web.frames import Choice, Move, Section
from bot.web.moves import command_of

Offer = Callable[[str, str, bool, str], Choice]
"""Makes a choice of a move, its label, whether it is chosen, and a note."""


def house_rules(say: Words, club: Club, actor: Actor, now: float) -> list[Section]:
    """Everybody can read it. A choice is enabled if the game would take it from this person."""

    def offer(move: str, label: str, chosen: bool, note: str) -> Choice:
        command = command_of(Move(id=move, move=move, version=0), club.kind)
        enabled = allows(club, actor, command, now)
        return Choice(move=move, label=label, note=note, chosen=chosen, enabled=enabled)

    preset = settings.preset_of(club.rules)
    presets = [
        offer(f"preset:{one}", say(f"preset-{one}"), one == preset, say(f"about-preset-{one}"))
        for one in PRESETS
    ]
    who = "" if club.solo else settings.who_may_change(say, club)
    return [
        Section(text=who, choices=presets),
        *_match(say, club, offer),
        *_rules(say, club, offer),
    ]


def _match(say: Words, club: Club, offer: Offer) -> Iterator[Section]:
    if not club.table or club.table.series():
        return
    planned, users = lineup.planned(club), lineup.entrants(club)
    usual = Length.of(club.rules, 0, users).rounds
    choices = [offer("no-match", say("button-no-match"), not planned, "")]
    for rounds in sorted({1, usual, min(2 * usual, MAX_ROUNDS), planned.rounds if planned else 1}):
        length = Length.of(club.rules, rounds, users)
        label, note = (
            say("live-hands", hands=length.hands),
            say("live-minutes", minutes=length.minutes),
        )
        choices.append(offer(f"match:{rounds}", label, length == planned, note))
    yield Section(heading=say("live-match"), choices=choices)


def _rules(say: Words, club: Club, offer: Offer) -> Iterator[Section]:
    chosen, overruled = settings.chosen(club), club.rules.overruled
    listed = dict.fromkeys(("pace", *(one for page in settings.PAGES.values() for one in page)))
    for one in filter(chosen.__contains__, listed):
        choices = [
            offer(
                f"set:{one}:{code}", settings.choice_name(say, one, code), code == chosen[one], ""
            )
            for code in settings.SETTINGS[one]
        ]
        about = lines(say(f"about-{one}"), say(f"overruled-{one}") if one in overruled else "")
        yield Section(heading=say(f"setting-{one}"), text=about, choices=choices)
