"""Takes a private move to the game that it is meant for, and keeps the cards below what is said."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers import Context, serve
from bot.chat.memberships import seated_in
from bot.chat.messages import links, markup
from bot.chat.messages.message import Toast
from bot.chat.outbox import attach
from bot.chat.outbox.posts import Reply
from bot.chat.outbox.readers import language_of
from bot.chat.request import HELD_BACK, TYPED, Request
from bot.chat.updates import Incoming
from bot.engine import Engine, Transaction
from bot.store.draft import Mark
from bot.store.errors import Damaged
from bot.store.room import Room
from bot.views.language import words

ANSWER_SECONDS = 2
"""By then the answer to a message has been sent, and a card that follows stands below it."""


async def reach_groups(engine: Engine, incoming: Incoming, bot: str, mark: Mark) -> bool:
    """Returns whether that was all that it asked."""
    request = incoming.request
    if request.verb in (HELD_BACK, "/newgame", "/match"):  # the last two start a game below
        return False
    user, seating = request.user, await seated_in(engine.store, request.user)
    if request.verb != TYPED:
        others = [room for room in seating if room.id != incoming.chat]
        playing = await _bring_cards_back(engine, others, request, mark)
        return playing and (request.verb, request.args) == ("/start", (links.CARD_LINK,))
    solo = Room(user)
    with suppress(Damaged):
        solo = (await engine.store.rooms.load(user)).room
    meant = _games_meant(request, seating, solo)
    if meant and all(game is solo for game in meant):
        return False
    language = language_of(await engine.store.people.get(user), request.language)
    text = words(language or solo.club.language)("several-turns" if meant else "reply-to-no-hand")
    if len(meant) == 1 and not (text := await _move(engine, request, meant[0], bot, mark)):
        return True

    async def answer(transaction: Transaction) -> None:
        attach(transaction.room).reply(Reply("answer", text, [], request.thread, transaction.now))

    await engine.run(user, answer, mark=mark)
    await _bring_cards_back(engine, seating, request, mark)
    return True


async def spread_language(engine: Engine, request: Request, bot: str) -> None:
    """To the screens of every game that somebody is in."""

    async def meet(transaction: Transaction) -> None:
        await Context(request, transaction, engine.store, bot).meet()

    for room in await seated_in(engine.store, request.user):
        await engine.run(room.id, meet, request.user)


def _games_meant(request: Request, seating: list[Room], solo: Room) -> list[Room]:
    """That of the message which a move replies to, or else the one that waits for it."""
    user, games = request.user, [*seating, solo]
    if request.message:
        return [game for game in games if _shows(game, user, request.message)]
    playing = [game for game in games if game.club.in_hand(user)]
    waiting = [game for game in playing if user in game.club.open_table.clocks]
    away = [game for game in games if (seat := game.club.seat(user)) and seat.away]
    return waiting or playing or away[:1] or games[:1]


def _shows(game: Room, user: int, message: int) -> bool:
    chat = attach(game).screen(user)
    if chat.id == user:
        return chat.board.is_table(message)
    return any(message in (card.message, *card.replaced) for card in chat.cards.of(user))


async def _move(engine: Engine, request: Request, game: Room, bot: str, mark: Mark) -> str:
    """Returns the answer, unless the card is answer enough."""

    async def play(transaction: Transaction) -> str:
        if game.club.friends:  # whose chat this is, so it answers by itself
            return await serve(Context(request, transaction, engine.store, bot))
        context = Context(replace(request, from_private=True), transaction, engine.store, bot)
        toast = Toast.load(told := await serve(context))
        wait = ANSWER_SECONDS if toast and toast.text else 0
        context.chat.cards.bring_back(request.user, transaction.now + wait)
        return told

    toast = Toast.load(await engine.run(game.id, play, request.user, mark))
    return f"{markup.bold(game.title)}: {markup.text(toast.text)}" if toast and toast.text else ""


async def _bring_cards_back(
    engine: Engine, seating: list[Room], request: Request, mark: Mark
) -> bool:
    """Returns whether they hold any. A card that could not be sent before is sent now."""
    user = request.user

    async def bring_back(transaction: Transaction) -> None:
        chat, club = attach(transaction.room), transaction.club
        if club.friends:
            chat.screen(user).heard_from(transaction.now)
            chat.screen(user).board.post_again(transaction.now + ANSWER_SECONDS)
        elif club.in_hand(user) and user not in transaction.room.on_page:
            chat.send_card(club, user)
            chat.cards.bring_back(user, transaction.now + ANSWER_SECONDS)

    playing = [room for room in seating if room.club.in_hand(user)]
    lobbies = [
        room for room in seating if room.club.friends and request.verb in ("/table", "/start")
    ]
    for room in {room.id: room for room in (*playing, *lobbies)}.values():
        await engine.run(room.id, bring_back, mark=mark)
    return bool(playing)
