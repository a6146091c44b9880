"""Keeping the bot in one topic of a forum."""

from bot.chat import outbox
from bot.chat.handlers.context import Context, Denied
from bot.chat.messages.message import Message
from bot.store.document import GENERAL


async def topic(context: Context) -> None:
    group, request, box = context.group, context.request, context.group.outbox
    context.require_group()
    context.require_share()
    context.require_admin()
    if [word.casefold() for word in request.args] == ["off"]:
        group.topic = None
    elif not request.forum:
        raise Denied("topic-forums-only")
    else:
        group.topic = request.thread or GENERAL
        for notice in box.notices:
            notice.thread = request.thread
        box.replies = [reply for reply in box.replies if reply.kind != "pointer"]
        if box.thread != request.thread:
            box.thread = request.thread
            outbox.retire_board(box, context.now)
    context.announce("topic", Message(context.say("topic-set" if group.topic else "topic-off")))


async def topic_closed(context: Context) -> None:
    thread = context.request.thread
    if thread and context.group.topic == thread:
        outbox.leave_topic(context.group, thread, None, context.now)
    elif not thread and context.group.topic == GENERAL:
        context.group.topic = None
