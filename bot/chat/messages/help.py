"""What teaches the game: the commands, and how to play in one picture."""

from functools import partial

from bot.chat.messages.message import Message
from bot.game.rules import Rules
from bot.views.language import Words
from bot.views.pictures import guide_picture
from bot.views.teaching import guide
from bot.views.text import lines, paragraphs

_COMMANDS = (
    *("newgame", "match", "table", "balance", "refill", "leave", "stop", "notify", "top", "stats"),
    *("history", "verify", "rules", "settings", "topic", "kick", "ban", "unban", "newseason"),
    *("invite", "language", "privacy", "help"),
)
_GROUPS_ONLY = ("kick", "ban", "unban", "notify", "topic")
_GROUP_MENU = (
    *("newgame", "match", "table", "balance", "top", "rules", "settings", "leave", "stop", "help"),
)
MENUS = {
    "all_private_chats": (
        *("newgame", "invite", "match", "balance", "stats", "rules", "settings", "language"),
        *("stop", "help"),
    ),
    "all_group_chats": _GROUP_MENU,
    # Telegram shows one scope's commands alone, so an admin's has the players' too.
    "all_chat_administrators": (*_GROUP_MENU, "kick", "ban", "unban", "topic", "newseason"),
}
"""The commands that Telegram lists, by scope. `/help` has them all."""


def command_menu(say: Words, scope: str) -> list[tuple[str, str]]:
    return [(name, say(f"command-{name}")) for name in MENUS[scope]]


def help_text(say: Words, private: bool) -> str:
    offered = (name for name in _COMMANDS if name not in (_GROUPS_ONLY if private else ["invite"]))
    rows = (f"/{name} · {say(f'command-{name}')}" for name in offered)
    return paragraphs(say("help"), lines(*rows))


def how_to_play(say: Words, rules: Rules, bot: str) -> Message:
    picture = partial(guide_picture, guide(say, rules), rules.suits)
    return Message(say("guide-caption", bot=f"@{bot}"), picture=picture)
