"""The settlement: everybody's cards, score and winnings, to be read at a phone's width."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.game.cards import MATTA
from bot.views.pictures.deck import HEIGHT, WIDTH, card_svg
from bot.views.pictures.lettering import Colour, drawable, shorten, width, write
from bot.views.pictures.names import labels
from bot.views.pictures.raster import FELT, jpeg, rasterise


@dataclass(frozen=True)
class Place:
    """One seat's result, in words that are already translated."""

    name: str
    fallback: str  # one to a seat: stands in for an undrawable name, and tells alike ones apart
    cards: tuple[str, ...]
    score: str
    note: str
    amount: str
    net: int  # its sign colours the amount
    bank: bool = False
    bust: bool = False
    reale: bool = False


class _Scale(NamedTuple):
    """Sizes in pixels. A phone shows the picture at about 3/8."""

    seats: int  # the most that it is used for
    columns: int
    card: int
    name: int
    score: int
    note: int
    pad: int

    @property
    def row(self) -> int:
        return self.name + self.card + 2 * self.pad + self.pad // 2


class _Panel(NamedTuple):
    x: int
    y: int
    width: int


_SCALES = (
    _Scale(seats=3, columns=1, card=190, name=44, score=84, note=38, pad=16),
    _Scale(seats=9, columns=2, card=150, name=34, score=60, note=28, pad=12),
    _Scale(seats=12, columns=2, card=105, name=32, score=52, note=28, pad=9),
)
_WIDTH, _GAP, _TITLE, _TITLE_SIZE = 880, 10, 64, 34
_FULL = _WIDTH - 2 * _GAP
_HALF = (_FULL - _GAP) // 2

_PANEL, _BANK_PANEL = (13, 66, 41), (48, 36, 22)
_WHITE, _MUTED, _GOLD = (255, 251, 240), (200, 222, 206), (255, 211, 84)
_WON, _LOST = (140, 245, 150), (255, 158, 145)


def table_picture(title: str, places: Sequence[Place], suits: str, matta: bool) -> bytes:
    """A JPEG of a settled hand. The bank is `places[0]`."""
    if not places:
        raise ValueError("A table needs at least the bank's place")
    places = [_cleaned(place) for place in places]
    scale = next((scale for scale in _SCALES if len(places) <= scale.seats), _SCALES[-1])
    panels = _arrange(places, scale)
    picture = Image.new("RGB", (_WIDTH, panels[-1].y + scale.row + _GAP), FELT)
    heading = shorten(drawable(title), _TITLE_SIZE, _FULL)
    write(picture, (_WIDTH - width(heading, _TITLE_SIZE)) // 2, 45, heading, _TITLE_SIZE, _WHITE)
    seats = [
        (place.name, place.fallback, panel.width - 4 * scale.pad - width(place.amount, scale.name))
        for place, panel in zip(places, panels, strict=True)
    ]
    for place, panel, label in zip(places, panels, labels(seats, scale.name), strict=True):
        _draw_panel(picture, place, panel, scale)
        _draw_words(picture, place, label, panel, scale)
        room = _room_for_cards(place, panel.width, scale)
        sprite = _SPRITES[_card_height(len(place.cards), room, scale)]
        sprites = [sprite(card, suits, matta and card == MATTA) for card in place.cards]
        _draw_cards(picture, sprites, room, panel, scale)
    return jpeg(picture)


def _cleaned(place: Place) -> Place:
    """Translations and number formats bring invisible marks, which would be drawn as boxes."""
    return replace(
        place, score=drawable(place.score), note=drawable(place.note), amount=drawable(place.amount)
    )


def _arrange(places: Sequence[Place], scale: _Scale) -> list[_Panel]:
    """Seats in turn order, two to a row. The bank and a hand too long for half get a whole row."""
    panels: list[_Panel] = []
    y = _TITLE
    while len(panels) < len(places):
        pair = places[len(panels) : len(panels) + 2]
        if scale.columns == len(pair) == 2 and all(_fits_half(place, scale) for place in pair):
            panels += [_Panel(_GAP, y, _HALF), _Panel(2 * _GAP + _HALF, y, _HALF)]
        else:
            panels.append(_Panel(_GAP, y, _FULL))
        y += scale.row + _GAP
    return panels


def _fits_half(place: Place, scale: _Scale) -> bool:
    needed = _fan_width(len(place.cards), _SCALES[-1].card)
    return not place.bank and needed <= _room_for_cards(place, _HALF, scale)


def _card_height(count: int, room: int, scale: _Scale) -> int:
    """A long hand is drawn with smaller cards."""
    fitting = [h for h in _SPRITES if h <= scale.card and _fan_width(count, h) <= room]
    return max(fitting, default=_SCALES[-1].card)


def _fan_width(count: int, height: int) -> float:
    # A covered card must still show its value, which takes up nearly half of its width.
    return height * WIDTH / HEIGHT * (1 + 0.45 * (count - 1))


def _room_for_cards(place: Place, panel_width: int, scale: _Scale) -> int:
    words = max(width(place.score, scale.score), width(_note(place, scale), scale.note))
    return panel_width - 4 * scale.pad - words


def _note(place: Place, scale: _Scale) -> str:
    return shorten(place.note, scale.note, 9 * scale.note)


def _draw_panel(picture: Image.Image, place: Place, panel: _Panel, scale: _Scale) -> None:
    ImageDraw.Draw(picture).rounded_rectangle(
        (panel.x, panel.y, panel.x + panel.width - 1, panel.y + scale.row - 1),
        radius=14,
        fill=_BANK_PANEL if place.bank else _PANEL,
        outline=_GOLD if place.reale else None,
        width=4,
    )


def _draw_words(
    picture: Image.Image, place: Place, label: str, panel: _Panel, scale: _Scale
) -> None:
    def at_right(baseline: int, text: str, size: int, ink: Colour) -> None:
        x = panel.x + panel.width - scale.pad * 3 // 2 - width(text, size)
        write(picture, x, baseline, text, size, ink)

    top = panel.y + scale.pad + scale.name * 5 // 6
    name_ink = _GOLD if place.bank else _WHITE
    write(picture, panel.x + scale.pad * 3 // 2, top, label, scale.name, name_ink)
    amount_ink = _WON if place.net > 0 else _LOST if place.net < 0 else _MUTED
    at_right(top, place.amount, scale.name, amount_ink)

    ink = _LOST if place.bust else _GOLD if place.reale else None
    middle = panel.y + scale.row - scale.pad - scale.card // 2
    baseline = middle + scale.score // 3 - (scale.note // 2 if place.note else 0)
    at_right(baseline, place.score, scale.score, ink or _WHITE)
    at_right(baseline + scale.note * 5 // 4, _note(place, scale), scale.note, ink or _MUTED)


def _draw_cards(
    picture: Image.Image, sprites: list[Image.Image], room: int, panel: _Panel, scale: _Scale
) -> None:
    for n, sprite in enumerate(sprites):
        y = panel.y + scale.row - scale.pad - (scale.card + sprite.height) // 2
        step = min(sprite.width + scale.pad / 2, (room - sprite.width) / max(len(sprites) - 1, 1))
        picture.paste(sprite, (panel.x + scale.pad * 3 // 2 + round(n * step), y), sprite)


def _sprite_cache(height: int) -> Callable[[str, str, bool], Image.Image]:
    @lru_cache(maxsize=82)  # both decks, each with its matta
    def sprite(card: str, suits: str, matta: bool) -> Image.Image:
        return rasterise(card_svg(card, suits, matta, small=True), height)

    return sprite


_SPRITES = {scale.card: _sprite_cache(scale.card) for scale in _SCALES}  # 14 MB when all are full
