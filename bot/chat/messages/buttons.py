"""Telegram's buttons, and the keyboards that belong to no table."""

from bot.chat.messages import links
from bot.chat.messages.button_data import PERSONAL, ButtonData, HowToPlay, Invite
from bot.chat.messages.message import Button, Keyboard
from bot.game.data import Data
from bot.game.table import commands as c
from bot.views.language import Words


def button(
    label: str,
    meaning: Data,
    version: int | None = None,
    room: int | None = None,
    style: str = "",
) -> Button:
    made = {"text": label, "callback_data": ButtonData(meaning, version, room).pack()}
    return made | {"style": style} if style else made


def link(label: str, url: str | None) -> list[Button]:
    return [{"text": label, "url": url}] if url else []


def rows(*some: list[Button]) -> Keyboard:
    return list(filter(None, some))


def in_pairs(keys: list[Button]) -> Keyboard:
    return [keys[index : index + 2] for index in range(0, len(keys), 2)]


def new_game(say: Words) -> Keyboard:
    return [[button(say("button-new"), c.Open(), style="primary")]]


def start(say: Words, bot: str, page: str | None) -> Keyboard:
    """`page` is the address of the reader's own live table, if there is one."""
    play = [[button(say("button-solo"), c.Open(), style="primary")]]
    if page:
        opens = {"text": say("button-solo-live"), "web_app": {"url": page}, "style": "primary"}
        play = [[opens], [button(say("button-solo-chat"), c.Open())]]
    return [
        *play,
        [button(say("button-friends"), Invite(0))],
        link(say("button-add"), links.add_to_group(bot)),
        how_to_play(say),
    ]


def how_to_play(say: Words) -> list[Button]:
    return [button(say("button-howto"), HowToPlay())]


def addressed(keyboard: Keyboard, room: int) -> Keyboard:
    """In a private chat, a button is the solo game's unless it names another room."""

    def named(key: Button) -> Button:
        data = ButtonData.unpack(key.get("callback_data", ""))
        if data is None or data.room or isinstance(data.meaning, PERSONAL):
            return key
        return key | {"callback_data": data._replace(room=room).pack()}

    return [[*map(named, row)] for row in keyboard]
