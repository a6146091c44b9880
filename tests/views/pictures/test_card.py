from io import BytesIO

import pytest
from PIL import Image

from bot.views.pictures import card_picture


def test_the_private_card_is_a_landscape_jpeg_of_a_card_on_felt():
    picture = Image.open(BytesIO(card_picture("4c", "french", True)))
    assert (picture.format, picture.width * 3) == ("JPEG", picture.height * 4)
    red, green, blue = picture.getpixel((20, 20))
    assert green > max(red, blue)
    assert min(picture.getpixel((picture.width // 2, picture.height // 2))) > 220


def test_the_card_the_suits_and_the_matta_each_change_the_picture():
    choices = [
        ("Rd", "neapolitan", True),
        ("Rd", "neapolitan", False),
        ("Rd", "french", True),
        ("Rc", "neapolitan", True),
    ]
    assert len({card_picture(*choice) for choice in choices}) == 4


@pytest.mark.parametrize(
    ("card", "suits", "complaint"),
    [("8d", "french", "card '8d'"), ("", "french", "card ''"), ("7d", "tarot", "suits 'tarot'")],
)
def test_what_is_not_in_the_deck_is_refused_by_name(card, suits, complaint):
    with pytest.raises(ValueError, match=complaint):
        card_picture(card, suits, True)
