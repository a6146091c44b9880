"""`apply`: the one way to change a club."""

from bot.game.cards import Seed
from bot.game.steps import chips, dealing, endings, people, seats, sitting, turns
from bot.game.steps.step import Step
from bot.game.table import commands as c
from bot.game.table.club import Club
from bot.game.table.events import Event
from bot.game.times import set_back


def apply(club: Club, command: c.Command, now: float, seed: str) -> list[Event]:
    """Carry out a command. If it deals, `seed` decides the deck.

    `Refused` is raised before anything has changed. After `NotLoaded` the club is of no more use:
    read it again, with that account.
    """
    step = Step(club, now, seed if isinstance(seed, Seed) else Seed(seed))
    version = club.version
    _carry_out(step, command)
    if club.version != version:
        _follow_up(step)
    return step.events


def _carry_out(step: Step, command: c.Command) -> None:
    club = step.club
    match command:
        case c.Present(user, name, username):
            people.present(step, user, name, username)
        case c.Play(move, seen):
            turns.play(step, move, seen)
        case c.Tick(listening_since):
            sitting.tick(step, listening_since)
        case c.Shown(users):
            for user, timer in club.open_table.clocks.items():
                if user in users and timer.shown is None:
                    timer.shown = step.now
        case c.Deal(by):
            dealing.deal_by(step, by)
        case c.Open(user, name, match_rounds):
            sitting.open_table(step, user, name, match_rounds)
        case c.Stop():
            sitting.stop(step)
        case c.Join(user, name):
            seats.join(step, user, name)
        case c.Leave() if club.solo and not club.hand:
            sitting.stop(step)
        case c.Leave(user):
            people.leave(step, user)
        case c.Kick(user):
            seats.kick(step, user)
        case c.SitOut(user):
            seats.sit_out(step, user)
        case c.AddComputer(by) | c.RemoveComputer(by):
            seats.change_computers(step, by, add=isinstance(command, c.AddComputer))
        case c.PlanMatch(by, rounds):
            dealing.plan_match(step, by, rounds)
        case c.PassBank(user):
            dealing.pass_bank(step, user)
        case c.PlayOut():
            turns.play_out(step)
        case c.Grade(user, agreed):
            if club.accounts.find(user):
                club.accounts.add(user, decisions=1, agreed=agreed)
        case c.Refill(user, name):
            chips.refill(step, user, name)
        case c.SetRules(choices):
            sitting.set_rules(step, choices)
        case c.NewSeason():
            chips.new_season(step)
        case c.Merge():
            sitting.merge(step, command)
        case c.Void():
            endings.void(step)
        case c.Gone(user):
            people.gone(step, user)
        case c.Forget(user):
            people.forget(step, user)
        case c.CutOff(cut_off):
            club.open_table.cut_off = (club.open_table.cut_off or step.now) if cut_off else None
        case c.Redraw():
            step.changed()
        case c.KeepOpen(user):
            if club.open_table.find(user):
                club.open_table.active_at = step.now
        case c.SetBack(seconds):
            set_back(club, seconds)
        case _:
            raise TypeError(f"No rule for {command}")


def _follow_up(step: Step) -> None:
    """What any change can bring with it."""
    club = step.club
    for _ in range(2):  # the end of a match or of the pot frees its computers' seats
        if club.table and not club.rules.computers:
            seats.dismiss_computers(step)
        if club.table and not club.table.closing:
            seats.seat_the_line(step)
        if not club.table or club.hand:
            break
        endings.review(step)
