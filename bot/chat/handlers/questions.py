"""Commands that only ask."""

import re

from bot.chat.handlers.visit import Visit, number
from bot.game.accounts import Account
from bot.game.club import Club
from bot.game.moves import Refusal, Refused
from bot.game.rules import STARTING_CHIPS
from bot.views import buttons, commands, names, standings
from bot.views.message import Message, Toast, lines

WELCOME_SECONDS = 5
TOP_SIZE = 10
HISTORY_HANDS = 5
MAX_GROUPS = 30
"""How many of a person's groups one private command looks into."""


async def welcome(visit: Visit) -> None:
    # The link that adds the bot sends /start as well, and one welcome is enough.
    outbox = visit.group.outbox
    if visit.now - outbox.welcomed > WELCOME_SECONDS:
        outbox.welcomed = visit.now
        visit.reply(Message(visit.say("welcome"), buttons.new_game(visit.say)))


async def start(visit: Visit) -> None:
    if not visit.group.private:
        await welcome(visit)
    elif visit.request.args == (buttons.CARD_LINK,):
        visit.reply(visit.say("card-ready"))
    else:
        visit.reply(Message(visit.say("start"), buttons.start(visit.say, visit.bot)))


async def help_(visit: Visit) -> None:
    keyboard = [] if visit.club.table else buttons.new_game(visit.say)
    visit.reply(Message(commands.help_text(visit.say, visit.group.private), keyboard))


async def privacy(visit: Visit) -> None:
    user = visit.request.user
    visit.reply(visit.say("privacy", user=str(user or "—")))


async def balance(visit: Visit) -> None:
    if not visit.group.private:
        visit.reply(_balance(visit, visit.request.name, visit.club), about=visit.user)
        return
    homes = await visit.store.archive.groups_of(visit.user)
    rows = {}
    for home in homes[:MAX_GROUPS]:
        group = (await visit.store.groups.load(home, [visit.user])).group
        title = visit.say("balance-solo") if group.private else group.title
        rows[group.home] = _balance(visit, title, group.club)
    more = visit.say("balance-more", count=len(homes) - MAX_GROUPS) if homes[MAX_GROUPS:] else ""
    visit.reply(lines(*rows.values(), more) or visit.say("balance-none", chips=STARTING_CHIPS))


async def stats(visit: Visit) -> None:
    account = visit.club.accounts.get(visit.user) or Account(visit.request.name)
    visit.reply(standings.stats(visit.say, account, visit.club.rules), about=visit.user)


async def top(visit: Visit) -> None:
    season, say = visit.club.season, visit.say
    table, place = await _ranking(visit, season)
    last = [[buttons.button(say("button-last-season"), "top", season - 1)]] if season > 1 else []
    # Each sender's place is a reply of its own, so that several share one ranking.
    visit.reply(Message(table, last))
    if not visit.request.anonymous:
        visit.reply(place, about=visit.user)


async def last_season(visit: Visit) -> Toast:
    season = number(*visit.arguments(1))
    if not 0 < season == visit.club.season - 1:
        raise Refused(Refusal.OLD_BUTTON)
    table, _ = await _ranking(visit, season)
    visit.reply(table)
    return Toast("")


async def history(visit: Visit) -> None:
    last = _last_hand(visit.club)
    numbers = range(last - HISTORY_HANDS + 1, last + 1)
    records = await visit.store.archive.hands(visit.group.home, numbers)
    visit.reply(standings.history(visit.say, records))


async def verify(visit: Visit) -> None:
    # Records are written at settlement, so a live seed cannot be asked for.
    typed = re.search(r"[0-9][0-9.,]*", " ".join(visit.request.args))
    hand = int(re.sub("[.,]", "", typed[0])) if typed else _last_hand(visit.club)
    if records := await visit.store.archive.hands(visit.group.home, [hand]):
        visit.reply(standings.verification(visit.say, records[0]), about=hand)
    else:
        visit.reply(visit.say("verify-unknown"))


def _balance(visit: Visit, name: str, club: Club) -> str:
    account = club.accounts.get(visit.user)
    player = club.hand.find(visit.user) if club.hand else None
    chips = account.chips if account else STARTING_CHIPS
    return standings.balance(visit.say, name, chips, player.bet if player else 0)


async def _ranking(visit: Visit, season: int) -> tuple[str, str]:
    """The leaders, and the sender's place."""
    say, name = visit.say, names.bold(visit.request.name)
    leaders, people, place = await visit.store.archive.ranking(
        visit.group.home, TOP_SIZE, visit.request.user, last_season=season != visit.club.season
    )
    mine = say("top-place", name=name, place=place, people=people) if place else None
    return standings.ranking(say, season, leaders), mine or say("top-unranked", name=name)


def _last_hand(club: Club) -> int:
    return club.hands - bool(club.hand)
