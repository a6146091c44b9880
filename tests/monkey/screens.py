"""Once the bot is idle, somebody could tap each button, and each link leads to a message."""

import re
from collections import Counter

from bot.chat import updates
from bot.chat.dispatcher.queued import PERISH_SECONDS
from bot.chat.handlers import Context, routes
from bot.chat.handlers.context import Denied
from bot.chat.ids import SUPERGROUPS
from bot.chat.messages.button_data import Language
from bot.chat.outbox import attach, note
from bot.engine import Transaction
from bot.game.moves import Refusal, Refused
from tests.world import buttons, verbs

IDLE_SECONDS = 7
"""With no call for this long, the bot has nothing left to send."""
BUSY_SECONDS = 140

EXCUSED = {
    # On the table, Burn may not give away whether anybody holds a 4.
    ("burn", Refusal.CANNOT_BURN),
    # The table's row of bets keeps still while they come in, or amounts would slip under fingers.
    ("bet", Refusal.BET_OUT_OF_RANGE),
    # The question stays while a hand is played, and Yes says to wait for its end.
    *(
        ("season", why)
        for why in (Refusal.HAND_IN_PLAY, Refusal.MATCH_IN_PLAY, Refusal.POT_IN_PLAY)
    ),
}
HOLDING_A_PLACE = {
    (verb, why)
    for verb in ("hit", "stand", "cover", "raise", "hint")
    for why in (Refusal.NOT_YOUR_TURN, Refusal.BETS_OPEN)
}
"""In private the moves appear early under Go on, so that none can take its place."""


async def check_screens(world, chats):
    """`chats` are those in which Telegram has refused and lost nothing.

    Counts the buttons that were proved right, and those that were excused.
    """
    await _until_idle(world)
    counts = Counter()
    for chat in chats:
        leftovers = attach((await world.bot.store.rooms.load(chat.id)).room).own.leftovers
        # A list of players to remove, or a question, has its buttons for two minutes.
        now = world.clock.now()
        perishing = {one.message for one in leftovers if now < one.due <= now + PERISH_SECONDS}
        for message in chat.messages:
            for data in buttons(message):
                if message.id in perishing:
                    counts["excused buttons"] += 1
                elif data.startswith("http"):
                    counts["links"] += _check_link(world, message, data)
                else:
                    counts[await _check_button(world, message, data)] += 1
    return counts


async def _until_idle(world):
    for _ in range(BUSY_SECONDS // IDLE_SECONDS):
        calls = _writes(world)
        await world.wait(IDLE_SECONDS)
        if _writes(world) == calls:
            return
    raise AssertionError(f"the bot never goes idle: {world.tg.calls[-5:]}")


def _writes(world):
    return sum(call.method.startswith(("send", "edit", "delete")) for call in world.tg.calls)


def _check_link(world, message, url):
    """Returns whether it is a link to a message."""
    if found := re.fullmatch(r"https://t.me/c/(\d+)/(?:\d+/)?(\d+)", url):
        chat, target = world.tg.chats[SUPERGROUPS - int(found[1])], int(found[2])
        general = chat.forum and target == 1
        assert general or target in chat.by_id, f"{url} is dead, under {message.text!r}"
    return bool(found)


async def _check_button(world, message, data):
    chat, reasons = message.chat, set()
    for person in [chat.user] if chat.user else [*chat.members, world.tg.add_user("Newcomer")]:
        if not (why := await _refusal(world, message, data, person)):
            return "buttons"
        reasons.add((data.split(":")[0], why))
    excused = EXCUSED if not chat.user else {one for one in EXCUSED if one[0] == "season"}
    if chat.user and "skip" in verbs(message):
        excused = excused | HOLDING_A_PLACE
    assert reasons & excused, f"nobody can tap {data}: {reasons}, under {message.text!r}"
    return "excused buttons"


async def _refusal(world, message, data, person):
    """What the real handlers make of the tap, in a transaction that is never committed."""
    tap = {"id": "1", "chat_instance": "1", "from": person.to_json(), "data": data}
    raw = {"update_id": 1, "callback_query": tap | {"message": message.to_json()}}
    incoming, store = updates.read(raw, None), world.bot.store
    incoming.request.admin = person in message.chat.admins
    draft = await store.rooms.load(incoming.chat, [*world.tg.users, *range(-11, 0)])
    seat = draft.room.club.seat(person.id)
    if incoming.request.from_private and not seat:
        return Refusal.NOT_SEATED
    if seat and not data.startswith("join"):
        seat.away = False  # or any tap at all would pass, by bringing them back
        seat.leaving = None if seat.leaving == "left" else seat.leaving
    context = Context(incoming.request, Transaction(draft, world.clock.now(), [note]), store, "bot")
    await context.meet()
    if isinstance(incoming.request.meaning, Language):
        return None  # it is anybody's, and its handler writes without a commit
    try:
        await routes._tapped(context)
    except Refused as refused:
        return refused.reason
    except Denied as denied:
        return str(denied)
    return None
