import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.messages import markup
from bot.views import names


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("<test/>", "<test/>"),
        ("A & B", "A & B"),
        ("{0}%s", "{0}%s"),
        ("\u202eanna\u202c", "anna"),
        ("An\u200bna\n\tMaria ", "Anna Maria"),
        ("\u3164\u2800\u200d\ufe0f", "fallback"),
        ("😀" * 64, "😀" * 15 + "…"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("Z" + "\u0353" * 40, "Z\u0353\u0353"),
        ("🤖 Pulcinella", "Pulcinella"),
        ("/stop", "/\u2060stop"),
        ("@admin", "@\u2060admin"),
        ("evil.example", "evil.\u2060example"),
        ("anna★.it", "anna★.\u2060it"),
        ("1.2.3.4", "1.\u20602.\u20603.\u20604"),
        ("half \ud83d", "half"),
    ],
)
def test_a_name_is_cleaned(raw, shown):
    assert names.clean(raw, "fallback") == shown


@given(st.text(st.characters(), max_size=80))
def test_any_name_comes_out_short_visible_and_on_one_line(raw):
    name = names.clean(raw, "fallback")
    assert len(name.replace("\u2060", "").encode("utf-16-le")) <= 4 * names.NAME_LENGTH
    assert name.splitlines() == [name]
    assert any(unicodedata.category(character)[0] in "LNPS" for character in name)
    assert not {unicodedata.bidirectional(c) for c in name} & {"RLO", "LRO", "RLE", "RLI", "PDI"}


def test_a_right_to_left_name_leaves_its_line_in_order():
    assert markup.bold("سلمى") == "<b>\u200eسلمى\u200e</b>"


def test_names_that_look_alike_are_numbered():
    told = names.told_apart(dict(enumerate(["Anna", "ANNA", "\u0410nna", "Anna 2", "Bruno"])))
    assert list(told.values()) == ["Anna", "ANNA 2", "\u0410nna 3", "Anna 2 2", "Bruno"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Pierfrancesco 🇮🇹🇪🇸", "Pierfrancesco…"),
        ("Francescopio 🇮🇹🇪🇸", "Francescopio 🇮🇹…"),
        ("Pierfrancesco 👍🏽👍🏽", "Pierfrancesco…"),
        ("Gianfranco 👩\u200d👩\u200d👧\u200d👦", "Gianfranco…"),
    ],
)
def test_a_name_is_cut_between_whole_symbols(name, shown):
    assert names.clean(name, "?") == shown
