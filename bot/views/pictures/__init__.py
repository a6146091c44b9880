"""Cards, tables, podiums and posters as JPEG pictures. Every word comes from the caller."""

from bot.views.pictures.card import card_picture, hand_picture
from bot.views.pictures.evening import Mention, evening_picture
from bot.views.pictures.guide import Guide, guide_picture
from bot.views.pictures.invitation import invitation_picture
from bot.views.pictures.names import can_draw
from bot.views.pictures.podium import Standing, podium_picture
from bot.views.pictures.seat import Place
from bot.views.pictures.table import live_picture, table_picture

__all__ = [
    "Guide",
    "Mention",
    "Place",
    "Standing",
    "can_draw",
    "card_picture",
    "evening_picture",
    "guide_picture",
    "hand_picture",
    "invitation_picture",
    "live_picture",
    "podium_picture",
    "table_picture",
]
