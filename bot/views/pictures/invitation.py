"""The picture that invites friends: what the game is called, what it looks like, and its goal."""

from functools import lru_cache

from bot.views.pictures import palette
from bot.views.pictures.fan import Space, draw_fan
from bot.views.pictures.lettering import write_wrapped
from bot.views.pictures.poster import CREST, HEADING, MARGIN, WIDTH, poster
from bot.views.pictures.raster import jpeg

_HANDS = {30: ("7d", "Fc"), WIDTH - 210: ("5b", "2s")}
"""By their left edge."""


@lru_cache(maxsize=16)
def invitation_picture(title: str, subtitle: str, goal: str, suits: str) -> bytes:
    floor = HEADING + CREST[1] + MARGIN
    height = floor + 130
    picture = poster(title, subtitle, height, floor, (WIDTH // 2, floor), suits)
    for left, hand in _HANDS.items():
        draw_fan(picture, hand, Space(left, floor - 210, 180, 190, 190), suits, False)
    box = 2 * MARGIN, floor + 10, WIDTH - 2 * MARGIN, height - 10
    write_wrapped(picture, box, goal, 38, palette.WHITE)
    return jpeg(picture)
