"""Joins the parts of a text, and leaves out those that are empty."""

import unicodedata

_LEFT_TO_RIGHT = "\u200e"


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def in_order(part: str) -> str:
    """Or else the stake and the cards beside a right-to-left name would change places."""
    turns = not part.isascii() and any(
        unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in part
    )
    return f"{_LEFT_TO_RIGHT}{part}{_LEFT_TO_RIGHT}" if turns else part
