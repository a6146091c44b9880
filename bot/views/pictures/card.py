"""One card on the felt, for its owner's private chat."""

from PIL import Image, ImageFilter, ImageOps

from bot.views.pictures.deck import card_svg
from bot.views.pictures.raster import jpeg, rasterise

# Wider than high, so that the caption and the buttons stay on a phone's screen.
_SIZE = (880, 660)
_CARD_HEIGHT = 600


def card_picture(card: str, suits: str, matta: bool) -> bytes:
    """A JPEG of `card`, such as "7c". `matta` says whether the matta is in play."""
    face = rasterise(card_svg(card, suits, matta), _CARD_HEIGHT)
    lamplight = Image.radial_gradient("L").resize(_SIZE, Image.Resampling.BILINEAR)
    felt = ImageOps.colorize(lamplight, "#26824f", "#0e452b")
    x, y = (felt.width - face.width) // 2, (felt.height - face.height) // 2
    shadow = Image.new("L", _SIZE)
    shadow.paste(150, (x + 5, y + 8), face)
    felt.paste("#04190e", mask=shadow.filter(ImageFilter.BoxBlur(8)))
    felt.paste(face, (x, y), face)
    return jpeg(felt)
