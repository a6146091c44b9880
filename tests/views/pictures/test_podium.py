from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.views.pictures import Standing, podium_picture

RESULTS = [
    [1, 2],
    [1, 1],
    [1, 1, 3, 4],
    [1, 2, 3, 3, 3, 6],
    [1, 1, 1, 1, 1, 6],
    [1, *[2] * 11],
    [1] * 12,
    list(range(1, 13)),
]


def ranked(places):
    return [Standing(place, f"Ivo {n}", f"Seat {n}", "1,000") for n, place in enumerate(places)]


def draw(standings, title="Ivo wins", subtitle="8 hands", suits="neapolitan"):
    return Image.open(BytesIO(podium_picture(title, subtitle, standings, suits)))


def where(standings, n, **change):
    """The box in which a change to one standing shows."""
    other = [*standings[:n], replace(standings[n], **change), *standings[n + 1 :]]
    difference = ImageChops.difference(draw(standings), draw(other)).convert("L")
    return difference.point(lambda value: 255 * (value > 60)).getbbox()


@pytest.mark.parametrize("places", RESULTS)
def test_everybody_has_a_spot_of_their_own_on_a_picture_that_fits_a_phone(places):
    standings = ranked(places)
    picture = draw(standings)
    assert picture.format == "JPEG" and picture.height < 1.3 * picture.width
    taken = Image.new("1", picture.size)
    for n in range(len(places)):
        box = where(standings, n, name="W" * 30, chips="left")
        assert box and not taken.crop(box).getbbox()
        taken.paste(1, box)


def test_a_better_place_stands_higher_and_the_winner_in_the_middle():
    standings = ranked([1, 2, 3, 4])
    first, second, third, fourth = (where(standings, n, chips="left") for n in range(4))
    assert first[1] < second[1] < third[1] < fourth[1]
    assert second[0] < first[0] < third[0]


@pytest.mark.parametrize("change", [{"title": "A tie"}, {"subtitle": ""}, {"suits": "french"}])
def test_the_headings_and_the_suits_are_drawn(change):
    assert draw(ranked([1, 2])).tobytes() != draw(ranked([1, 2]), **change).tobytes()


def test_an_undrawable_name_looks_just_like_its_fallback():
    first, second = ranked([1, 2])
    arabic, fallback = replace(first, name="محمد"), replace(first, name=first.fallback)
    assert draw([arabic, second]).tobytes() == draw([fallback, second]).tobytes()


@pytest.mark.parametrize("places", [[], [2, 3], [1, 3, 2]])
def test_standings_out_of_order_are_refused(places):
    with pytest.raises(ValueError, match="sorted and begin with place 1"):
        draw(ranked(places))
