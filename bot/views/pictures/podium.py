"""The end of a match: the first three places on a podium, and the others below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.deck import drawing_svg
from bot.views.pictures.lettering import drawable, fit, shorten, width, write, write_centred
from bot.views.pictures.names import labels
from bot.views.pictures.palette import Colour
from bot.views.pictures.poster import CREST, HEADING, MARGIN, SMALLEST, WIDTH, poster
from bot.views.pictures.raster import jpeg, rasterise


@dataclass(frozen=True)
class Standing:
    """One person's result in a match, in words that are already translated."""

    place: int  # equals share one
    name: str
    fallback: str
    chips: str


class _Metal(NamedTuple):
    height: int  # of its step
    face: Colour
    rim: Colour
    shade: Colour


class _Spot(NamedTuple):
    """Where one standing is written. `y` counts from the floor that the steps stand on."""

    x: int
    y: int
    width: int


class _Step(NamedTuple):
    place: int
    x: int
    width: int


_METALS = {
    1: _Metal(190, (245, 191, 44), (255, 230, 140), (207, 134, 17)),
    2: _Metal(140, (190, 199, 208), (235, 240, 245), (140, 150, 162)),
    3: _Metal(104, (200, 128, 66), (232, 174, 120), (150, 88, 38)),
}
# Each step's left edge and width, best first, by the number of steps.
_STEPS = {1: [(20, 840)], 2: [(400, 440), (40, 360)], 3: [(275, 330), (20, 255), (605, 255)]}
_GAP, _PAD = 8, 14
_PLAQUE, _ROW = 104, 58  # heights
_GARLAND = 260, 160
_ON_A_STEP = 3  # more winners take the whole podium, and more runners-up go in the list
_LISTED = 32  # a font size


def podium_picture(title: str, subtitle: str, standings: Sequence[Standing], suits: str) -> bytes:
    """A JPEG of a match's result. `standings` are sorted, best first."""
    return jpeg(draw_podium(title, subtitle, standings, suits))


def draw_podium(
    title: str, subtitle: str, standings: Sequence[Standing], suits: str, below: int = 0
) -> Image.Image:
    """The same as an image, with `below` rows of pixels to spare."""
    places = [standing.place for standing in standings]
    if not places or places[0] != 1 or places != sorted(places):
        raise ValueError(f"Standings must be sorted and begin with place 1, not {places}")
    steps, plaques = _arrange_podium(places)
    rows = _arrange_list(len(places) - len(plaques))
    winners_top = min(spot.y for spot in plaques[: places.count(1)])
    floor = HEADING - min(winners_top - CREST[1], *(spot.y for spot in plaques))
    height = floor + max((row.y + _ROW for row in rows), default=0) + MARGIN
    foot = steps[0].x + steps[0].width // 2, floor + winners_top
    picture = poster(title, subtitle, height + below, floor, foot, suits)
    for step in steps:
        _draw_step(picture, step, floor)
    spots = [spot._replace(y=floor + spot.y) for spot in plaques + rows]
    names = [
        (standing.name, standing.fallback, _room(standing, spot, listed=n >= len(plaques)))
        for n, (standing, spot) in enumerate(zip(standings, spots, strict=True))
    ]
    for n, label in enumerate(labels(names, SMALLEST)):
        draw = _draw_plaque if n < len(plaques) else _draw_row
        draw(picture, standings[n], label, spots[n])
    return picture


def _arrange_podium(places: list[int]) -> tuple[list[_Step], list[_Spot]]:
    """The steps, and a spot above one for each of those who stand on it."""
    winners, *others = [list(equals) for _, equals in groupby(places)]
    groups = [winners]
    if len(winners) <= _ON_A_STEP:
        groups += takewhile(lambda group: group[0] in _METALS and len(group) <= _ON_A_STEP, others)
    steps, spots = [], []
    for group, (left, wide) in zip(groups, _STEPS[len(groups)], strict=True):
        steps.append(_Step(group[0], left, wide))
        columns = 1 if len(groups) > 1 else 2 if len(group) in (2, 4) else min(len(group), 3)
        rows, across = ceil(len(group) / columns), wide // columns
        for n in range(len(group)):
            row, column = divmod(n, columns)
            indent = max((row + 1) * columns - len(group), 0) * across // 2  # centres a short row
            y = -_METALS[group[0]].height - (rows - row) * (_PLAQUE + _GAP)
            spots.append(_Spot(left + indent + column * across + _GAP // 2, y, across - _GAP))
    return steps, spots


def _arrange_list(count: int) -> list[_Spot]:
    """Down one column, or down two."""
    columns = 1 if count <= 3 else 2
    rows, across = ceil(count / columns), (WIDTH - 2 * MARGIN + _GAP) // columns
    return [
        _Spot(MARGIN + n // rows * across, MARGIN + n % rows * (_ROW + _GAP), across - _GAP)
        for n in range(count)
    ]


def _room(standing: Standing, spot: _Spot, listed: bool) -> int:
    beside = _ROW + width(_chips(standing, spot), SMALLEST) if listed else 0
    return spot.width - 2 * _PAD - beside


def _chips(standing: Standing, spot: _Spot) -> str:
    return shorten(drawable(standing.chips), SMALLEST, spot.width // 2)


def _draw_step(picture: Image.Image, step: _Step, floor: int) -> None:
    metal, draw = _METALS[step.place], ImageDraw.Draw(picture)
    top, right = floor - metal.height, step.x + step.width - 1
    draw.rectangle((step.x, top + 12, right, floor), metal.face)
    draw.rounded_rectangle((step.x, top, right, top + 16), 6, metal.rim)
    draw.rectangle((step.x, top + 17, right, top + 23), metal.shade)
    x, y, size = step.x + step.width // 2, (top + 24 + floor) // 2, metal.height * 3 // 5
    if step.place == 1:
        garland = rasterise(drawing_svg("garland"), _GARLAND[1], _GARLAND)
        picture.paste(garland, (x - garland.width // 2, y - garland.height // 2), garland)
    write_centred(picture, x, y + size * 5 // 14, str(step.place), size, palette.DARK)


def _draw_plaque(picture: Image.Image, standing: Standing, label: str, spot: _Spot) -> None:
    won, middle = standing.place == 1, spot.x + spot.width // 2
    box = (spot.x, spot.y, spot.x + spot.width - 1, spot.y + _PLAQUE - 1)
    fill = palette.BANK_PANEL if won else palette.PANEL
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, fill, _METALS[standing.place].face, 4)
    room = _room(standing, spot, listed=False)
    name = fit(label, 48 if won else 34, SMALLEST, room)
    write_centred(picture, middle, spot.y + 52, *name, palette.GOLD if won else palette.WHITE)
    chips = fit(drawable(standing.chips), _LISTED, SMALLEST, room)
    write_centred(picture, middle, spot.y + 90, *chips, palette.WHITE if won else palette.MUTED)


def _draw_row(picture: Image.Image, standing: Standing, label: str, spot: _Spot) -> None:
    right, baseline = spot.x + spot.width, spot.y + 41
    box = (spot.x, spot.y, right - 1, spot.y + _ROW - 1)
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, palette.PANEL)
    write_centred(picture, spot.x + 32, baseline, str(standing.place), _LISTED, palette.GOLD)
    name = fit(label, _LISTED, SMALLEST, _room(standing, spot, listed=True))
    write(picture, spot.x + _ROW + 4, baseline, *name, palette.WHITE)
    chips = _chips(standing, spot)
    left = right - _PAD - width(chips, SMALLEST)
    write(picture, left, baseline, chips, SMALLEST, palette.MUTED)
