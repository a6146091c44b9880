"""From SVG to pixels, and from pixels to JPEG."""

from io import BytesIO

import resvg_py
from font_source_serif_pro import font_files_ttf
from PIL import Image

from bot.views.pictures.deck import HEIGHT, WIDTH

FELT = "#17603c"

# resvg holds the GIL for a whole call, and a large card in one call would stop the event loop
# for 60 ms. Drawn in bands of this many rows, it lets the loop run in between.
_BAND = 40


def rasterise(svg: str, height: int) -> Image.Image:
    """A card `height` pixels high, with clear corners."""
    card = Image.new("RGBA", (height * WIDTH // HEIGHT, height))
    for top in range(0, height, _BAND):
        png = resvg_py.svg_to_bytes(
            svg_string=(
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{card.width}" height="{_BAND}">'
                f'<g transform="translate(0 {-top}) scale({height / HEIGHT})">{svg}</g></svg>'
            ),
            skip_system_fonts=True,
            font_files=[font_files_ttf["SourceSerifProBlack"]],
        )
        card.paste(Image.open(BytesIO(png)), (0, top))
    return card


def jpeg(picture: Image.Image) -> bytes:
    out = BytesIO()
    picture.save(out, "JPEG", quality=88)
    return out.getvalue()
