"""Past hands, and their shuffles."""

import re
from collections.abc import Iterable, Mapping

from bot.chat.handlers.context import Context
from bot.chat.memberships import seated_in
from bot.chat.messages import standings
from bot.chat.messages.friends import heading
from bot.chat.messages.message import lines
from bot.game.record import NOBODY, Record
from bot.store.draft import Draft
from bot.views import names

HISTORY_HANDS = 5


async def history(context: Context) -> None:
    user, seating = context.request.user, []
    if context.club.solo:
        seating = await seated_in(context.store, user)
    if context.club.hands or not seating:
        context.reply_on_game(await _history(context, context.transaction.draft), "standing")
    for room in seating:
        past = await _history(context, await context.store.rooms.load(room.id))
        context.reply(lines(heading(room.title), past), "standing")


async def verify(context: Context) -> None:
    """In private it looks wherever /history does."""
    say, found = context.say, False
    seating = await seated_in(context.store, context.request.user) if context.club.solo else []
    if proof := await _verification(context, context.transaction.draft):
        context.reply_on_game(proof)
    for room in seating:
        if other := await _verification(context, await context.store.rooms.load(room.id)):
            context.reply(lines(heading(room.title), other))
            found = True
    if not (proof or found):
        context.reply(say("verify-unknown"))


async def _verification(context: Context, draft: Draft) -> str:
    # Records are written at settlement, so a live seed cannot be asked for.
    if typed := re.search(r"[0-9][0-9.,]*", " ".join(context.request.args)):
        hand = int(re.sub("[.,]", "", typed[0]))
        records = await context.store.archive.hands(draft.room.id, [hand])
    else:
        records = (await _last_hands(context, draft))[-1:]
    if not records:
        return ""
    called = await called_today(context, draft, _names_in(records))
    return standings.verification(context.say, records[0], called, draft.room.club.rules)


async def _history(context: Context, draft: Draft) -> str:
    records = await _last_hands(context, draft)
    return standings.history(
        context.say, records, await called_today(context, draft, _names_in(records))
    )


async def _last_hands(context: Context, draft: Draft) -> list[Record]:
    last = draft.room.club.hands
    numbers = range(last - HISTORY_HANDS, last + 1)  # one of them may still be in play
    return (await context.store.archive.hands(draft.room.id, numbers))[-HISTORY_HANDS:]


def _names_in(records: Iterable[Record]) -> dict[int, str]:
    return {result.user: result.name for record in records for result in record.everyone}


async def called_today(context: Context, draft: Draft, once: Mapping[int, str]) -> dict[int, str]:
    """Today's names, for people who were once called so."""
    club, users = draft.room.club, once.keys() - {NOBODY}
    await context.store.rooms.load_accounts(draft, users)
    today = {user: club.name_of(user, once[user]) for user in users}
    return names.told_apart(today, club.table.names if club.table else ())
