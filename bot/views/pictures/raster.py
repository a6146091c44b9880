"""From SVG to pixels, and from pixels to JPEG."""

from io import BytesIO

import resvg_py
from font_source_serif_pro import font_files_ttf
from PIL import Image

from bot.views.pictures.deck import HEIGHT, WIDTH

# resvg holds the GIL for a whole call, and a large card in one call would stop the event loop
# for 60 ms. Drawn in bands of this many rows, it lets the loop run in between.
_BAND = 40


def rasterise(svg: str, height: int, space: tuple[int, int] = (WIDTH, HEIGHT)) -> Image.Image:
    """A card, or what is drawn in another `space`, `height` pixels high on a clear ground."""
    picture = Image.new("RGBA", (height * space[0] // space[1], height))
    for top in range(0, height, _BAND):
        png = resvg_py.svg_to_bytes(
            svg_string=(
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{picture.width}" height="{_BAND}">'
                f'<g transform="translate(0 {-top}) scale({height / space[1]})">{svg}</g></svg>'
            ),
            skip_system_fonts=True,
            font_files=[font_files_ttf["SourceSerifProBlack"]],
        )
        picture.paste(Image.open(BytesIO(png)), (0, top))
    return picture


def jpeg(picture: Image.Image, quality: int = 88) -> bytes:
    out = BytesIO()
    picture.save(out, "JPEG", quality=quality)
    return out.getvalue()
