"""How to play, on one page: the goal, what the cards count, and who wins."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from font_source_serif_pro import font_files_ttf
from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.game.cards import HALF_POINTS, MATTA
from bot.game.rules import Suits
from bot.views.pictures import palette
from bot.views.pictures.deck import HEIGHT, WIDTH, card_svg, drawing_svg
from bot.views.pictures.fan import Space, draw_fan
from bot.views.pictures.lettering import Box, drawable, write_centred, write_wrapped
from bot.views.pictures.palette import Colour
from bot.views.pictures.raster import jpeg, rasterise


class Guide(NamedTuple):
    """The picture's words, already translated."""

    title: str
    goal: str
    numbers: str
    figures: str
    matta: str  # empty where the house plays with no matta
    reale: str
    you: str
    bank: str
    higher: str
    bust: str
    tie: str
    tie_returned: bool


class _Hand(NamedTuple):
    cards: tuple[str, ...]
    mark: str = ""  # a drawing in art/

    @property
    def score(self) -> str:
        whole, half = divmod(sum(HALF_POINTS[card] for card in self.cards), 2)
        return f"{whole}{'½' * half}"


class _Example(NamedTuple):
    caption: str
    ink: Colour
    yours: _Hand
    banks: _Hand


_SIZE = (1000, 1250)
_MARGIN, _GAP, _PAD = 20, 16, 14
_RIGHT = _SIZE[0] - _MARGIN
_VALUES, _SPECIALS, _EXAMPLES = 228, 550, 786  # where each row begins
_CAPTION = 36  # 11 pixels in a chat
_SEAT, _RIM = 162, 4
_SHADOW, _RED = (4, 25, 14), (179, 23, 15)


@lru_cache(maxsize=8)
def guide_picture(guide: Guide, suits: Suits) -> bytes:
    """A JPEG that explains the game to a beginner."""
    picture = _backdrop()
    _draw_title(picture, drawable(guide.title))
    write_wrapped(picture, (60, 110, 940, _VALUES - 14), guide.goal, 42, palette.WHITE)
    _draw_values(picture, guide, suits)
    _draw_specials(picture, guide, suits)
    across = (_RIGHT - _MARGIN + _GAP + 1) // 3
    for n, example in enumerate(_examples(guide)):
        left = _MARGIN + n * across
        _draw_example(picture, left, left + across - _GAP, example, guide, suits)
    return jpeg(picture, 85)


def _examples(guide: Guide) -> list[_Example]:
    ink, mark = (palette.DARK, "") if guide.tie_returned else (_RED, "winner")
    return [
        _Example(guide.higher, palette.FELT, _Hand(("4d", "3c"), "winner"), _Hand(("5s", "Fc"))),
        _Example(guide.bust, _RED, _Hand(("6c", "3s"), "over"), _Hand(("3d", "2b"), "winner")),
        _Example(guide.tie, ink, _Hand(("5b", "1c")), _Hand(("4s", "2d"), mark)),
    ]


def _backdrop() -> Image.Image:
    """Felt, with rays that fade from behind the title."""
    picture = Image.new("RGB", _SIZE, palette.FELT)
    rays = Image.new("L", (_SIZE[0], _SPECIALS))
    x, y, reach = _SIZE[0] // 2, 70, _SIZE[0]
    for angle in range(-95, 265, 20):
        circle = (x - reach, y - reach, x + reach, y + reach)
        ImageDraw.Draw(rays).pieslice(circle, angle, angle + 10, 255)
    rays.paste(0, mask=Image.linear_gradient("L").resize(rays.size))
    picture.paste(palette.RAY, (0, 0), rays)
    return picture


def _draw_title(picture: Image.Image, title: str) -> None:
    """In the type of the cards' values, between two sprigs of laurel."""
    sprig, middle = rasterise(drawing_svg("sprig"), 90, (150, 100)), picture.width // 2
    room = _RIGHT - _MARGIN - 2 * (sprig.width + _GAP)
    font = ImageFont.truetype(font_files_ttf["SourceSerifProBlack"], 92)
    if font.getlength(title) > room:
        font = font.font_variant(size=font.size * room / font.getlength(title))
    baseline = 62 + font.size // 3
    for drop, ink in (4, _SHADOW), (0, palette.GOLD):
        ImageDraw.Draw(picture).text((middle, baseline + drop), title, ink, font, anchor="ms")
    reach = round(font.getlength(title) / 2) + _GAP
    picture.paste(sprig, (middle + reach, 16), sprig)
    sprig = ImageOps.mirror(sprig)
    picture.paste(sprig, (middle - reach - sprig.width, 16), sprig)


def _draw_values(picture: Image.Image, guide: Guide, suits: Suits) -> None:
    numbers = ("1d", "2c", "3s", "4b", "5d", "6c", "7s")
    figures = ("Fb", "Cs", "Rc" if guide.matta else MATTA)
    bottom = _SPECIALS - _GAP
    for left, right, cards, turn, caption in (
        (_MARGIN, 610, numbers, 2.5, guide.numbers),
        (610 + _GAP, _RIGHT, figures, 6, guide.figures),
    ):
        _draw_panel(picture, (left, _VALUES, right, bottom), palette.PANEL)
        step = (right - left - 160) // (len(cards) - 1)
        _draw_spread(picture, cards, suits, ((left + right) // 2, _VALUES + 106), step, turn)
        box = (left + _PAD, bottom - 88, right - _PAD, bottom - 6)
        write_wrapped(picture, box, caption, _CAPTION, palette.WHITE)


def _draw_specials(picture: Image.Image, guide: Guide, suits: Suits) -> None:
    """The matta beside the reale. With no matta, the reale has room to show its sum."""
    top, bottom, reale = _SPECIALS, _EXAMPLES - _GAP, ("7c", "Cd")
    middle, left = (top + bottom) // 2, 436 if guide.matta else _MARGIN
    _draw_panel(picture, (left, top, _RIGHT, bottom), palette.PANEL, palette.GOLD)
    if guide.matta:
        _draw_panel(picture, (_MARGIN, top, left - _GAP, bottom), palette.PANEL, palette.GOLD)
        _draw_spread(picture, [MATTA], suits, (_MARGIN + 76, middle), 0, 0, matta=True)
        box = (_MARGIN + 142, top + _PAD, left - _GAP - _PAD, bottom - _PAD)
        write_wrapped(picture, box, guide.matta, _CAPTION, palette.WHITE)
        _draw_spread(picture, reale, suits, (left + 116, middle), 76, 8)
        words = left + 224
    else:
        _draw_spread(picture, reale, suits, (left + 152, middle), 130, 6)
        write_centred(picture, left + 410, middle + 34, "= 7½", 96, palette.GOLD)
        words = left + 540
    box = (words, top + _PAD, _RIGHT - _PAD, bottom - _PAD)
    write_wrapped(picture, box, guide.reale, _CAPTION, palette.WHITE)


def _draw_example(
    picture: Image.Image, left: int, right: int, example: _Example, guide: Guide, suits: Suits
) -> None:
    """A tile: the verdict, then the player's hand over the bank's."""
    bottom = _SIZE[1] - _MARGIN - _RIM
    seam, draw = bottom - _SEAT, ImageDraw.Draw(picture)
    _draw_panel(picture, (left, _EXAMPLES, right, bottom + _RIM), palette.WHITE)
    box = (left + 10, _EXAMPLES + 6, right - 10, seam - _SEAT - 6)
    write_wrapped(picture, box, example.caption, _CAPTION, example.ink)
    left, right = left + _RIM, right - _RIM
    fill = palette.BUST_PANEL if example.yours.mark == "over" else palette.PANEL
    draw.rectangle((left, seam - _SEAT, right, seam), fill)
    lower = (False, False, True, True)
    draw.rounded_rectangle((left, seam, right, bottom), 14, palette.BANK_PANEL, corners=lower)
    draw.line((left, seam, right, seam), palette.WHITE, 2)
    middle = right - 66  # of the names and the scores
    for top, name, hand in (
        (seam - _SEAT, guide.you, example.yours),
        (seam, guide.bank, example.banks),
    ):
        draw_fan(picture, hand.cards, Space(left + 10, top + 12, 148, 140, 140), suits, False)
        box = (middle - 58, top + 26, middle + 58, top + 70)
        write_wrapped(picture, box, name, _CAPTION, palette.WHITE)
        ink = {"winner": palette.GOLD, "over": palette.LOST}.get(hand.mark, palette.WHITE)
        write_centred(picture, middle, top + 126, hand.score, 66, ink)
        if hand.mark:
            _draw_art(picture, hand.mark, left + 140, top + 24, 64 if hand.mark == "winner" else 44)
    if example.yours.score == example.banks.score:
        _draw_art(picture, "tie", middle, seam, 48)


def _draw_panel(picture: Image.Image, box: Box, fill: Colour, rim: Colour | None = None) -> None:
    ImageDraw.Draw(picture).rounded_rectangle(box, 18, fill, rim, _RIM)


def _draw_art(picture: Image.Image, name: str, x: int, y: int, size: int) -> None:
    art = rasterise(drawing_svg(name), size, (100, 100))
    picture.paste(art, (x - size // 2, y - size // 2), art)


def _draw_spread(
    picture: Image.Image,
    cards: Sequence[str],
    suits: Suits,
    centre: tuple[int, int],
    step: int,
    turn: float,
    matta: bool = False,
) -> None:
    """Cards in an arc, `step` pixels and `turn` degrees apart."""
    space = (WIDTH + 140, HEIGHT + 60)  # room for the corners of a turned card
    for n, card in enumerate(cards):
        offset = n - (len(cards) - 1) / 2
        angle = offset * turn
        # Turned as a drawing, which stays sharper than turned pixels.
        place = f"translate(70 30) rotate({angle} {WIDTH / 2} {HEIGHT / 2})"
        svg = f'<g transform="{place}">{card_svg(card, suits, matta, small=True)}</g>'
        face = rasterise(svg, 202, space)
        x = centre[0] + round(offset * step * cos(radians(angle / 2))) - face.width // 2
        y = centre[1] + round(offset * step * sin(radians(angle / 2))) - face.height // 2
        picture.paste(_SHADOW, (x - 2, y + 3), face)
        picture.paste(face, (x, y), face)
