"""What is typed in a private chat for other games: it reaches them, and their cards stay below."""

from dataclasses import replace

from bot.chat.handlers import FOR_GROUPS_IN_PRIVATE, Context, serve
from bot.chat.intake.which_game import is_at_table
from bot.chat.memberships import seated_in
from bot.chat.messages import links, markup, private
from bot.chat.messages.message import Message
from bot.chat.outbox import attach
from bot.chat.outbox.posts import Post, PostKind
from bot.chat.outbox.readers import language_of
from bot.chat.request import TYPED, Request
from bot.engine import Engine, Transaction
from bot.store.draft import DedupeKey
from bot.store.room import Room
from bot.views.language import Words, words

ANSWER_SECONDS = 2
"""By then the answer to a message has been sent, and a card that follows stands below it."""


class PrivateMessage:
    def __init__(
        self, engine: Engine, bot: str, request: Request, games: list[Room], dedupe_key: DedupeKey
    ):
        """`games` are the sender's, with the solo game last."""
        self._engine, self._bot, self._request, self._dedupe_key = engine, bot, request, dedupe_key
        self._games = games

    async def ask_which(self, games: list[Room]) -> None:
        """Ask which game is meant. No card comes back below, as it would hide the question."""
        say, request = await self._words(), self._request
        titles = {one.id: say("balance-solo") if one.club.solo else one.title for one in games}
        versions = {game.id: game.club.version for game in games}
        question = private.which_game(say, request.verb, request.word, titles, versions)
        await self._answer(question, "question")

    async def serve_for_group(self, group: Room) -> None:
        request, engine = self._request, self._engine

        async def work(transaction: Transaction) -> str:
            in_private = replace(request, from_private=True)
            context = Context(in_private, transaction, engine.store, self._bot)
            answer = await serve(context)
            if request.verb == TYPED:
                wait = ANSWER_SECONDS if answer else 0
                context.chat.bring_card_back(request.user, transaction.now + wait)
            return answer

        say = await self._words()
        text = say("only-in-group", group=markup.bold(group.title))
        if request.verb in FOR_GROUPS_IN_PRIVATE and is_at_table(group, request.user):
            text = await engine.run(group.id, work, request.user, self._dedupe_key)
        if text:
            link = None if request.verb == TYPED else attach(group).link
            await self._answer(Message(text, private.back_to_group(say, link)), "answer")
            await self.bring_cards_back()

    async def bring_cards_back(self, besides: int | None = None) -> bool:
        """Post the sender's cards again, and return whether that was all that they asked."""
        request, user = self._request, self._request.user

        async def bring_back(transaction: Transaction) -> None:
            chat, club = attach(transaction.room), transaction.club
            if club.friends:
                chat.screen(user).heard_from(transaction.now)
                chat.screen(user).post_again(transaction.now + ANSWER_SECONDS)
            elif club.in_hand(user) and user not in transaction.room.on_page:
                chat.send_card(club, user, transaction.now)
                chat.bring_card_back(user, transaction.now + ANSWER_SECONDS)

        seating = [one for one in self._games[:-1] if one.club.seat(user) and one.id != besides]
        lobbies = request.verb in ("/table", "/start")
        # A dedupe key of its own, as the same request may have been served there.
        dedupe_key = self._dedupe_key._replace(request=f"{self._dedupe_key.request}-card")
        for room in seating:
            if room.club.in_hand(user) or (lobbies and room.club.friends):
                await self._engine.run(room.id, bring_back, dedupe_key=dedupe_key)
        for_card = (request.verb, request.args) == ("/start", (links.CARD_LINK,))
        return for_card and any(room.club.in_hand(user) for room in seating)

    async def _words(self) -> Words:
        person = await self._engine.store.people.get(self._request.user)
        return words(language_of(person, self._request.language) or self._games[-1].club.language)

    async def _answer(self, message: Message, kind: PostKind) -> None:
        request, asks = self._request, kind == "question"

        async def work(transaction: Transaction) -> None:
            reply = Post(
                kind, transaction.now, message.text, message.keyboard, thread=request.thread
            )
            reply.quote, reply.perishes = request.origin if asks else None, asks
            attach(transaction.room).own.post(reply)

        await self._engine.run(request.user, work, dedupe_key=self._dedupe_key)


async def remove_question(engine: Engine, user: int, message: int) -> None:
    async def work(transaction: Transaction) -> None:
        attach(transaction.room).own.discard(message, transaction.now)

    await engine.run(user, work)


async def spread_language(engine: Engine, request: Request, bot: str) -> None:
    """Take a new language to the screens of every game that somebody is in."""

    async def meet(transaction: Transaction) -> None:
        await Context(request, transaction, engine.store, bot).meet()

    for room in await seated_in(engine.store, request.user):
        await engine.run(room.id, meet, request.user)
