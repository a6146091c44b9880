"""Takes a private message to the group's game that it is meant for."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers import Context, serve
from bot.chat.memberships import seated_in
from bot.chat.messages import links, markup
from bot.chat.messages.message import Toast
from bot.chat.outbox import attach, note
from bot.chat.outbox.posts import Reply
from bot.chat.request import TYPED, Request
from bot.engine import Engine, Transaction
from bot.game.table.events import Dealt
from bot.store.draft import Mark
from bot.store.errors import Damaged
from bot.store.room import Room
from bot.views.language import words_at


async def reach_groups(engine: Engine, request: Request, bot: str, mark: Mark) -> bool:
    """Returns whether that was all that it asked."""
    if request.verb not in ("/start", "/table", TYPED):
        return False
    user = request.user
    seating = await seated_in(engine.store, user)
    if request.verb == TYPED:
        return bool(seating) and await _move(engine, request, seating, bot, mark)

    async def send_card_again(transaction: Transaction) -> None:
        if transaction.club.in_hand(user):
            note(transaction, Dealt.of(transaction.club.hand_in_play, user))

    playing = [room for room in seating if room.club.in_hand(user)]
    for room in playing:
        await engine.run(room.id, send_card_again, mark=mark)
    return bool(playing) and request.args == (links.CARD_LINK,)


async def _move(
    engine: Engine, request: Request, seating: list[Room], bot: str, mark: Mark
) -> bool:
    """A typed move goes to the card that it replies to, or else to the table that waits for it."""
    user, solo = request.user, Room(request.user)
    with suppress(Damaged):
        solo = (await engine.store.rooms.load(user)).room
    games = [game for game in (*seating, solo) if game.club.in_hand(user)]
    replied = [game for game in games if request.message in _messages(game, user)]
    waiting = [game for game in games if user in game.club.open_table.clocks]
    meant = replied or waiting or games or seating[:1]
    if all(game is solo for game in meant):
        return False

    async def play(transaction: Transaction) -> str:
        return await serve(
            Context(replace(request, from_private=True), transaction, engine.store, bot)
        )

    text = words_at(solo.club, request.language)("several-turns")
    if len(meant) == 1:
        if not (toast := Toast.load(await engine.run(meant[0].id, play, user, mark))):
            return True  # a refusal that has come again
        text = f"{markup.bold(meant[0].title)}: {markup.text(toast.text)}"

    async def answer(transaction: Transaction) -> None:
        attach(transaction.room).reply(Reply("answer", text, [], None, transaction.now))

    await engine.run(user, answer, mark=mark)
    return True


def _messages(game: Room, user: int) -> list[int]:
    chat = attach(game)
    if game.club.solo:
        return [chat.board.live.message] if chat.board.live else []
    return [card.message for card in chat.cards.of(user) if card.message]
