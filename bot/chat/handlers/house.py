"""House rules and seasons."""

from bot.chat.handlers.visit import Visit, number
from bot.game.moves import Refusal, Refused
from bot.game.rules import STARTING_CHIPS
from bot.views import names, settings
from bot.views.message import Message, Toast
from bot.views.settings import OPENERS_LANGUAGE, SETTINGS


async def rules(visit: Visit) -> None:
    visit.reply(settings.rules_text(visit.say, visit.club.rules))


async def show_settings(visit: Visit) -> None:
    group = visit.group
    visit.show_menu(settings.menu(visit.say, _in_force(visit), group.locked, group.private))


async def menu(visit: Visit) -> Toast:
    if not visit.request.args:
        await show_settings(visit)
        return Toast("")
    (setting,) = visit.arguments(1)
    if setting not in _in_force(visit):
        raise Refused(Refusal.OLD_BUTTON)
    visit.show_menu(settings.choices_menu(visit.say, setting, _in_force(visit)[setting]))
    return visit.toast(f"setting-{setting}")


async def choose(visit: Visit) -> Toast:
    setting, choice = visit.arguments(2)
    if setting not in _in_force(visit) or choice not in SETTINGS[setting]:
        raise Refused(Refusal.OLD_BUTTON)
    group, club = visit.group, visit.club
    if group.locked:
        visit.require_admin()
    elif not club.table or club.table.opener != visit.user:
        visit.require_admin("admins-or-opener")

    changed = _in_force(visit)[setting] != choice
    if changed and setting == "language":
        group.chosen_language = None if choice == OPENERS_LANGUAGE else choice
        club.changed(visit.now)
    elif changed:
        club.set_rule(setting, SETTINGS[setting][choice], visit.now)
    await show_settings(visit)
    if changed and not group.private:
        told = settings.announcement(visit.say, visit.request.name, setting, choice)
        visit.announce(f"set {setting}", told)
    return visit.toast("settings-saved")


async def lock(visit: Visit) -> Toast:
    (choice,) = visit.arguments(1)
    if choice not in ("on", "off"):
        raise Refused(Refusal.OLD_BUTTON)
    visit.require_admin()
    changed, visit.group.locked = visit.group.locked != (choice == "on"), choice == "on"
    await show_settings(visit)
    if changed:
        name = names.bold(visit.request.name)
        visit.announce("lock", visit.say(f"changed-lock-{choice}", name=name))
    return visit.toast("settings-saved")


async def ask_season(visit: Visit) -> None:
    visit.require_admin()
    visit.show_menu(settings.season_question(visit.say, visit.club.season))


async def season(visit: Visit) -> Toast:
    if not visit.request.args:
        await ask_season(visit)
        return Toast("")
    club = visit.club
    # The button names the season that it starts, so a second tap starts no other.
    if number(*visit.arguments(1)) != club.season + 1:
        raise Refused(Refusal.OLD_BUTTON)
    visit.require_admin()
    club.new_season(visit.now)
    name = names.bold(visit.request.name)
    started = visit.say("season-started", name=name, season=club.season, chips=STARTING_CHIPS)
    visit.show_menu(Message(visit.say("season-toast")))
    visit.announce("season", started)
    return visit.toast("season-toast")


def _in_force(visit: Visit) -> dict[str, str]:
    chosen = settings.in_force(visit.club.rules, visit.group.chosen_language)
    if visit.group.private:
        del chosen["computers"]  # there is nobody else to play against
    return chosen
