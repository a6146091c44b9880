"""Commands that only ask."""

import re
from collections.abc import Iterable, Mapping

from bot.chat.handlers.context import Context, number
from bot.chat.memberships import memberships
from bot.chat.messages import buttons, commands, links, markup, standings
from bot.chat.messages.message import Message, Toast, lines
from bot.chat.messages.private import back_to_group
from bot.chat.outbox import group_link
from bot.game.ledger.accounts import Account
from bot.game.moves import Refusal, Refused
from bot.game.record import NOBODY, Record
from bot.game.rules import STARTING_CHIPS
from bot.game.table.club import Club
from bot.store.document import Draft
from bot.views import names

WELCOME_SECONDS = 60
UPGRADE_SECONDS = 5
"""A group that becomes a supergroup seems to add the bot anew, perhaps before the notice comes."""
TOP_SIZE = 10
HISTORY_HANDS = 5


async def welcome(context: Context) -> None:
    group, box = context.group, context.group.outbox
    # The link that adds the bot sends /start as well, and one welcome is enough.
    asked = context.request.verb == "/start"
    recently = context.now - max(box.welcomed, 0 if asked else group.upgraded) < WELCOME_SECONDS
    if recently or (group.club.table and not asked):
        return
    box.welcomed = context.now
    unsure = not asked and group.home == group.chat and links.is_supergroup(group.chat)
    keyboard = [] if group.club.table else buttons.new_game(context.say)
    context.reply(Message(context.say("welcome"), keyboard), wait=UPGRADE_SECONDS * unsure)


async def start(context: Context) -> None:
    say, args = context.say, context.request.args
    if not context.group.private:
        await welcome(context)
    elif args == (links.CARD_LINK,):
        seating = (await memberships(context.store, context.user)).seating(context.user)
        link = group_link(seating[0]) if seating else None
        context.reply(Message(say("card-ready"), back_to_group(say, link)))
    elif args == (links.NOTIFY_LINK,):
        context.reply(say("notify-ready"))
    else:
        context.reply(Message(say("start"), buttons.start(say, context.bot)))


async def help_(context: Context) -> None:
    keyboard = [] if context.club.table else buttons.new_game(context.say)
    context.reply(Message(commands.help_text(context.say, context.group.private), keyboard))


async def privacy(context: Context) -> None:
    # Each sender's id is a reply of its own, so that several share one text.
    context.reply(context.say("privacy"))
    if not context.request.anonymous:
        context.reply(
            context.say("privacy-id", name=markup.bold(context.name), user=str(context.user))
        )


async def balance(context: Context) -> None:
    say, user = context.say, context.user
    if not context.group.private:
        context.reply(_balance(context, context.name, context.club), "standing")
        return
    groups, left_out = await memberships(context.store, user)
    rows = [
        _balance(context, group.title if group.home < 0 else say("balance-solo"), group.club)
        for group in (*groups, context.group)
        if group.club.accounts.find(user)
    ]
    more = say("balance-more", count=left_out) if left_out else ""
    context.reply(lines(*rows, more) or say("balance-none", chips=STARTING_CHIPS), "standing")


async def stats(context: Context) -> None:
    account = context.club.accounts.find(context.user) or Account(context.name)
    context.reply_on_game(standings.stats(context.say, account, context.club.rules), "standing")


async def top(context: Context) -> None:
    season, say = context.club.season, context.say
    table, place = await _ranking(context, season)
    last = [[buttons.button(say("button-last-season"), "top", season - 1)]] if season > 1 else []
    # Each sender's place is a reply of its own, so that several share one ranking.
    context.reply_on_game(Message(table, last), "standing")
    if not context.request.anonymous:
        context.reply(place, "standing")


async def last_season(context: Context) -> Toast:
    season = number(*context.arguments(1))
    if not 0 < season == context.club.season - 1:
        raise Refused(Refusal.OLD_BUTTON)
    context.require_share()
    context.reply_on_game((await _ranking(context, season))[0])
    return Toast("")


async def history(context: Context) -> None:
    user, seating = context.request.user, []
    if context.group.private:
        seating = (await memberships(context.store, user)).seating(user)
    if context.club.hands or not seating:
        context.reply_on_game(await _history(context, context.transaction.draft), "standing")
    for group in seating:
        past = await _history(context, await context.store.groups.load(group.home))
        context.reply(lines(f"👥 <i>{markup.text(group.title)}</i>", past), "standing")


async def verify(context: Context) -> None:
    # Records are written at settlement, so a live seed cannot be asked for.
    draft = context.transaction.draft
    if typed := re.search(r"[0-9][0-9.,]*", " ".join(context.request.args)):
        hand = int(re.sub("[.,]", "", typed[0]))
        records = await context.store.archive.hands(context.group.home, [hand])
    else:
        records = (await _last_hands(context, draft))[-1:]
    if not records:
        context.reply_on_game(context.say("verify-unknown"))
        return
    called = await _called(context, draft, _names_in(records))
    context.reply_on_game(
        standings.verification(context.say, records[0], called, context.club.rules)
    )


def _balance(context: Context, name: str, club: Club) -> str:
    user, table = context.user, club.table
    account = club.accounts.find(user) or Account(name)
    player = club.hand.find(user) if club.hand else None
    stack = table.match.stacks.get(user) if table and table.match else None
    return standings.balance(context.say, name, account.chips, player.bet if player else 0, stack)


async def _ranking(context: Context, season: int) -> tuple[str, str]:
    """The leaders, and the sender's place."""
    say, club, user = context.say, context.club, context.request.user
    leaders, people, place = await context.store.archive.ranking(
        context.group.home, TOP_SIZE, user, last_season=season != club.season
    )
    once = {user: context.name} | {leader: account.name for leader, account in leaders.items()}
    called = await _called(context, context.transaction.draft, once)
    name, account = markup.bold(called.get(user, "")), club.accounts.find(user) if user else None
    mine = say("top-unranked", name=name)
    if place:
        mine = say("top-place", name=name, place=place, people=people)
        mine += standings.trophies(account) if account else ""
    return standings.ranking(say, season, leaders, called), mine


async def _history(context: Context, draft: Draft) -> str:
    records = await _last_hands(context, draft)
    return standings.history(
        context.say, records, await _called(context, draft, _names_in(records))
    )


async def _last_hands(context: Context, draft: Draft) -> list[Record]:
    last = draft.group.club.hands
    numbers = range(last - HISTORY_HANDS, last + 1)  # one of them may still be in play
    return (await context.store.archive.hands(draft.group.home, numbers))[-HISTORY_HANDS:]


def _names_in(records: Iterable[Record]) -> dict[int, str]:
    return {result.user: result.name for record in records for result in record.everyone}


async def _called(context: Context, draft: Draft, once: Mapping[int, str]) -> dict[int, str]:
    """Today's names, for people who were once called so."""
    club, users = draft.group.club, once.keys() - {NOBODY}
    await context.store.groups.load_accounts(draft, users)
    today = {user: club.name_of(user, once[user]) for user in users}
    return names.told_apart(today, club.table.names if club.table else ())
