"""The end of an evening: a podium of its totals, and a row for each of its highlights."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.fan import Space, draw_fan
from bot.views.pictures.lettering import Box, drawable, fit, width, write
from bot.views.pictures.podium import Standing, draw_podium
from bot.views.pictures.poster import CREST, HEADING, MARGIN, SMALLEST, WIDTH, poster
from bot.views.pictures.raster import jpeg

_ROW, _GAP, _PAD = 100, 8, 22
_CARD, _CARD_STEP, _MOST_ACROSS = 80, 52, 230
_FIGURE, _TEXT = 44, 38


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
    rows = _in_rows(mentions)
    height = len(rows) * (_ROW + _GAP) + MARGIN - _GAP
    if standings:
        picture = draw_podium(title, subtitle, standings, suits, below=height)
    else:
        floor = HEADING + CREST[1]
        picture = poster(
            title, subtitle, floor + MARGIN + height, floor, (WIDTH // 2, floor), suits
        )
    for number, row in enumerate(rows):
        top, across = picture.height - height + number * (_ROW + _GAP), _across(len(row))
        for column, mention in enumerate(row):
            left = MARGIN + column * (across + _GAP)
            _draw(picture, mention, (left, top, left + across - 1, top + _ROW - 1), suits, matta)
    return jpeg(picture)


def _across(columns: int) -> int:
    return (WIDTH - 2 * MARGIN + _GAP) // columns - _GAP


def _in_rows(mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Two short ones share a row, as a phone shows a tall picture small."""

    def short(one: Mention) -> bool:
        words = max(width(drawable(one.title), SMALLEST), width(drawable(one.text), SMALLEST))
        return (
            not one.cards and words + width(drawable(one.figure), _FIGURE) < _across(2) - 3 * _PAD
        )

    rows: list[list[Mention]] = []
    for mention in mentions:
        if rows and len(rows[-1]) == 1 and short(rows[-1][0]) and short(mention):
            rows[-1].append(mention)
        else:
            rows.append([mention])
    return rows


def _draw(picture: Image.Image, mention: Mention, box: Box, suits: str, matta: bool) -> None:
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, palette.PANEL, palette.GOLD, 2)
    left, top, right = box[0] + _PAD, box[1], box[2] - _PAD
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
    write(picture, left, top + 82, *fit(drawable(mention.text), _TEXT, 24, room), palette.WHITE)
