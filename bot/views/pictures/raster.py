"""From SVG to pixels, and from pixels to JPEG."""

from io import BytesIO

import resvg_py
from font_source_serif_pro import font_files_ttf
from PIL import Image

from bot.views.pictures.deck import HEIGHT, WIDTH

FELT = "#17603c"


def rasterise(svg: str, height: int) -> Image.Image:
    """A card `height` pixels high, with clear corners."""
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        width=height * WIDTH // HEIGHT,
        height=height,
        skip_system_fonts=True,
        font_files=[font_files_ttf["SourceSerifProBold"]],
    )
    return Image.open(BytesIO(png)).convert("RGBA")


def jpeg(picture: Image.Image) -> bytes:
    out = BytesIO()
    picture.save(out, "JPEG", quality=88)
    return out.getvalue()
