"""One seat's panel: the name and the chips on top, then the cards beside their score."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.views.pictures import palette
from bot.views.pictures.deck import drawing_svg
from bot.views.pictures.fan import Space
from bot.views.pictures.lettering import drawable, fit, width, write
from bot.views.pictures.palette import Colour
from bot.views.pictures.raster import rasterise


@dataclass(frozen=True)
class Place:
    """One seat, in words that are already translated."""

    name: str
    fallback: str  # one to a seat: stands in for an undrawable name, and tells alike ones apart
    cards: tuple[str | None, ...]  # None lies face down
    score: str
    note: str
    amount: str  # the stake, or what was won or lost
    net: int  # its sign colours the amount
    bank: bool = False
    bust: bool = False
    reale: bool = False
    balance: str = ""
    turn: bool = False  # the table is waiting for this seat
    stood: bool = False


class Scale(NamedTuple):
    """A panel's sizes in pixels."""

    height: int
    card: int
    name: int
    score: int
    note: int
    pad: int

    @property
    def long_name(self) -> int:
        """How far a name shrinks before it is cut."""
        return 2 * round(self.name * 0.4)


class DrawnSeat:
    """A place, and the panel that it is drawn in."""

    def __init__(self, place: Place, x: int, y: int, wide: int, scale: Scale, live: bool) -> None:
        # Translations and number formats bring invisible marks, which would be drawn as boxes.
        self.place = replace(
            place,
            score=drawable(place.score),
            amount=drawable(place.amount),
            balance=drawable(place.balance),
        )
        self.scale, self.live = scale, live
        self.box = (x, y, x + wide - 1, y + scale.height - 1)
        self.left, self.right = x + scale.pad * 3 // 2, x + wide - scale.pad * 3 // 2
        self.baseline = y + scale.pad + scale.name * 5 // 6
        self.cards_top = y + scale.name + scale.pad * 3 // 2
        self.note = fit(drawable(place.note), scale.note, scale.note - 4, wide // 2)
        self.mark = "turn" if place.turn else "stood" if place.stood else ""
        if live and place.bust:
            self.mark = "bust"
        self.chip = "chip" if live and place.amount and not place.net else ""

    def room_for_name(self) -> int:
        size = self.scale.name
        amount = _width(self.chip, self.place.amount, size)
        return self.right - self.left - _width(self.mark, "", size) - amount - self.scale.pad

    def draw(self, picture: Image.Image, label: str) -> Space:
        """Draw all but the cards, and say what room is left for them."""
        place, scale = self.place, self.scale
        ImageDraw.Draw(picture).rounded_rectangle(
            self.box,
            radius=picture.width // 60,
            fill=self._fill(),
            outline=palette.GOLD if place.reale else None,
            width=4,
        )
        self._draw_heading(picture, label)
        room = self._draw_figures(picture) - scale.pad - self.left
        return Space(self.left, self.cards_top, room, self.box[3] + 1 - self.cards_top, scale.card)

    def _fill(self) -> Colour:
        if self.place.turn:
            return palette.GOLD
        if self.place.bank:
            return palette.BANK_PANEL
        return palette.BUST_PANEL if self.mark == "bust" else palette.PANEL

    def _ink(self, ink: Colour) -> Colour:
        return palette.DARK if self.place.turn else ink

    def _draw_heading(self, picture: Image.Image, label: str) -> None:
        place, size = self.place, self.scale.name
        _draw_icon(picture, self.mark, self.left, self.baseline, size)
        name = fit(label, size, self.scale.long_name, self.room_for_name())
        ink = self._ink(palette.GOLD if place.bank else palette.WHITE)
        write(picture, self.left + _width(self.mark, "", size), self.baseline, *name, ink)
        level = palette.WHITE if self.live else palette.MUTED
        ink = palette.WON if place.net > 0 else palette.LOST if place.net < 0 else level
        self._write(picture, self.right, self.baseline, place.amount, size, ink, self.chip)

    def _draw_figures(self, picture: Image.Image) -> int:
        """The balance, the score and the note, under the amount. Returns their left edge."""
        place, scale = self.place, self.scale
        ink = palette.LOST if place.bust else palette.GOLD if place.reale else None
        bottom = self.box[3] - scale.pad * 5 // 4
        # The heights of digits, and the gap that three lines of them would leave.
        small, large = scale.note * 5 // 7, scale.score * 5 // 7
        gap = (bottom - self.baseline - 2 * small - large) // 3
        score_right = edge = self.right
        if place.balance and gap >= scale.pad:
            balance_line, score_line = self.baseline + gap + small, bottom - gap - small
            note_line = bottom
        else:
            below = scale.note * 6 // 5 if place.note or place.balance else 0
            above = large if place.score or place.balance else 0
            balance_line = score_line = (self.cards_top + bottom + above - below) // 2
            note_line = score_line + below
        if place.balance:
            edge = self._write(
                picture, edge, balance_line, place.balance, scale.note, palette.MUTED, "stack"
            )
            if balance_line == score_line and place.score:
                score_right = edge - scale.pad * 2
        score = self._write(
            picture, score_right, score_line, place.score, scale.score, ink or palette.WHITE
        )
        note = self._write(picture, self.right, note_line, *self.note, ink or palette.MUTED)
        return min(edge, score, note)

    def _write(
        self,
        picture: Image.Image,
        right: int,
        baseline: int,
        text: str,
        size: int,
        ink: Colour,
        icon: str = "",
    ) -> int:
        """Write flush right, after an icon. Returns where that begins."""
        left = right - _width(icon, text, size)
        _draw_icon(picture, icon, left, baseline, size)
        write(picture, left + _width(icon, "", size), baseline, text, size, self._ink(ink))
        return left


def _width(icon: str, text: str, size: int) -> int:
    return (size * 11 // 10 if icon else 0) + width(text, size)


def _draw_icon(picture: Image.Image, name: str, x: int, baseline: int, size: int) -> None:
    if name:
        icon = _icon(name, size)
        picture.paste(icon, (x, baseline - size * 6 // 7), icon)


@cache
def _icon(name: str, size: int) -> Image.Image:
    return rasterise(drawing_svg(name), size, (100, 100))
