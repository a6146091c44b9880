"""What the bot says of itself."""

from bot.chat.handlers import friends
from bot.chat.handlers.context import Context
from bot.chat.ids import is_supergroup
from bot.chat.memberships import friends_tables_of, memberships, seated_in
from bot.chat.messages import buttons, links, live, markup
from bot.chat.messages.friends import tables
from bot.chat.messages.help import help_text
from bot.chat.messages.message import Message
from bot.chat.messages.private import back_to_group, invitation
from bot.chat.outbox import attach
from bot.views.text import lines

WELCOME_SECONDS = 60
UPGRADE_SECONDS = 5
"""A group that becomes a supergroup seems to add the bot anew, perhaps before the notice comes."""


async def welcome(context: Context) -> None:
    chat, table = context.chat, context.club.table
    # The link that adds the bot sends /start as well, and one welcome is enough.
    asked = context.request.verb == "/start"
    needless = not asked and (table or context.now - chat.upgraded < WELCOME_SECONDS)
    if not needless and chat.welcome(context.now, WELCOME_SECONDS):
        unsure = not asked and context.room.id == chat.id and is_supergroup(chat.id)
        keyboard = [
            *([] if table else buttons.new_game(context.chat_words)),
            buttons.how_to_play(context.chat_words),
        ]
        context.reply(
            Message(context.chat_words("welcome"), keyboard), wait=UPGRADE_SECONDS * unsure
        )


async def start(context: Context) -> None:
    say, args = context.chat_words, context.request.args
    if args == (links.INVITE_LINK,):
        await friends.invite(context)
    elif context.club.friends:
        await friends.follow_link(context)
    elif not context.club.solo:
        await welcome(context)
    elif links.friends_table("".join(args)):
        context.reply(say("friends-dead-link"))
    elif context.address and (room_id := context.address.room("".join(args))):
        context.reply(Message(say("live-open"), [[live.in_private(say, context.address, room_id)]]))
    elif args == (links.CARD_LINK,):
        seating = await seated_in(context.store, context.user)
        link = attach(seating[0]).link if seating else None
        context.reply(Message(say("card-ready"), back_to_group(say, link)))
    elif args == (links.NOTIFY_LINK,):
        await _ready_to_notify(context)
    else:
        joined = (await friends_tables_of(context.store, context.user))[: friends.MAX_LISTED]
        known = tables({room.id: room.title for room in joined})
        page = context.address.of(context.user) if context.address else None
        context.reply(Message(say("start"), known + buttons.start(say, context.bot, page)))


async def _ready_to_notify(context: Context) -> None:
    """Promise only what is so, and tell of a table whose invitation could not be sent."""
    rooms, _ = await memberships(context.store, context.user)
    say, lists = context.chat_words, context.store.notify
    asked = [room for room in rooms if await lists.asked_at(room, context.user) is not None]
    for room in asked:
        if room.club.table and not room.club.seat(context.user):
            context.reply(invitation(say, room.title, attach(room).link))
        context.reply(say("notify-ready", group=markup.bold(room.title)))
    if not asked:
        context.reply(say("notify-unasked"))


async def help_(context: Context) -> None:
    keyboard = [] if context.club.table else buttons.new_game(context.chat_words)
    keyboard.append(buttons.how_to_play(context.chat_words))
    context.reply(Message(help_text(context.chat_words, context.club.solo), keyboard))


async def privacy(context: Context) -> None:
    # Each sender's id is a reply of its own, so that several share one text.
    key = "owner-contact" if context.contact else "privacy-no-contact"
    contact = context.chat_words(key, contact=markup.text(context.contact))
    context.reply(lines(context.chat_words("privacy"), contact))
    if not context.request.anonymous:
        context.reply(
            context.chat_words("privacy-id", name=markup.bold(context.name), user=str(context.user))
        )


async def unclear(context: Context) -> None:
    context.reply(context.chat_words("unclear"))


async def held_back(context: Context) -> None:
    name = "" if context.club.solo else f"{markup.bold(context.name)}: "
    context.reply(name + context.chat_words("held-back"))
