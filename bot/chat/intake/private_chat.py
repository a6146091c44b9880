"""Takes each request from a private chat to its game: the solo game, some friends' or a group's."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.api import GameBot
from bot.chat.intake.chat_access import ChatAccess
from bot.chat.intake.private_messages import PrivateMessage, remove_question
from bot.chat.intake.which_game import OF_A_GAME, Meant, game_meant, games_of, table_invited_to
from bot.chat.messages.button_data import NO_WORD, PickGame
from bot.chat.messages.message import Toast
from bot.chat.request import HELD_BACK, TYPED, Request
from bot.chat.typed import read_move
from bot.chat.updates import Incoming
from bot.engine import Engine
from bot.game.table.club import Kind
from bot.store.draft import DedupeKey
from bot.store.room import Room
from bot.views.language import words

_LEAVING_CARDS = TYPED, HELD_BACK, "/newgame", "/match"
"""No other game's card comes back below these: their own game is to stay at the bottom."""

Serve = Callable[[Incoming, DedupeKey], Awaitable[Toast | None]]


class PrivateChat:
    def __init__(self, engine: Engine, bot: GameBot, access: ChatAccess, serve: Serve) -> None:
        """`serve` commits a request in the room that it names."""
        self._engine, self._bot, self._access, self._serve = engine, bot, access, serve

    async def route(self, incoming: Incoming, dedupe_key: DedupeKey) -> Toast | None:
        request, store = incoming.request, self._engine.store
        if request.tap and not isinstance(request.meaning, PickGame):
            table = await table_invited_to(store, request)
            return await self._serve(replace(incoming, chat=table or incoming.chat), dedupe_key)
        # Somebody who is blocked is told so in their own chat, and reaches no other game.
        if not (request.tap or incoming.sent) or await store.blocks.among(request.user):
            return await self._serve(incoming, dedupe_key)
        games = await games_of(store, request.user)
        if isinstance(request.meaning, PickGame):
            return await self._picked(incoming, request.meaning, games, dedupe_key)
        meant = game_meant(games, request, incoming.quoted, self._engine.clock.now())
        return await self._typed(incoming, meant, games, dedupe_key)

    async def _picked(
        self, incoming: Incoming, pick: PickGame, games: list[Room], dedupe_key: DedupeKey
    ) -> Toast:
        """Serve what was typed before the question, in the game that has been tapped."""
        tap, picked = incoming.request, [game for game in games if game.id == pick.game]
        is_move = pick.verb == TYPED
        typable = read_move(pick.word) == pick.word if is_move else pick.verb in OF_A_GAME
        if not (tap.message and tap.under == "question" and picked and typable):
            return Toast(words(tap.language)("refused-old-button"))
        request = Request(pick.verb, tap.user, tap.name, tap.username, tap.language)
        request.args = () if pick.word == NO_WORD else (pick.word,)
        request.thread, request.asked_at = tap.thread, tap.seen if is_move else None
        dedupe_key = dedupe_key._replace(
            request=f"{tap.user}-{tap.message}"
        )  # so a double tap counts once
        refusal = await self._typed(
            replace(incoming, request=request), Meant(picked), games, dedupe_key
        )
        await remove_question(self._engine, tap.user, tap.message)
        return refusal or Toast("")

    async def _typed(
        self, incoming: Incoming, meant: Meant, games: list[Room], dedupe_key: DedupeKey
    ) -> Toast | None:
        request, engine, game = incoming.request, self._engine, meant.games[0]
        message = PrivateMessage(engine, self._bot.username, request, games, dedupe_key)
        if not meant.certain:
            await message.ask_which(meant.games)
            return None
        if game.club.kind is Kind.GROUP:
            for_group = replace(incoming, chat=game.id, request=replace(request, from_private=True))
            if not (refusal := await self._access.unlisted(for_group)):
                await message.serve_for_group(game)
            return refusal
        invited_to = await table_invited_to(engine.store, request) if game.club.solo else None
        incoming = replace(incoming, chat=invited_to or game.id)
        if request.verb not in _LEAVING_CARDS and await message.bring_cards_back(incoming.chat):
            return None
        return await self._serve(incoming, dedupe_key)
