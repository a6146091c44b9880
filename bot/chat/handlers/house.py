"""House rules and seasons."""

from collections.abc import Mapping

from bot.chat.handlers.context import Context, Denied, number
from bot.chat.messages import markup, settings
from bot.chat.messages.message import Message, Toast, paragraphs
from bot.chat.messages.rules import rules_text
from bot.chat.messages.settings import FRONT, OPENERS_LANGUAGE, PAGES, SETTINGS, House
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.rules import PRESETS, STARTING_CHIPS, Choice
from bot.game.table import hosts
from bot.game.table.commands import NewSeason, Redraw, SetRules
from bot.store.outbox import Menu

SEASON = "season"
"""The page that asks before a new season."""


async def rules(context: Context) -> None:
    club, say = context.club, context.say
    match = club.table is not None and club.table.match is not None
    played = club.hand.rules if club.hand else club.next_rules
    text = rules_text(say, played, match)
    changes = text != rules_text(say, club.rules, match)
    note = say("rules-change-match" if match else "rules-change-hand") if changes else ""
    context.reply_on_game(paragraphs(text, note))


async def show_settings(context: Context) -> None:
    _show(context, FRONT)


async def menu(context: Context) -> Toast:
    (page,) = context.arguments(1) if context.request.args else (FRONT,)
    if page != FRONT and page not in PAGES and page not in _house(context).chosen:
        raise Refused(Refusal.OLD_BUTTON)
    _require_owner(context)
    _show(context, page)
    return context.toast(f"setting-{page}") if page in SETTINGS else Toast("")


async def choose(context: Context) -> Toast:
    setting, choice = context.arguments(2)
    chosen = _house(context).chosen
    if setting not in chosen or choice not in SETTINGS[setting]:
        raise Refused(Refusal.OLD_BUTTON)
    _require_rights(context, admin=setting == "hosts")
    if chosen[setting] != choice and setting == "language":
        context.group.chosen_language = None if choice == OPENERS_LANGUAGE else choice
        context.apply(Redraw())
        _announce(context, setting, choice, "now")
    elif chosen[setting] != choice:
        _set_rules(context, {setting: SETTINGS[setting][choice]}, setting, choice)
    return _saved(context, settings.page_of(setting))


async def preset(context: Context) -> Toast:
    (name,) = context.arguments(1)
    if name not in PRESETS:
        raise Refused(Refusal.OLD_BUTTON)
    _require_rights(context)
    if context.club.rules.preset != name:
        _set_rules(context, PRESETS[name].play, "preset", name)
    return _saved(context, FRONT)


async def lock(context: Context) -> Toast:
    (choice,) = context.arguments(1)
    if choice not in ("on", "off"):
        raise Refused(Refusal.OLD_BUTTON)
    _require_rights(context, admin=True)
    if context.group.locked != (choice == "on"):
        context.group.locked = choice == "on"
        told = context.say(f"changed-lock-{choice}", name=markup.bold(context.name))
        context.announce("lock", Message(told))
    return _saved(context, settings.page_of("hosts"))


async def ask_season(context: Context) -> None:
    context.require_admin()
    _show(context, SEASON)


async def season(context: Context) -> Toast:
    if not context.request.args:
        _require_owner(context)
        await ask_season(context)
        return Toast("")
    club = context.club
    # The button names the season that it starts, so a second tap starts no other.
    if number(*context.arguments(1)) != club.season + 1:
        raise Refused(Refusal.OLD_BUTTON)
    context.require_admin()
    name = markup.bold(context.name)
    context.apply(NewSeason())
    started = context.say("season-started", name=name, season=club.season, chips=STARTING_CHIPS)
    context.show_menu(Message(context.say("season-toast")))
    context.announce("season", Message(started))
    return context.toast("season-toast")


def _set_rules(context: Context, choices: Mapping[str, Choice], setting: str, choice: str) -> None:
    table = context.club.table
    when = "now" if setting == "hosts" else "match" if table and table.match else "hand"
    _announce(context, setting, choice, when)
    context.apply(SetRules(choices))


def _announce(context: Context, setting: str, choice: str, when: str) -> None:
    if not context.group.private:
        told = settings.announcement(context.say, context.name, setting, choice, when)
        context.announce(f"set {setting}", Message(told))


def _require_rights(context: Context, admin: bool = False) -> None:
    context.require_share()
    if admin or context.group.locked:
        context.require_admin()
    elif not hosts.may_set_rules(context.club, context.user):
        context.require_host("admins-or-opener")


def _others_menu(context: Context) -> Menu | None:
    menu = context.group.outbox.menus.get(context.request.message or 0)
    return menu if menu and menu.owner not in (context.request.user, NOBODY) else None


def _require_owner(context: Context) -> None:
    if _others_menu(context):
        raise Denied("not-your-menu")


def _saved(context: Context, page: str) -> Toast:
    """Somebody else's menu stays on its page."""
    theirs = _others_menu(context)
    _show(context, theirs.page if theirs else page, theirs.owner if theirs else None)
    return context.toast("settings-saved")


def _show(context: Context, page: str, owner: int | None = None) -> None:
    if page == SEASON:
        message = settings.season_question(context.say, context.club.season)
    else:
        message = settings.menu(context.say, _house(context), page)
    context.show_menu(message, Menu(owner or context.request.user, page))


def _house(context: Context) -> House:
    group = context.group
    return House(group.club.rules, group.chosen_language, group.locked, group.private)
