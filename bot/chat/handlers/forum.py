"""Keeping the bot in one topic of a forum."""

from bot.chat.handlers.context import Context, Denied
from bot.chat.outbox.chat import GENERAL


async def topic(context: Context) -> None:
    request = context.request
    context.require_group()
    context.require_share()
    context.require_admin()
    off = [word.casefold() for word in request.args] == ["off"]
    if not (off or request.forum):
        raise Denied("topic-forums-only")
    context.chat.confine_to(None if off else request.thread or GENERAL, context.now)
    context.room.keep_seconds = None
    context.announce("topic", context.say("topic-off" if off else "topic-set"))


async def topic_closed(context: Context) -> None:
    chat, thread = context.chat, context.request.thread
    if thread and chat.topic == thread:
        chat.leave_topic(thread, None, context.now, context.say("topic-off"))
    elif not thread and chat.topic == GENERAL:
        chat.confine_to(None, context.now)
