"""`python -m bot.views.pictures OUT` draws the whole deck on one sheet, or the guide."""

import argparse
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.game.cards import DECK, MATTA
from bot.views.pictures.deck import BACK, HEIGHT, SUITS, WIDTH, card_svg
from bot.views.pictures.guide import Guide, guide_picture
from bot.views.pictures.palette import FELT
from bot.views.pictures.raster import rasterise

SAMPLE_GUIDE = Guide(
    title="Sette e mezzo",
    goal="Get closer to 7½ than the bank, without going over.",
    numbers="Numbers count their value",
    figures="Face cards count ½",
    matta="The matta is wild: ½, or 1 to 7",
    reale="A reale is 7½ in two cards, and wins double",
    you="You",
    bank="Bank",
    higher="Closer wins",
    bust="Over 7½ loses",
    tie="A tie goes to the bank",
    tie_returned=False,
)


def contact_sheet(suits: str, height: int) -> Image.Image:
    """A row for each suit, then the matta and the back in a last column."""
    gap = height // 20
    across, down = height * WIDTH // HEIGHT + gap, height + gap
    sheet = Image.new("RGB", (11 * across + gap, 4 * down + gap), FELT)
    cells = [(card, False, n % 10, n // 10) for n, card in enumerate(DECK)]
    for card, matta, column, row in [*cells, (MATTA, True, 10, 0), (BACK, False, 10, 1)]:
        face = rasterise(card_svg(card, suits, matta), height)
        sheet.paste(face, (gap + column * across, gap + row * down), face)
    return sheet


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bot.views.pictures", description="Draw the whole deck on one sheet."
    )
    parser.add_argument("out", type=Path, help="the picture to write, .png or .jpg")
    parser.add_argument("--suits", choices=list(SUITS), default="neapolitan")
    parser.add_argument("--height", type=int, default=250, help="of a card, 50 to 1000 pixels")
    parser.add_argument("--guide", action="store_true", help="draw how to play, not the deck")
    options = parser.parse_args(arguments)
    if not 50 <= options.height <= 1000:
        parser.error("--height must be from 50 to 1000")
    picture: Image.Image
    if options.guide:
        picture = Image.open(BytesIO(guide_picture(SAMPLE_GUIDE, options.suits)))
    else:
        picture = contact_sheet(options.suits, options.height)
    try:
        picture.save(options.out, quality=85, optimize=True)
    except (OSError, ValueError) as error:
        parser.error(f"cannot write {options.out}: {error}")


if __name__ == "__main__":
    main()
