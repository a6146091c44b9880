import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.views.pictures import can_draw
from bot.views.pictures.lettering import width
from bot.views.pictures.names import labels

SIZE, ROOM = 32, 280


def seated(*names, room=ROOM):
    return labels([(name, f"Seat {n}", room) for n, name in enumerate(names, 1)], SIZE)


@pytest.mark.parametrize("name", ["Niccolò", "Ελένη", "Дмитрий", "Nguyễn", "<b>A & B", "007"])
def test_a_name_that_the_font_has_is_kept(name):
    assert seated(name) == [name]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("🎄 Anna 🎄 Rosa", "Anna Rosa"),
        ("Niccolo\u0300", "Niccolò"),
        ("\u202eAn\u200bna\n", "Anna"),
        ("\U0001d4dc\U0001d4ea\U0001d4f8", "Mao"),
        ("Li 李", "Li"),
    ],
)
def test_what_the_font_lacks_is_dropped_or_made_plain(name, label):
    assert seated(name) == [label]


@pytest.mark.parametrize("name", ["محمد", "李小龙", "李 2", "😀😀", "", "\u3164", "...", "\ud800"])
def test_a_name_with_nothing_readable_gives_way_to_the_fallback(name):
    assert seated(name) == ["Seat 1"]


@pytest.mark.parametrize("twin", ["Anna", "Anna 😀", "anna", "\u0410nna"])
def test_alike_names_are_told_apart(twin):
    first, other, second = seated("Anna", "Bruno", twin)
    assert (first, other, second[4:]) == ("Anna · Seat 1", "Bruno", " · Seat 3")


def test_names_that_differ_only_past_the_cut_are_told_apart():
    first, second = seated("Maria Antonietta Rossi", "Maria Antonietta Russo")
    assert first.startswith("Maria") and first.endswith("… · Seat 1")
    assert second.endswith("… · Seat 2")


def test_nobody_can_take_the_label_of_another_seat():
    assert seated("李", "Seat 1") == ["Seat 1", "Seat 1 · Seat 2"]
    assert seated("Al", "Al", "Al · Seat 1", room=600)[::2] == [
        "Al · Seat 1",
        "Al · Seat 1 · Seat 3",
    ]


@pytest.mark.parametrize(
    "name", ["Niccolo\u0300", "Дмитрий", "007", "🤖 Ivo", "Anna ❤\ufe0f", "\U0001d4dcao", "D’Amico"]
)
def test_a_name_that_keeps_its_letters_can_be_drawn(name):
    assert can_draw(name)


@pytest.mark.parametrize("name", ["محمد", "Li 李", "李 2", "Ali ٣", "😀", "...", ""])
def test_a_name_that_loses_letters_or_has_none_cannot_be_drawn(name):
    assert not can_draw(name)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.text(max_size=24) | st.sampled_from(["W" * 20, "Seat 2"]), min_size=2, max_size=12)
)
def test_any_names_fit_and_differ(names):
    shown = seated(*names)
    assert len(set(shown)) == len(names)
    assert all(0 < width(label, SIZE) <= ROOM for label in shown)
