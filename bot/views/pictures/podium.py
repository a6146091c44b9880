"""The end of a match: the first three places on a podium, and the others below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile
from math import ceil
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.deck import card_svg, drawing_svg
from bot.views.pictures.lettering import drawable, fit, shorten, width, write, write_centred
from bot.views.pictures.names import labels
from bot.views.pictures.palette import Colour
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
_WIDTH, _MARGIN, _GAP, _PAD = 880, 20, 8, 14
_HEADING, _PLAQUE, _ROW = 140, 104, 58  # heights
_CREST, _GARLAND = (440, 230), (260, 160)
_ON_A_STEP = 3  # more winners take the whole podium, and more runners-up go in the list
_LONG_NAME, _LISTED = 28, 32  # font sizes
_CONFETTI = (palette.GOLD, palette.WHITE, (226, 68, 52), (86, 156, 232), palette.WON)


def podium_picture(title: str, subtitle: str, standings: Sequence[Standing], suits: str) -> bytes:
    """A JPEG of a match's result. `standings` are sorted, best first."""
    places = [standing.place for standing in standings]
    if not places or places[0] != 1 or places != sorted(places):
        raise ValueError(f"Standings must be sorted and begin with place 1, not {places}")
    steps, plaques = _arrange_podium(places)
    rows = _arrange_list(len(places) - len(plaques))
    winners_top = min(spot.y for spot in plaques[: places.count(1)])
    floor = _HEADING - min(winners_top - _CREST[1], *(spot.y for spot in plaques))
    height = floor + max((row.y + _ROW for row in rows), default=0) + _MARGIN
    picture = _backdrop(height, floor, (steps[0].x + steps[0].width // 2, floor + winners_top))
    for text, baseline, size, ink in (
        (title, 72, 56, palette.GOLD),
        (subtitle, 120, 32, palette.WHITE),
    ):
        heading = fit(drawable(text), size, _LONG_NAME, _WIDTH - 2 * _MARGIN)
        write_centred(picture, _WIDTH // 2, baseline, *heading, ink)
    crest = _crest(suits)
    corner = steps[0].x + (steps[0].width - crest.width) // 2, floor + winners_top - crest.height
    picture.paste(crest, corner, crest)
    for step in steps:
        _draw_step(picture, step, floor)
    spots = [spot._replace(y=floor + spot.y) for spot in plaques + rows]
    names = [
        (standing.name, standing.fallback, _room(standing, spot, listed=n >= len(plaques)))
        for n, (standing, spot) in enumerate(zip(standings, spots, strict=True))
    ]
    for n, label in enumerate(labels(names, _LONG_NAME)):
        draw = _draw_plaque if n < len(plaques) else _draw_row
        draw(picture, standings[n], label, spots[n])
    return jpeg(picture)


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
    rows, across = ceil(count / columns), (_WIDTH - 2 * _MARGIN + _GAP) // columns
    return [
        _Spot(_MARGIN + n // rows * across, _MARGIN + n % rows * (_ROW + _GAP), across - _GAP)
        for n in range(count)
    ]


def _room(standing: Standing, spot: _Spot, listed: bool) -> int:
    beside = _ROW + width(_chips(standing, spot), _LONG_NAME) if listed else 0
    return spot.width - 2 * _PAD - beside


def _chips(standing: Standing, spot: _Spot) -> str:
    return shorten(drawable(standing.chips), _LONG_NAME, spot.width // 2)


def _backdrop(height: int, floor: int, light: tuple[int, int]) -> Image.Image:
    """Rays from `light` and confetti, down to the floor."""
    picture = Image.new("RGB", (_WIDTH, height), palette.FELT)
    draw = ImageDraw.Draw(picture)
    (x, y), reach = light, 2 * _WIDTH
    for angle in range(-95, 265, 20):
        draw.pieslice((x - reach, y - reach, x + reach, y + reach), angle, angle + 10, palette.RAY)
    scatter = Random(7)
    for colour in _CONFETTI * 22:
        circle = scatter.randrange(_WIDTH), scatter.randrange(_HEADING + 10, floor), 10
        draw.regular_polygon(circle, scatter.choice((3, 4)), scatter.randrange(90), colour)
    draw.rectangle((0, floor, _WIDTH, height), palette.BANK_PANEL)
    return picture


@cache
def _crest(suits: str) -> Image.Image:
    """A crown before a fan of the four aces."""
    crest = Image.new("RGBA", _CREST)
    for card, turn in ("1b", 39), ("1s", -39), ("1d", 13), ("1c", -13):
        face = rasterise(card_svg(card, suits, False), 360)
        layer = Image.new("RGBA", (2 * crest.width, 2 * crest.height))
        layer.paste(face, (crest.width - face.width // 2, 24))
        turned = layer.rotate(turn, Image.Resampling.BICUBIC, center=(crest.width, 480))
        crest.alpha_composite(turned.reduce(2))
    crest.alpha_composite(rasterise(drawing_svg("crest"), crest.height, _CREST))
    return crest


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
    name = fit(label, 48 if won else 34, _LONG_NAME, room)
    write_centred(picture, middle, spot.y + 52, *name, palette.GOLD if won else palette.WHITE)
    chips = fit(drawable(standing.chips), _LISTED, _LONG_NAME, room)
    write_centred(picture, middle, spot.y + 90, *chips, palette.WHITE if won else palette.MUTED)


def _draw_row(picture: Image.Image, standing: Standing, label: str, spot: _Spot) -> None:
    right, baseline = spot.x + spot.width, spot.y + 41
    box = (spot.x, spot.y, right - 1, spot.y + _ROW - 1)
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, palette.PANEL)
    write_centred(picture, spot.x + 32, baseline, str(standing.place), _LISTED, palette.GOLD)
    name = fit(label, _LISTED, _LONG_NAME, _room(standing, spot, listed=True))
    write(picture, spot.x + _ROW + 4, baseline, *name, palette.WHITE)
    chips = _chips(standing, spot)
    left = right - _PAD - width(chips, _LONG_NAME)
    write(picture, left, baseline, chips, _LONG_NAME, palette.MUTED)
