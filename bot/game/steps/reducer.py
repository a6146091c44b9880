"""`apply`: the one way to change a club."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.game.moves import Move, Refused
from bot.game.rules import PRESETS, Choice
from bot.game.steps import absence, chips, dealing, endings, merging, people, seats, timing, turns
from bot.game.steps.step import Step
from bot.game.table import changes as x
from bot.game.table import commands as c
from bot.game.table import offers
from bot.game.table.answers import Answer, Done, dealt, with_cards
from bot.game.table.club import Club
from bot.game.table.events import ClockSetBack, Event, NewsKind
from bot.game.times import set_back


def apply(club: Club, change: x.Change, now: float, draw_seed: Callable[[], str]) -> list[Event]:
    """Carry out a change. Only a deal draws a seed. An `Act` ends with its `Answer`.

    `Refused` is raised before anything has changed. After `NotLoaded` the club is of no more use:
    read it again, with that account.
    """
    step = Step(club, now, draw_seed)
    version, answer = club.version, None
    if isinstance(change, x.Act):
        answer = _act(step, change)
    else:
        _undergo(step, change)
    if club.version != version:
        _follow_up(step)
    return [*step.events, answer] if answer else step.events


def _act(step: Step, act: x.Act) -> Answer:
    club, actor, command = step.club, act.actor, act.command
    back = None
    if offers.brings_back(club, actor.user, command, act.seen):
        back = absence.come_back(step, actor.user)
        people.present(step, actor)
    try:
        offers.check(club, actor, command, step.now, act.seen)
    except Refused:
        if back is None:
            raise
        return back
    if back and isinstance(command, c.Play | c.Peek | c.Hint):
        return back  # they have yet to see what was done for them
    people.present(step, actor)
    return _obey(step, actor, command, act.seen)


def _obey(step: Step, actor: c.Actor, command: c.Command, seen: int | None) -> Answer:
    club, user = step.club, actor.user
    match command:
        case c.Play(action, amount):
            return turns.play(step, Move(user, action, amount))
        case c.Peek():
            return with_cards(Done.PEEKED, club, user)
        case c.Hint():
            return Answer(Done.HINT)
        case c.Deal():
            dealing.deal(step)
            return dealt(club, user)
        case c.GoOn():
            return absence.go_on_without(step, offers.left_behind(club.open_table, user, seen))
        case c.PassBank():
            return dealing.pass_bank(step)
        case c.TakeBank():
            return dealing.take_bank(step, user)
        case c.Open():
            return dealing.open_table(step, actor)
        case c.PlanMatch(rounds) | c.Rematch(_, rounds):
            return dealing.plan_match(step, actor, rounds, at_once=isinstance(command, c.Rematch))
        case c.CancelMatch():
            club.open_table.match_rounds = None
            step.changed()
            return Answer(Done.MATCH_CANCELLED)
        case c.KeepOpen():
            if club.seat(user):
                club.open_table.active_at = step.now
            return Answer(Done.SILENTLY)
        case c.Stop():
            return endings.stop(step, actor)
        case c.Join():
            return seats.join(step, actor)
        case c.Leave() if club.solo and not club.hand:
            endings.close_soon(step)
            return Answer(Done.LEFT)
        case c.Leave():
            return people.leave(step, user)
        case c.SitOut():
            return seats.sit_out(step, user)
        case c.Kick(other):
            return _made_public(step, other, people.kick(step, other, by=user))
        case c.Ban(other, name):
            return _made_public(step, other, people.ban(step, other, name, by=user))
        case c.Unban(other):
            return _made_public(step, other, people.unban(step, other))
        case c.AddComputer():
            return seats.add_computer(step)
        case c.RemoveComputer():
            return seats.remove_computer(step)
        case c.Refill():
            return chips.refill(step, user, actor.name)
        case c.NewSeason(season):
            step.announce(NewsKind.SEASON, _named(club, actor), season=season)
            return chips.new_season(step)
        case c.SetRules(choices):  # the hand in play keeps those that it was dealt under
            rules = replace(club.rules, **choices)
            if club.table and rules.stakes_more_than(club.rules):
                others = (*club.table.people, *club.table.line)
                club.table.unaware = [other for other in others if other != user]
            preset = next((name for name, one in PRESETS.items() if one.play == choices), None)
            return _choose(step, actor, "rules", rules, {"preset": preset} if preset else choices)
        case c.SetLanguage(language):
            return _choose(step, actor, "chosen_language", language, {"language": language or ""})
        case c.Lock(locked):
            return _choose(step, actor, "locked", locked, {"lock": locked})
    raise TypeError(f"No rule for {command}")


def _made_public(step: Step, user: int, answer: Answer) -> Answer:
    """Announce an answer that says what has become of somebody."""
    step.announce(NewsKind(answer.what), {user: str(answer.details["name"])})
    return answer


def _named(club: Club, actor: c.Actor) -> dict[int, str]:
    return {actor.user: club.name_of(actor.user, actor.name) if actor.user else actor.name}


def _choose(
    step: Step, actor: c.Actor, field: str, value: object, settings: Mapping[str, Choice]
) -> Answer:
    """Set a field of the club, and announce the `settings` that this changes."""
    club = step.club
    if getattr(club, field) != value:
        setattr(club, field, value)
        chips.refill_computers(step)
        step.changed()
        in_match, by = bool(club.table and club.table.match), _named(club, actor)
        for setting, choice in () if club.solo else settings.items():
            step.announce(NewsKind.SETTING, by, setting=setting, choice=choice, in_match=in_match)
    return Answer(Done.SAVED)


def _undergo(step: Step, change: x.Change) -> None:
    club = step.club
    match change:
        case x.Tick():
            timing.tick(step, change)
        case x.Shown(version, user):
            timing.start_clocks(step, version, user)
        case x.Present(actor):
            people.present(step, actor)
        case x.Gone(user, by):
            people.gone(step, user, by)
        case x.Expel(user):
            people.expel(step, user)
        case x.Exclude(user, banned_as):
            people.exclude(step, user, banned_as)
        case x.Admit(actor):
            people.admit(step, actor)
        case x.Close():
            endings.close_soon(step)
        case x.Returned(user):
            people.returned(step, user)
        case x.Forget(user):
            people.forget(step, user)
        case x.Grade(user, hand, slip):
            turns.grade(step, user, hand, slip)
        case x.Host(user):
            club.host = user
            step.changed(by_player=False)
        case x.PlayOut():
            turns.play_out(step)
        case x.Merge():
            merging.merge(step, change)
        case x.Void():
            endings.void(step)
        case x.SetBack(seconds):
            set_back(club, seconds)
            step.events.append(ClockSetBack(seconds))
        case _:
            raise TypeError(f"No rule for {change}")


def _follow_up(step: Step) -> None:
    """What any change can bring with it."""
    club = step.club
    for _ in range(2):  # the end of a match or of the pot frees its computers' seats
        if club.table and not club.rules.computers:
            seats.dismiss_computers(step)
        if club.table:
            seats.seat_the_line(step)
        if not club.table or club.hand:
            break
        endings.review(step)
