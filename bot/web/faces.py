"""The face of a seat or of a row: a computer's mask, a picked emoji, or a coloured initial."""

from typing import Any

from bot.game.ledger.accounts import is_computer
from bot.game.table.club import Club
from bot.views import names

EMOJI = (
    *("😀", "😎", "🤓", "🥳", "🤠", "😈", "👵", "👴", "🎅", "🧙", "👻", "👽"),
    *("🦊", "🐱", "🐶", "🐼", "🦁", "🐸", "🦉", "🐙", "🦄", "🍕", "🍷", "🌻"),
)
"""What a person can pick from. None can pass for a mark of the game, such as the crown."""
TINTS = 12


def face_of(club: Club, user: int, name: str) -> dict[str, Any]:
    """The fields of `frames.WithFace`. Whoever has left keeps their face for the evening."""
    known = club.seat(user) or club.evening.totals.get(user)
    return {
        "initial": names.initial(name),
        "tint": user % TINTS,
        "emoji": known.face if known else "",
        "mask": -user if is_computer(user) else 0,
    }
