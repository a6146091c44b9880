"""Past hands, and their shuffles."""

import re
from collections.abc import Mapping

from bot.chat.handlers.context import Context
from bot.chat.memberships import seated_in
from bot.chat.messages import standings
from bot.chat.messages.friends import heading
from bot.store.draft import Draft
from bot.views import names
from bot.views.text import lines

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
    """Show a hand's shuffle. In private it looks wherever /history does."""
    say, found = context.chat_words, False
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
        records = await context.store.archive.last_hands(draft.room, 1)
    if not records:
        return ""
    called = await called_today(context, draft, names.in_records(records))
    return standings.verification(context.chat_words, records[0], called, draft.room.club.rules)


async def _history(context: Context, draft: Draft) -> str:
    records = await context.store.archive.last_hands(draft.room, HISTORY_HANDS)
    return standings.history(
        context.chat_words, records, await called_today(context, draft, names.in_records(records))
    )


async def called_today(context: Context, draft: Draft, once: Mapping[int, str]) -> dict[int, str]:
    await context.store.rooms.load_accounts(draft, once)
    return names.today(draft.room.club, once)
