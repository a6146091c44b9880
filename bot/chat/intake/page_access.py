"""Who may open a table's page: a group's members, a host's guests, and one person alone."""

from contextlib import suppress
from math import inf

from telegram import ChatMember
from telegram.error import TelegramError

from bot.chat.api import GameBot
from bot.chat.blocks import blocks_at
from bot.chat.handlers import Context
from bot.chat.ids import is_private
from bot.chat.intake.chat_access import ChatAccess
from bot.chat.intake.which_game import is_at_table
from bot.chat.memberships import seated_in
from bot.chat.messages import friends, links
from bot.chat.outbox import CHAT
from bot.chat.outbox.chat import MEMBER_SECONDS
from bot.chat.outbox.readers import LESSON_HANDS, language_of
from bot.chat.request import TAP, Request
from bot.engine import Engine, Transaction
from bot.engine.admission import Admission, Barred
from bot.game.table import access
from bot.game.table.changes import Gone
from bot.game.table.commands import Actor, Command, SetLanguage, SetRules
from bot.game.table.offers import allows
from bot.store.room import Room
from bot.views.language import words

FRESH_SECONDS = 3
_ADMINS = ChatMember.OWNER, ChatMember.ADMINISTRATOR
_UNKNOWN = "unknown"


class PageAccess:
    def __init__(self, engine: Engine, bot: GameBot, chat_access: ChatAccess) -> None:
        self._engine, self._store, self._bot, self._chat_access = (
            engine,
            engine.store,
            bot,
            chat_access,
        )

    async def home(self, user: int) -> int:
        seating = await seated_in(self._store, user)
        return max(seating, key=lambda room: room.touched).id if seating else user

    def check(self, room: Room, user: int) -> None:
        chat = CHAT.find(room)
        if not (room.id == user if is_private(room.id) else chat):
            raise Barred("live-stranger")
        if why := access.why_outside(room.club, user):
            raise Barred(f"refused-{why}")
        if chat and chat.has_departed(user):  # a watcher has no account that would say so
            raise Barred("refused-not-a-member")

    async def admit(self, room: Room, actor: Actor, afresh: bool = False) -> Admission:
        club, user, chat = room.club, actor.user, CHAT.find(room)
        self.check(room, user)
        chat_id = chat.id if chat else room.id
        if blocked := await blocks_at(self._store, room, chat_id, user):
            raise Barred("blocked" if user in blocked else "dismissed")
        if not await self._chat_access.serves(room):
            raise Barred("not-allowed")
        admin = user == club.host
        if not (is_private(room.id) or club.friends):
            admin = await self._is_admin(room, chat_id, user, afresh)
        person = await self._store.people.get(user)
        beginner = person.hands < LESSON_HANDS
        return Admission(admin, language_of(person, actor.language), beginner, person.face)

    def invitation(self, room: Room, user: int, language: str) -> str | None:
        if user != room.club.host or not ((chat := CHAT.find(room)) and chat.friends_link):
            return None
        url = links.to_friends(self._bot.username, room.id, chat.friends_link.secret)
        return friends.share(words(language), url)

    async def meet(self, transaction: Transaction, actor: Actor, command: Command) -> None:
        request = Request(TAP, actor.user, actor.name, actor.username, actor.language)
        context = Context(request, transaction, self._store, self._bot.username)
        await context.meet()
        if friends_link := context.chat.friends_link:
            friends_link.mute(actor.user, muted=False)
        club, now = transaction.club, transaction.now
        if isinstance(command, SetRules | SetLanguage) and allows(club, actor, command, now):
            context.chat.retire_menus(now)

    async def _is_admin(self, room: Room, chat_id: int, user: int, afresh: bool) -> bool:
        """Whether somebody is an admin. Raises `Barred` if they are no member at all."""
        now, people = self._engine.clock.now(), self._store.people
        standing, asked = await people.standing(user, chat_id) or (_UNKNOWN, -inf)
        doubtful = standing in (ChatMember.LEFT, ChatMember.BANNED)
        doubtful |= standing == _UNKNOWN and not room.club.accounts.loaded.get(user)
        if not 0 <= now - asked < (FRESH_SECONDS if afresh or doubtful else MEMBER_SECONDS):
            standing = await self._ask(chat_id, user) or standing
            await people.note_standing(user, chat_id, standing, now)
        at_table = is_at_table(room, user)
        if standing == ChatMember.BANNED and at_table:
            await self._engine.submit(room.id, Gone(user))
        # Whoever plays among a channel post's comments need not be a member, and counts as left.
        if standing == ChatMember.BANNED or (standing == ChatMember.LEFT and not at_table):
            raise Barred("live-stranger")
        # Telegram need not tell a bot that is no admin. Whoever has chips here has been here.
        if standing == _UNKNOWN and not room.club.accounts.loaded.get(user):
            raise Barred("live-join-first")
        return standing in _ADMINS

    async def _ask(self, chat_id: int, user: int) -> str | None:
        with suppress(TelegramError):
            member = await self._bot.call("getChatMember", chat_id=chat_id, user_id=user)
            return str(member["status"] if member.get("is_member", True) else ChatMember.LEFT)
        return None
