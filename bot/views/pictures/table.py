"""The table, in play and settled, to be read at a phone's width."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.views.pictures.fan import draw_fan
from bot.views.pictures.lettering import drawable, fit, write_centred
from bot.views.pictures.names import labels
from bot.views.pictures.palette import FELT, WHITE
from bot.views.pictures.raster import jpeg
from bot.views.pictures.seat import DrawnSeat, Place, Scale


class _Plan(NamedTuple):
    seats: int  # the most that it is used for
    columns: int
    scale: Scale
    bank_row: bool = False  # the bank has a row to itself, even if that takes one more


class _Style(NamedTuple):
    """Sizes in pixels. A phone shows any picture about 320 points wide."""

    live: bool
    width: int
    gap: int
    title: int
    plans: tuple[_Plan, ...]


_ROOMY = Scale(height=204, card=140, name=34, score=60, note=28, pad=12)
_SETTLED = _Style(
    live=False,
    width=880,
    gap=10,
    title=34,
    plans=(
        _Plan(3, 1, Scale(height=274, card=190, name=44, score=84, note=38, pad=16)),
        _Plan(7, 2, _ROOMY, bank_row=True),
        _Plan(8, 2, _ROOMY),
        _Plan(12, 2, Scale(height=152, card=105, name=30, score=48, note=26, pad=7)),
    ),
)
# Narrower, since it is drawn and sent for every move.
_LIVE = _Style(
    live=True,
    width=640,
    gap=6,
    title=28,
    plans=(
        _Plan(2, 1, Scale(height=162, card=105, name=32, score=52, note=26, pad=10)),
        _Plan(6, 2, Scale(height=153, card=105, name=28, score=48, note=24, pad=8)),
        _Plan(8, 2, Scale(height=126, card=80, name=26, score=36, note=22, pad=7)),
        _Plan(10, 2, Scale(height=110, card=80, name=26, score=36, note=22, pad=6)),
        _Plan(12, 2, Scale(height=92, card=80, name=24, score=32, note=22, pad=5)),
    ),
)
_LIVE_BYTES = 80_000


def table_picture(title: str, places: Sequence[Place], suits: str, matta: bool) -> bytes:
    """A JPEG of a settled hand. The bank is `places[0]`."""
    return jpeg(_draw(title, places, suits, matta, _SETTLED))


def live_picture(title: str, places: Sequence[Place], suits: str, matta: bool) -> bytes:
    """A JPEG of a hand in play, bank first. The number of seats alone decides its shape."""
    picture = _draw(title, places, suits, matta, _LIVE)
    # Low enough that the first try nearly always fits.
    quality = 85 if len(places) <= 4 else 75 if len(places) <= 8 else 65
    while len(encoded := jpeg(picture, quality)) > _LIVE_BYTES and quality > 30:
        quality -= 15
    return encoded


def _draw(
    title: str, places: Sequence[Place], suits: str, matta: bool, style: _Style
) -> Image.Image:
    if not places:
        raise ValueError("A table needs at least the bank's place")
    seats = _arrange(places, style)
    picture = Image.new("RGB", (style.width, seats[-1].box[3] + 1 + style.gap), FELT)
    heading = fit(drawable(title), style.title, style.title - 6, style.width - 2 * style.gap)
    write_centred(picture, style.width // 2, style.title * 6 // 5, *heading, WHITE)
    names = [(seat.place.name, seat.place.fallback, seat.room_for_name()) for seat in seats]
    for seat, label in zip(seats, labels(names, seats[0].scale.long_name), strict=True):
        room = seat.draw(picture, label)
        draw_fan(picture, seat.place.cards, room, suits, matta)
    return picture


def _arrange(places: Sequence[Place], style: _Style) -> list[DrawnSeat]:
    """The seats in turn order. Only their number counts, so no card drawn can move one."""
    plan = next((plan for plan in style.plans if len(places) <= plan.seats), style.plans[-1])
    first = 1 if plan.bank_row or len(places) % 2 else plan.columns
    rest = range(first, len(places), plan.columns)
    rows = [places[:first], *(places[n : n + plan.columns] for n in rest)]
    seats = []
    for n, row in enumerate(rows):
        y = style.title * 7 // 4 + n * (plan.scale.height + style.gap)
        step = (style.width - style.gap) // len(row)
        for column, place in enumerate(row):
            x = style.gap + column * step
            seats.append(DrawnSeat(place, x, y, step - style.gap, plan.scale, style.live))
    return seats
