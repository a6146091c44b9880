"""The private chat has a game of its own, and is also a way into its owner's groups."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import outbox, updates
from bot.chat.handlers import hands
from bot.chat.handlers.context import Context
from bot.chat.memberships import memberships
from bot.chat.messages import links, markup
from bot.chat.messages.buttons import button, rows
from bot.chat.messages.message import Message, Toast
from bot.chat.messages.private import back_to_group
from bot.chat.messages.toasts import refusal_toast
from bot.engine import Engine, Transaction
from bot.game.moves import Refused
from bot.game.steps.turns import hidden_card
from bot.game.table.commands import Present
from bot.game.table.events import Dealt
from bot.store.document import Group, Mark
from bot.store.errors import Damaged
from bot.store.outbox import Request
from bot.views.language import words

Handler = Callable[[Context], Awaitable[Toast | None]]


def minding_groups(handler: Handler) -> Handler:
    """In private, say which game a command has gone to, and offer the groups' as well."""

    async def handle(context: Context) -> Toast | None:
        if not context.group.private:
            return await handler(context)
        say, user, verb = context.say, context.user, context.request.verb.lstrip("/")
        seating = (await memberships(context.store, user)).seating(user)
        # Somebody who plays only in groups does not mean a game that they have never begun.
        alone = context.club.table or (verb == "refill" and context.club.accounts.find(user))
        if alone or not seating:
            try:
                toast = await handler(context)
            except Refused as refused:
                toast = refusal_toast(say, refused)
            if toast:
                context.reply_on_game(markup.text(toast.text))
        for group in seating:
            keys = []
            if verb in ("leave", "refill"):
                label = say(f"button-{verb}-group", group=group.title)
                keys = [button(label, verb, group.club.version, group.home)]
            text = say("also-seated", group=markup.bold(group.title))
            context.reply(Message(text, rows(keys, *back_to_group(say, outbox.group_link(group)))))
        return None

    return handle


async def reach_groups(engine: Engine, request: Request, bot: str, mark: Mark) -> bool:
    """Do what a private message asks of its sender's groups. Returns whether that was all."""
    if request.verb not in ("/start", "/table", updates.TYPED):
        return False
    user = request.user
    seating = (await memberships(engine.store, user)).seating(user)
    playing = [group for group in seating if group.club.in_hand(user)]
    if request.verb == updates.TYPED:
        return bool(seating) and await _move(engine, request, seating, bot, mark)

    async def send_again(transaction: Transaction) -> None:
        if (hand := transaction.club.hand) and (player := hand.find(user)):
            dealt = Dealt(user, hand.number, hidden_card(hand, player))
            outbox.send_card(transaction.group, dealt, transaction.now)

    for group in playing:
        await engine.run(group.home, send_again, mark=mark)
    return bool(playing) and request.args == (links.CARD_LINK,)


async def _move(
    engine: Engine, request: Request, seating: list[Group], bot: str, mark: Mark
) -> bool:
    """A typed move goes to the card that it replies to, or else to the table that waits for it."""
    user, solo = request.user, Group.new(request.user)
    with suppress(Damaged):
        solo = (await engine.store.groups.load(user)).group
    games = [game for game in (*seating, solo) if game.club.in_hand(user)]
    replied = [game for game in games if request.message in _messages(game, user)]
    waiting = [game for game in games if user in game.club.open_table.clocks]
    meant = replied or waiting or games or seating[:1]
    if all(game.private for game in meant):
        return False
    say = words(solo.language or request.language)
    text = say("several-turns")
    if len(meant) == 1:
        play = partial(_play, replace(request, from_private=True), engine, bot)
        if not (toast := Toast.load(await engine.run(meant[0].home, play, user, mark))):
            return True  # a refusal that has come again
        text = f"{markup.bold(meant[0].title)}: {markup.text(toast.text)}"

    async def answer(transaction: Transaction) -> None:
        outbox.reply(transaction.group, "answer", Message(text), None, transaction.now)

    await engine.run(user, answer, mark=mark)
    return True


async def _play(request: Request, engine: Engine, bot: str, transaction: Transaction) -> str:
    context = Context(request, transaction, engine.store, bot)
    context.apply(Present(request.user, request.name, request.username))
    try:
        return (await hands.typed(context) or Toast("")).dump()
    except Refused as refused:
        return refusal_toast(context.say, refused).dump()


def _messages(game: Group, user: int) -> list[int]:
    box = game.outbox
    if game.private:
        return [box.board.message] if box.board else []
    return [card.message for card in box.cards_of(user) if card.message]
