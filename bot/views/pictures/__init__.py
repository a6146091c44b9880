"""Cards and tables as JPEG pictures. Every word in them comes from the caller."""

from bot.views.pictures.card import card_picture
from bot.views.pictures.table import Place, table_picture

__all__ = ["Place", "card_picture", "table_picture"]
