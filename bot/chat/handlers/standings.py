"""Balances, statistics and rankings."""

from bot.chat.handlers.context import Context
from bot.chat.handlers.past import called_today
from bot.chat.memberships import memberships
from bot.chat.messages import buttons, markup, standings
from bot.chat.messages.button_data import LastSeason
from bot.chat.messages.message import Message
from bot.game.ledger.accounts import Account
from bot.game.moves import Refusal, Refused
from bot.game.rules import STARTING_CHIPS
from bot.game.table.club import Club
from bot.views.text import lines

LOOKED_AT = 30
"""Of the first by winnings. Some may have played only matches."""


async def balance(context: Context) -> None:
    say, user = context.chat_words, context.user
    if not context.club.solo:
        context.reply(_balance(context, context.name, context.club), "standing")
        return
    rooms, left_out = await memberships(context.store, user)
    rows = [
        _balance(context, say("balance-solo") if room.club.solo else room.title, room.club)
        for room in (*rooms, context.room)
        if room.club.accounts.find(user)
    ]
    more = say("balance-more", count=left_out) if left_out else ""
    context.reply(lines(*rows, more) or say("balance-none", chips=STARTING_CHIPS), "standing")


async def stats(context: Context) -> None:
    club = context.club
    account = club.accounts.find(context.user) or Account(context.name)
    text = standings.stats(context.chat_words, account, club.rules, club.solo)
    context.reply_on_game(text, "standing")


async def top(context: Context) -> None:
    season, say = context.club.season, context.chat_words
    table, place = await _ranking(context, season)
    last = (
        [[buttons.button(say("button-last-season"), LastSeason(season - 1))]] if season > 1 else []
    )
    # Each sender's place is a reply of its own, so that several share one ranking.
    context.reply_on_game(Message(table, last), "standing")
    if not (context.request.anonymous or context.club.solo):
        context.reply(place, "standing")


async def last_season(context: Context) -> None:
    """Whichever that is by now."""
    if not (season := context.club.season - 1):
        raise Refused(Refusal.OLD_BUTTON)
    context.reply_on_game((await _ranking(context, season))[0])


def _balance(context: Context, name: str, club: Club) -> str:
    user, table = context.user, club.table
    account = club.accounts.find(user) or Account(name)
    player = club.hand.find(user) if club.hand else None
    stack = table.match.stacks.get(user) if table and table.match else None
    pot = table.pot.chips if table and table.pot and table.pot.bank == user else None
    return standings.balance(
        context.chat_words, name, account.chips, player.bet if player else 0, stack, pot
    )


async def _ranking(context: Context, season: int) -> tuple[str, str]:
    """The leaders, and the sender's place."""
    say, club, user = context.chat_words, context.club, context.request.user
    leaders, people, place = await context.store.archive.ranking(
        context.room.id, LOOKED_AT, user, last_season=season != club.season
    )
    if season == club.season:
        leaders |= await context.store.rooms.champions(context.transaction.draft)
    once = {user: context.name} | {leader: account.name for leader, account in leaders.items()}
    called = await called_today(context, context.transaction.draft, once)
    name, account = markup.bold(called.get(user, "")), club.accounts.find(user) if user else None
    name += standings.trophies(account) if account else ""
    mine = say("top-unranked", name=name)
    if place and account and account.hands:
        mine = say("top-place", name=name, place=place, people=people)
    return standings.ranking(say, season, leaders, called), mine
