"""Writes on a picture."""

import re
import unicodedata
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_BOLD

from bot.views.pictures.palette import Colour

Box = tuple[int, int, int, int]  # left, top, right, bottom

_LEADING = 1.18


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(OPENSANS_BOLD.path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    if unicodedata.category(char)[0] in "CMZ":  # controls, loose accents, odd spaces
        return False
    # Pillow cannot list a font's characters, but draws the same box for all that it lacks.
    drawn, lacking = (bytes(_font(24).getmask(one)) for one in (char, "\uffff"))
    return drawn != lacking and any(drawn)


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
    return round(_font(size).getlength(text))


def shorten(text: str, size: int, room: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `room`."""
    if width(text, size) <= room:
        return text
    cuts = (text[:end].rstrip() + "…" for end in reversed(range(len(text))))
    return next((cut for cut in cuts if width(cut, size) <= room), "…")


def fit(text: str, size: int, smallest: int, room: int) -> tuple[str, int]:
    """`text` and the size to write it in: it shrinks to fit `room`, and only then is cut."""
    for smaller in range(size, smallest, -2):
        if width(text, smaller) <= room:
            return text, smaller
    return shorten(text, smallest, room), smallest


def wrap(text: str, size: int, room: int, height: int) -> tuple[list[str], int]:
    """Even lines of `text` and their size: it shrinks to fit `room` by `height`, and is not cut."""
    words = re.split(r" (?![:;!?»])", drawable(text))  # French sets a space before these
    for smaller in range(size, 0, -1):
        lines = _break(words, smaller, room)
        widest = max(width(line, smaller) for line in lines)
        if widest <= room and len(lines) * smaller * _LEADING <= height:
            break
    for narrower in range(widest, 0, -smaller):
        evener = _break(words, smaller, narrower)
        if len(evener) > len(lines):
            break
        lines = evener
    return lines, smaller


def _break(words: list[str], size: int, room: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write_wrapped(picture: Image.Image, box: Box, text: str, size: int, ink: Colour) -> None:
    """All of `text`, in the middle of `box`."""
    left, top, right, bottom = box
    lines, size = wrap(text, size, right - left, bottom - top)
    for n, line in enumerate(lines):
        middle = (top + bottom) / 2 + (n - (len(lines) - 1) / 2) * size * _LEADING
        write_centred(picture, (left + right) // 2, round(middle + size * 0.34), line, size, ink)


def write_centred(
    picture: Image.Image, middle: int, baseline: int, text: str, size: int, ink: Colour
) -> None:
    write(picture, middle - width(text, size) // 2, baseline, text, size, ink)


def write(picture: Image.Image, x: int, baseline: int, text: str, size: int, ink: Colour) -> None:
    if text:
        mask, left, top = _lettered(text, size)
        picture.paste(ink, (x + left, baseline + top), mask)


@lru_cache(maxsize=512)
def _lettered(text: str, size: int) -> tuple[Image.Image, int, int]:
    """The mask of a text, and its offset from the start of the baseline. Most texts recur."""
    left, top, right, bottom = map(int, _font(size).getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(size), anchor="ls")
    return mask, left, top
