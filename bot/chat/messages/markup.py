"""Plain text in Telegram's HTML, and its size as Telegram counts it."""

import html
import re

from bot.views.names import whole_symbols
from bot.views.text import in_order


def text(plain: str) -> str:
    """A clean name, or a sentence with some in it. Its commands stay commands."""
    return in_order(html.escape(plain, quote=False))


def bold(name: str) -> str:
    return f"<b>{text(name)}</b>"


def stripped(marked: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", marked))


def length(marked: str) -> int:
    return len(stripped(marked).encode("utf-16-le")) // 2


def fits(marked: str, limit: int) -> bool:
    """Whether a text is within a limit. Most are so short that they need not be measured."""
    return 2 * len(marked) <= limit or length(marked) <= limit


def cut(plain: str, limit: int) -> str:
    """The start of a plain text, up to a size as Telegram counts it."""
    fitting = plain.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
    return plain if fitting == plain else whole_symbols(plain, len(fitting))
