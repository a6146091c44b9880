"""What only a friends' table says."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from bot.chat.messages import buttons, links, markup
from bot.chat.messages.button_data import Invite, Notify
from bot.chat.messages.buttons import button
from bot.chat.messages.message import Keyboard, Message
from bot.game.rules import Suits
from bot.game.table.commands import Open
from bot.views.language import Words
from bot.views.pictures import invitation_picture
from bot.views.text import lines


def addressed(message: Message, room_id: int, title: str) -> Message:
    """It shares a private chat with other games, so its text and its buttons say whose it is."""
    text = lines(heading(title), message.text)
    return replace(message, text=text, keyboard=buttons.addressed(message.keyboard, room_id))


def heading(title: str) -> str:
    return f"👥 <i>{markup.text(title)}</i>"


def share(say: Words, url: str) -> str:
    return links.share(url, say("friends-share"))


def link_message(say: Words, url: str, others: Mapping[int, str], another: int | None) -> Message:
    """`another` is the number of the host's next table, if they may have one."""
    send = buttons.link(say("button-share"), share(say, url))
    more = [] if another is None else [button(say("button-another"), Invite(another))]
    keyboard = buttons.rows([send[0] | {"style": "primary"}], *tables(others), more)
    return Message(say("friends-link", link=url), keyboard)


def picture(say: Words, suits: Suits) -> Callable[[], bytes]:
    """Draws what the link's message shows, to its host and to whomever they forward it."""
    words = say("podium-title"), say("friends-picture"), say("guide-goal")
    return partial(invitation_picture, *words, suits)


def tables(titles: Mapping[int, str]) -> Keyboard:
    return [[button(f"👥 {title}", Open(), room=room_id)] for room_id, title in titles.items()]


def call(say: Words, name: str) -> Message:
    keyboard = [*come(say), [button(say("button-no-calls"), Notify(on=False))]]
    return Message(say("friends-call", name=markup.bold(name)), keyboard)


def come(say: Words) -> Keyboard:
    """It never goes out of date: with no table open, it opens one."""
    return [[button(say("button-join"), Open(), style="primary")]]
