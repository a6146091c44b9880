"""The commands that people are offered, in menus and in /help."""

from bot.views.language import Words
from bot.views.message import lines, paragraphs

_COMMANDS = (
    *("newgame", "table", "balance", "refill", "leave", "stop", "top", "stats", "history"),
    *("verify", "rules", "settings", "kick", "newseason", "privacy", "help"),
)


def command_menu(say: Words, private: bool) -> list[tuple[str, str]]:
    offered = (name for name in _COMMANDS if not private or name not in ("kick", "leave"))
    return [(name, say(f"command-{name}")) for name in offered]


def help_text(say: Words, private: bool) -> str:
    rows = (f"/{name} · {description}" for name, description in command_menu(say, private))
    return paragraphs(say("help"), lines(*rows))
