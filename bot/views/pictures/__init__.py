"""Cards, tables, podiums and the guide as JPEG pictures. Every word comes from the caller."""

from bot.views.pictures.card import card_picture, hand_picture
from bot.views.pictures.guide import Guide, guide_picture
from bot.views.pictures.names import can_draw
from bot.views.pictures.podium import Standing, podium_picture
from bot.views.pictures.seat import Place
from bot.views.pictures.table import live_picture, table_picture

__all__ = [
    "Guide",
    "Place",
    "Standing",
    "can_draw",
    "card_picture",
    "guide_picture",
    "hand_picture",
    "live_picture",
    "podium_picture",
    "table_picture",
]
