"""Writes on a picture, from cached glyphs: new names then cost no more than known ones."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_BOLD

from bot.views.pictures.palette import Colour


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: float


@lru_cache(maxsize=4)  # needed only for a new glyph, and each size takes its own memory
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(OPENSANS_BOLD.path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2500)  # about 3 MB
def _glyph(char: str, size: int) -> _Glyph:
    font = _font(size)
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, 255, font, anchor="ls")
    return _Glyph(mask, left, top, font.getlength(char))


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    if unicodedata.category(char)[0] in "CMZ":  # controls, loose accents, odd spaces
        return False
    # Pillow cannot list a font's characters, but draws the same box for all that it lacks.
    return _glyph(char, 24) != _glyph("\uffff", 24) and _glyph(char, 24).mask.getbbox() is not None


@lru_cache(maxsize=1024)
def drawable(text: str) -> str:
    """`text` without what the font lacks. Ornate letters and rare accents become plain ones."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        forms = char if _in_font(char) else unicodedata.normalize("NFKD", char)
        kept += [form for form in forms if form.isspace() or _in_font(form)]
    return " ".join("".join(kept).split())


@lru_cache(maxsize=2048)
def width(text: str, size: int) -> int:
    return round(sum(_glyph(char, size).advance for char in text))


def shorten(text: str, size: int, room: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `room`."""
    if width(text, size) <= room:
        return text
    left = float(room - width("…", size))
    for end, char in enumerate(text):
        left -= _glyph(char, size).advance
        if left < 0:
            return text[:end].rstrip() + "…"
    return text


def fit(text: str, size: int, smallest: int, room: int) -> tuple[str, int]:
    """`text` and the size to write it in: it shrinks to fit `room`, and only then is cut."""
    for smaller in range(size, smallest, -2):
        if width(text, smaller) <= room:
            return text, smaller
    return shorten(text, smallest, room), smallest


def write_centred(
    picture: Image.Image, middle: int, baseline: int, text: str, size: int, ink: Colour
) -> None:
    write(picture, middle - width(text, size) // 2, baseline, text, size, ink)


def write(picture: Image.Image, x: int, baseline: int, text: str, size: int, ink: Colour) -> None:
    draw = ImageDraw.Draw(picture)
    pen = float(x)
    for char in text:
        glyph = _glyph(char, size)
        draw.bitmap((round(pen) + glyph.left, baseline + glyph.top), glyph.mask, ink)
        pen += glyph.advance
