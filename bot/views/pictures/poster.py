"""What the festive pictures share: rays and confetti, a heading, and a crest of aces."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.deck import card_svg, drawing_svg
from bot.views.pictures.lettering import drawable, fit, write_centred
from bot.views.pictures.raster import rasterise

WIDTH, MARGIN, HEADING = 880, 20, 140
CREST = 440, 230
SMALLEST = 28
"""The size of lettering that a phone still shows well."""
_CONFETTI = (palette.GOLD, palette.WHITE, (226, 68, 52), (86, 156, 232), palette.WON)


def poster(
    title: str, subtitle: str, height: int, floor: int, foot: tuple[int, int], suits: str
) -> Image.Image:
    """A picture that is dark below `floor`, with the crest standing on `foot`."""
    picture = _backdrop(height, floor, foot)
    for text, baseline, size, ink in (
        (title, 72, 56, palette.GOLD),
        (subtitle, 120, 32, palette.WHITE),
    ):
        heading = fit(drawable(text), size, SMALLEST, WIDTH - 2 * MARGIN)
        write_centred(picture, WIDTH // 2, baseline, *heading, ink)
    crest = _crest(suits)
    picture.paste(crest, (foot[0] - crest.width // 2, foot[1] - crest.height), crest)
    return picture


def _backdrop(height: int, floor: int, light: tuple[int, int]) -> Image.Image:
    """Rays from `light` and confetti, down to the floor."""
    picture = Image.new("RGB", (WIDTH, height), palette.FELT)
    draw = ImageDraw.Draw(picture)
    (x, y), reach = light, 2 * WIDTH
    for angle in range(-95, 265, 20):
        draw.pieslice((x - reach, y - reach, x + reach, y + reach), angle, angle + 10, palette.RAY)
    scatter = Random(7)
    for colour in _CONFETTI * 22:
        circle = scatter.randrange(WIDTH), scatter.randrange(HEADING + 10, floor), 10
        draw.regular_polygon(circle, scatter.choice((3, 4)), scatter.randrange(90), colour)
    draw.rectangle((0, floor, WIDTH, height), palette.BANK_PANEL)
    return picture


@cache
def _crest(suits: str) -> Image.Image:
    """A crown before a fan of the four aces."""
    crest = Image.new("RGBA", CREST)
    for card, turn in ("1b", 39), ("1s", -39), ("1d", 13), ("1c", -13):
        face = rasterise(card_svg(card, suits, False), 360)
        layer = Image.new("RGBA", (2 * crest.width, 2 * crest.height))
        layer.paste(face, (crest.width - face.width // 2, 24))
        turned = layer.rotate(turn, Image.Resampling.BICUBIC, center=(crest.width, 480))
        crest.alpha_composite(turned.reduce(2))
    crest.alpha_composite(rasterise(drawing_svg("crest"), crest.height, CREST))
    return crest
