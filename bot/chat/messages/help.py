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


def command_menu(say: Words, private: bool) -> list[tuple[str, str]]:
    offered = (name for name in _COMMANDS if name not in (_GROUPS_ONLY if private else ["invite"]))
    return [(name, say(f"command-{name}")) for name in offered]


def help_text(say: Words, private: bool) -> str:
    rows = (f"/{name} · {description}" for name, description in command_menu(say, private))
    return paragraphs(say("help"), lines(*rows))


def how_to_play(say: Words, rules: Rules, bot: str) -> Message:
    picture = partial(guide_picture, guide(say, rules), rules.suits)
    return Message(say("guide-caption", bot=f"@{bot}"), picture=picture)
