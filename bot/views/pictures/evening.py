"""The end of an evening: a podium of its totals, and a row for each of its highlights."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.fan import Space, draw_fan
from bot.views.pictures.lettering import drawable, fit, width, write
from bot.views.pictures.podium import Standing, draw_podium
from bot.views.pictures.poster import CREST, HEADING, MARGIN, SMALLEST, WIDTH, poster
from bot.views.pictures.raster import jpeg

_ROW, _GAP, _PAD = 100, 8, 22
_CARD, _CARD_STEP, _MOST_ACROSS = 80, 52, 230
_FIGURE = 44


@dataclass(frozen=True)
class Mention:
    """One highlight, in words that are already translated."""

    title: str
    text: str
    figure: str = ""
    cards: tuple[str, ...] = ()


def evening_picture(
    title: str,
    subtitle: str,
    standings: Sequence[Standing],
    mentions: Sequence[Mention],
    suits: str,
    matta: bool,
) -> bytes:
    """A JPEG of an evening. With no `standings` it has no podium."""
    rows = len(mentions) * (_ROW + _GAP) + MARGIN - _GAP
    if standings:
        picture = draw_podium(title, subtitle, standings, suits, below=rows)
    else:
        floor = HEADING + CREST[1]
        picture = poster(title, subtitle, floor + MARGIN + rows, floor, (WIDTH // 2, floor), suits)
    for number, mention in enumerate(mentions):
        _draw_row(picture, mention, picture.height - rows + number * (_ROW + _GAP), suits, matta)
    return jpeg(picture)


def _draw_row(picture: Image.Image, mention: Mention, top: int, suits: str, matta: bool) -> None:
    box = MARGIN, top, WIDTH - MARGIN - 1, top + _ROW - 1
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, palette.PANEL, palette.GOLD, 2)
    left, right = MARGIN + _PAD, WIDTH - MARGIN - _PAD
    if figure := drawable(mention.figure):
        ink = {"+": palette.WON, "−": palette.LOST}.get(figure[0], palette.WHITE)
        right -= width(figure, _FIGURE)
        write(picture, right, top + 66, figure, _FIGURE, ink)
    if mention.cards:
        across = min(_CARD_STEP * len(mention.cards), _MOST_ACROSS)
        right -= across + _PAD
        space = Space(right, top + (_ROW - _CARD) // 2, across, _CARD, _CARD)
        draw_fan(picture, mention.cards, space, suits, matta)
    room = right - _PAD - left
    write(picture, left, top + 38, *fit(drawable(mention.title), SMALLEST, 24, room), palette.GOLD)
    write(picture, left, top + 82, *fit(drawable(mention.text), 38, 24, room), palette.WHITE)
