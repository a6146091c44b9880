"""A person's own cards on the felt, for their private chat."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageFilter, ImageOps

from bot.game.cards import MATTA
from bot.views.pictures.deck import BACK, HEIGHT, WIDTH, card_svg
from bot.views.pictures.raster import jpeg, rasterise

# Wider than high, so that the caption and the buttons stay on a phone's screen.
_SIZE = (880, 660)
_CARD_HEIGHT = 600
# A hand is drawn and uploaded at every move, so it is smaller. The shape must stay the same.
_HAND_SIZE = (640, 480)
_HAND_CARD_HEIGHT = 320
_MARGIN = 16
_SHADOW = "#04190e"


def card_picture(card: str | None, suits: str, matta: bool) -> bytes:
    """A JPEG of `card`, such as "7c", or of its back. `matta` says whether the matta is in play."""
    face = rasterise(card_svg(BACK if card is None else card, suits, matta), _CARD_HEIGHT)
    felt = _felt(_SIZE)
    x, y = (felt.width - face.width) // 2, (felt.height - face.height) // 2
    shadow = Image.new("L", _SIZE)
    shadow.paste(150, (x + 5, y + 8), face)
    felt.paste(_SHADOW, mask=shadow.filter(ImageFilter.BoxBlur(8)))
    felt.paste(face, (x, y), face)
    return jpeg(felt)


def hand_picture(cards: Sequence[str | None], suits: str, matta: bool) -> bytes:
    """The cards in the order dealt. From the fourth on they overlap, with their values showing."""
    if not cards[1:]:
        return card_picture(cards[0], suits, matta)
    felt, wide = _hand_felt().copy(), _HAND_CARD_HEIGHT * WIDTH // HEIGHT
    gaps = len(cards) - 1
    step = min(wide + _MARGIN, (felt.width - 2 * _MARGIN - wide) // gaps)
    left, top = (felt.width - wide - step * gaps) // 2, (felt.height - _HAND_CARD_HEIGHT) // 2
    for number, card in enumerate(cards):
        face, x = _face(card or BACK, suits, matta and card == MATTA), left + number * step
        felt.paste(_SHADOW, (x - 2, top + 3), face)
        felt.paste(face, (x, top), face)
    return jpeg(felt)


def _felt(size: tuple[int, int]) -> Image.Image:
    lamplight = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    return ImageOps.colorize(lamplight, "#26824f", "#0e452b")


@cache
def _hand_felt() -> Image.Image:
    return _felt(_HAND_SIZE)


@lru_cache(maxsize=41)  # one deck, in 10 MB
def _face(card: str, suits: str, matta: bool) -> Image.Image:
    return rasterise(card_svg(card, suits, matta), _HAND_CARD_HEIGHT)
