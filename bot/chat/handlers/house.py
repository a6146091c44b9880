"""House rules and seasons."""

from bot.chat.handlers import tables
from bot.chat.handlers.context import Context, Denied
from bot.chat.messages import buttons, settings
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.settings import FRONT
from bot.chat.messages.table import table_message
from bot.chat.messages.venue import Venue
from bot.chat.outbox.posts import Menu
from bot.chat.outbox.screen import ANNOUNCE_SECONDS
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY
from bot.game.table.commands import Command, Lock, NewSeason, SetRules
from bot.views.rules import rules_text
from bot.views.settings import PAGES, SETTINGS, choosing, choosing_preset, chosen
from bot.views.text import paragraphs
from bot.views.view_model import view_model

SEASON = "season"
"""The page that asks before a new season."""


async def rules(context: Context) -> None:
    club, say = context.club, context.chat_words
    match = club.table is not None and club.table.match is not None
    text = rules_text(say, club.rules_in_play, match, club.solo)
    changes = text != rules_text(say, club.rules, match, club.solo)
    note = say("rules-change-match" if match else "rules-change-hand") if changes else ""
    context.reply_on_game(Message(paragraphs(text, note), [buttons.how_to_play(say)]))


def how_to_play(context: Context) -> None:
    club = context.club
    context.reply(rules_text(context.chat_words, club.rules_in_play, solo=club.solo), "guide")


async def show_settings(context: Context) -> None:
    _show(context, FRONT)


def turn_to(context: Context, page: str) -> Toast:
    if page != FRONT and page not in PAGES and page not in chosen(context.club):
        raise Refused(Refusal.OLD_BUTTON)
    _require_owner(context)
    _show(context, page)
    return context.toast(f"setting-{page}") if page in SETTINGS else Toast("")


def choose(context: Context, setting: str, choice: str) -> Toast:
    return _save(context, choosing(context.club.kind, setting, choice), settings.page_of(setting))


def preset(context: Context, name: str) -> Toast:
    return _save(context, choosing_preset(name), FRONT)


def choose_in_lobby(context: Context, command: SetRules) -> Toast:
    toast = context.act(command)
    context.chat.retire_menus(context.now)
    return toast


def lock(context: Context, command: Lock) -> Toast:
    return _save(context, command, settings.page_of("hosts"))


async def ask_season(context: Context) -> None:
    context.require_admin()  # who may do so on anybody's menu
    request, season = context.request, context.club.season + 1
    asked = Menu(NOBODY, SEASON) in context.screen.menus.values()
    if request.anonymous and asked and request.word == str(season):
        new_season(context, NewSeason(season))
    else:
        _show(context, SEASON)


def new_season(context: Context, command: NewSeason) -> Toast:
    toast = _announced(context, command)
    _retire_other_menus(context)
    if context.request.tap:
        context.show_menu(Message(context.chat_words("season-toast")))
    return toast


def _announced(context: Context, command: Command) -> Toast:
    """Give a command whose news goes to the table or, with none open, to where it was given."""
    if not context.club.table:
        tables.place(context)
    return context.act(command)


def _retire_other_menus(context: Context) -> None:
    context.chat.retire_menus(context.now, but=(context.screen.id, context.request.message))


def _save(context: Context, command: Command, page: str) -> Toast:
    club, screen, version = context.club, context.screen, context.club.version
    looks = _looks(context)
    toast = _announced(context, command)
    if club.version != version:
        _retire_other_menus(context)
        # An edit that shows nothing new would only keep the menu waiting.
        if screen.live and screen.shows(version) and _looks(context) == looks:
            screen.live.version = club.version
    theirs = _others_menu(context)  # it stays on its page
    _show(context, theirs.page if theirs else page, theirs.owner if theirs else None)
    return toast


def _looks(context: Context) -> Message | None:
    if not context.club.table:
        return None
    model = view_model(context.chat_words, context.club, context.now)
    model = model._replace(table=model.table._replace(version=0))
    return table_message(context.chat_words, model, Venue(context.bot))


def _others_menu(context: Context) -> Menu | None:
    menu = context.screen.menus.get(context.request.message or 0)
    return menu if menu and menu.owner not in (context.request.user, NOBODY) else None


def _require_owner(context: Context) -> None:
    if _others_menu(context):
        raise Denied("not-your-menu")


def _show(context: Context, page: str, owner: int | None = None) -> None:
    if page == SEASON:
        message = settings.season_question(
            context.chat_words, context.club.season, context.request.anonymous
        )
    else:
        message = settings.menu(context.chat_words, context.club, page)
    context.show_menu(message, Menu(owner or context.request.user, page))
    for screen in context.chat.table_screens:
        screen.announce_changes_at(context.now + ANNOUNCE_SECONDS)
