"""The commands that people are offered, in menus and in /help."""

from bot.chat.messages.message import lines, paragraphs
from bot.game.moves import Action
from bot.views.language import LANGUAGES, Words, words

_COMMANDS = (
    *("newgame", "match", "table", "balance", "refill", "leave", "stop", "notify", "top", "stats"),
    *("history", "verify", "rules", "settings", "topic", "kick", "newseason", "privacy", "help"),
)
_GROUPS_ONLY = ("kick", "notify", "topic")

TYPED_MOVES = {
    word.strip(): action
    for language in LANGUAGES
    for action in (Action.HIT, Action.STAND)
    for word in words(language)(f"typed-{action}").split(",")
}
"""The words of every language work in every chat."""


def command_menu(say: Words, private: bool) -> list[tuple[str, str]]:
    offered = (name for name in _COMMANDS if not private or name not in _GROUPS_ONLY)
    return [(name, say(f"command-{name}")) for name in offered]


def help_text(say: Words, private: bool) -> str:
    rows = (f"/{name} · {description}" for name, description in command_menu(say, private))
    return paragraphs(say("help"), lines(*rows))
