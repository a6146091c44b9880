from dataclasses import replace
from functools import partial
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.views.pictures import Place, live_picture, table_picture

BANK = Place("Rosa", "Seat 1", ("6s",), "6", "bank", "−40", -40, bank=True)
PLAYER = Place("Ciro", "Seat 2", ("7c", "Rd"), "7½", "", "+40", 40)
LONGEST = ("1d", "1c", "Fd", "Fc", "Fs", "Fb", "Cd", "Cc", "Cs", "Cb", "Rc", "Rs", "Rb", "7d")


WAITING = Place("Ciro", "Seat 2", (None,), "", "", "", 0)
BUST = Place("Lia", "Seat 3", LONGEST, "14½", "ha sballato", "−100", -100, bust=True)


def opened(picture, *places, title="Hand 3", suits="neapolitan", matta=True):
    return Image.open(BytesIO(picture(title, places, suits, matta)))


@pytest.fixture(params=[table_picture, live_picture])
def draw(request):
    return partial(opened, request.param)


def changed(one, other):
    """The box around what differs, or None."""
    assert one.size == other.size
    return ImageChops.difference(one, other).getbbox()


@pytest.mark.parametrize("seats", range(2, 13))
def test_any_table_is_a_jpeg_that_fits_a_phone(seats):
    settled = opened(table_picture, BANK, *[BUST] * (seats - 1))
    live = opened(live_picture, BANK, *[BUST] * (seats - 1))
    assert settled.format == live.format == "JPEG"
    assert settled.height <= settled.width * (1.05 if seats <= 10 else 1.2)
    assert live.height <= live.width * (0.61 if seats <= 4 else 1)


@pytest.mark.parametrize("seats", range(2, 13))
def test_a_live_table_keeps_its_size_and_stays_within_80_kb(seats):
    dealt = opened(live_picture, *[WAITING] * seats)
    crowded = [replace(BUST, cards=LONGEST[n % 9 :], balance="12.350") for n in range(seats)]
    played = live_picture("Partita · mano 12 di 24 · piatto 1.200", crowded, "neapolitan", True)
    assert Image.open(BytesIO(played)).size == dealt.size
    assert len(played) <= 80_000


@pytest.mark.parametrize("seats", [2, 3, 4, 8, 12])
def test_the_seats_that_are_waited_for_turn_gold(seats):
    def gold(turns):
        places = [replace(WAITING, turn=n < turns) for n in range(seats)]
        colours = opened(live_picture, *places).resize((64, 64)).getcolors(64 * 64)
        return sum(n for n, (r, g, b) in colours if r > 230 and g > 190 and b < 120) / 64**2

    assert gold(0) < 0.01 < 0.4 / seats < gold(1) < gold(2)


def test_a_face_down_card_is_the_back_of_the_deck(draw):
    def middle_of_card(card):
        picture = draw(BANK, replace(WAITING, cards=(card,)))
        box = changed(picture, draw(BANK, replace(WAITING, cards=())))
        return picture.crop(box).resize((1, 1)).getpixel((0, 0))

    (red, green, _), (_, paper, _) = middle_of_card(None), middle_of_card("2s")
    assert red > green + 20 and paper > green + 40


def test_what_was_drawn_before_leaves_no_trace():
    places = [BANK, BUST, *[replace(PLAYER, turn=True)] * 10]
    first = live_picture("Hand 3", places, "french", True)
    live_picture("Hand 4", places[::-1], "french", False)
    assert live_picture("Hand 3", places, "french", True) == first


@pytest.mark.parametrize("seats", [2, 4, 8, 12])
@pytest.mark.parametrize("words", ["title", "note"])
def test_the_longest_words_are_shown_to_their_end(draw, seats, words):
    def table(title="Partita · mano 12 di 24 · piatto 1.200", note="tempo scaduto"):
        return draw(BANK, *[replace(PLAYER, note=note)] * (seats - 1), title=title)

    other = {"title": "Partita · mano 12 di 24 · piatto 1.201", "note": "tempo scaduta"}
    assert changed(table(), table(**{words: other[words]}))


@pytest.mark.parametrize("seats", [2, 6, 12])
@pytest.mark.parametrize("length", [1, 5, 8, 14])
def test_every_card_of_a_hand_shows(draw, seats, length):
    def table(cards):
        player = replace(PLAYER, cards=cards, score="14½", note="se ha pasado", bust=True)
        return draw(BANK, player, *[PLAYER] * (seats - 2))

    hand = LONGEST[:length]
    dealt = table(hand)
    for n in {0, length // 2, length - 1}:
        other = table((*hand[:n], "5b", *hand[n + 1 :]))
        # Only what differs plainly, or JPEG's noise would pass for a card.
        plain = ImageChops.difference(dealt, other).convert("L").point(lambda v: 255 * (v > 60))
        left, top, right, bottom = plain.getbbox()
        assert min(right - left, bottom - top) >= 12


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Lia"},
        {"score": "5"},
        {"note": "tie"},
        {"amount": "+20"},
        {"net": 0},
        {"net": -40},
        {"bank": True},
        {"bust": True},
        {"reale": True},
        {"balance": "1,060"},
        {"turn": True},
        {"stood": True},
    ],
)
def test_all_that_a_place_says_is_drawn(draw, change):
    assert changed(draw(BANK, PLAYER), draw(BANK, replace(PLAYER, **change)))


@pytest.mark.parametrize("change", [{"title": "Hand 4"}, {"suits": "french"}, {"matta": False}])
def test_the_title_and_the_house_rules_are_drawn(draw, change):
    assert changed(draw(BANK, PLAYER), draw(BANK, PLAYER, **change))


def test_an_undrawable_name_looks_just_like_its_fallback(draw):
    arabic, fallback = replace(PLAYER, name="محمد"), replace(PLAYER, name="Seat 2")
    assert not changed(draw(BANK, arabic), draw(BANK, fallback))


def test_the_invisible_marks_of_translations_draw_nothing(draw):
    plain = replace(PLAYER, amount="+1 100", note="tie")
    marked = replace(PLAYER, amount="+1\u202f100", note="\u2068tie\u2069", score="\u20687½\u2069")
    assert not changed(draw(BANK, plain), draw(BANK, marked, title="Hand \u20683\u2069"))


def test_an_empty_table_is_refused(draw):
    with pytest.raises(ValueError, match="at least the bank"):
        draw()
