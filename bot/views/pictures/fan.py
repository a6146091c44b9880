"""Lays a hand of any length into the room that its seat has for it."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.game.cards import MATTA
from bot.views.pictures.deck import BACK, HEIGHT, WIDTH, card_svg
from bot.views.pictures.raster import rasterise

# Every picture takes its cards from these heights, which come to 15 MB for both decks.
_HEIGHTS = (190, 140, 105, 80, 60)
# How much of a covered card's width and height must show for its value to be read.
_ACROSS, _DOWN = 0.46, 0.3


class Space(NamedTuple):
    left: int
    top: int
    width: int
    height: int  # a taller card is cut off here, as if tucked into a pocket
    card: int  # the height of a short hand's cards


def draw_fan(
    picture: Image.Image, hand: Sequence[str | None], room: Space, suits: str, matta: bool
) -> None:
    """A long hand overlaps, then takes smaller cards and a second row."""
    height, rows = _fit(len(hand), room)
    across, wide = ceil(len(hand) / rows), height * WIDTH // HEIGHT
    step = min(wide * 1.07, (room.width - wide) / max(across - 1, 1))
    spare = min(room.card, room.height) - height
    drop = max(spare, round(height * _DOWN) + 2) if rows > 1 else 0
    top = max(spare - drop, 0) // 2
    for n, card in enumerate(hand):
        row, column = divmod(n, across)
        y = top + row * drop
        sprite = _sprite(BACK if card is None else card, suits, matta and card == MATTA, height)
        if y + height > room.height:
            sprite = sprite.crop((0, 0, wide, room.height - y))
        picture.paste(sprite, (room.left + round(column * step), room.top + y), sprite)


def _fit(count: int, room: Space) -> tuple[int, int]:
    """The cards' height and the number of rows. One row reads best, even a size smaller."""
    heights = [height for height in _HEIGHTS if height <= room.card]
    choices = [(height, 1) for height in heights[:2]]
    choices += [(height, 2) for height in heights[1:]]
    for height, rows in choices:
        if height * WIDTH / HEIGHT * (1 + _ACROSS * (ceil(count / rows) - 1)) <= room.width:
            return height, rows
    return choices[-1]


@cache
def _sprite(card: str, suits: str, matta: bool, height: int) -> Image.Image:
    return rasterise(card_svg(card, suits, matta, small=True), height)
