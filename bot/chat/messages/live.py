"""What the chat says of the live table."""

from dataclasses import replace

from bot.chat.messages import links
from bot.chat.messages.buttons import button
from bot.chat.messages.message import Button, Message
from bot.game.table.commands import Join
from bot.views.address import Address
from bot.views.language import Words


def in_private(say: Words, address: Address, room_id: int) -> Button:
    return {"text": say("button-live"), "web_app": {"url": address.of(room_id)}}


def in_group(say: Words, address: Address, room_id: int, bot: str, main_app: bool) -> Button:
    """A group takes no such button. Without a main Mini App, the link leads to one in private."""
    key = address.key(room_id)
    return {
        "text": say("button-live"),
        "url": (links.to_app if main_app else links.to_bot)(bot, key),
    }


def with_button(message: Message, opens: Button | None) -> Message:
    return replace(message, keyboard=[*message.keyboard, [opens]]) if opens else message


def join_only(say: Words, message: Message, version: int, private: bool) -> Message:
    """While play is on the page, only a button that holds for as long as the table does."""
    return replace(
        message, keyboard=[] if private else [[button(say("button-join"), Join(), version)]]
    )
