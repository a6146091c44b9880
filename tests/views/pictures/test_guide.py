from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.game.cards import MATTA
from bot.views.pictures import Guide, guide, guide_picture
from bot.views.pictures.__main__ import SAMPLE_GUIDE as ENGLISH
from bot.views.pictures.lettering import width, wrap

GERMAN = Guide(
    title="Sette e mezzo: So geht’s",
    goal="Komm näher an 7½ heran als die Bank, ohne diesen Wert dabei jemals zu überschreiten.",
    numbers="Zahlenkarten zählen ihren aufgedruckten Wert",
    figures="Bildkarten zählen jeweils nur ½",
    matta="Die Matta ist der Joker: Sie zählt ½ oder 1 bis 7",
    reale="Ein Reale sind 7½ Punkte mit zwei Karten und gewinnt den doppelten Einsatz",
    you="Spieler",
    bank="Bankier",
    higher="Wer näher ist, gewinnt",
    bust="Wer über 7½ hat, verliert",
    tie="Bei Unentschieden gibt es den Einsatz zurück",
    tie_returned=True,
)


@pytest.fixture
def lossless(monkeypatch):
    """Draws with no JPEG and no cache."""
    monkeypatch.setattr(guide, "jpeg", lambda picture, quality: picture)
    return lambda words, suits="french": guide_picture.__wrapped__(words, suits)


def spy(monkeypatch, name):
    """The arguments of each call that the guide makes to `name`."""
    calls, real = [], getattr(guide, name)
    monkeypatch.setattr(guide, name, lambda *args, **kw: calls.append(args) or real(*args, **kw))
    return calls


def test_each_deck_gives_its_own_small_jpeg_in_the_shape_of_a_chat():
    neapolitan, french = (guide_picture(GERMAN, suits) for suits in ("neapolitan", "french"))
    assert neapolitan != french
    for data in neapolitan, french:
        picture = Image.open(BytesIO(data))
        assert picture.format == "JPEG" and len(data) < 300_000
        assert picture.height / picture.width <= 380 / 300


def test_a_guide_is_drawn_once():
    assert guide_picture(GERMAN, "french") is guide_picture(Guide(*GERMAN), "french")


@pytest.mark.parametrize("words", [GERMAN, GERMAN._replace(matta="")])
def test_long_texts_stay_legible_and_clear_of_the_art_and_each_other(monkeypatch, lossless, words):
    texts = spy(monkeypatch, "write_wrapped")
    lossless(words)
    assert {text for _, _, text, _, _ in texts} == set(words[1:-1]) - {""}
    monkeypatch.setattr(guide, "write_wrapped", lambda *args: None)
    bare = lossless(words).convert("L")
    for _, box, text, size, _ in texts:
        assert wrap(text, size, box[2] - box[0], box[3] - box[1])[1] >= 28, text
        darkest, lightest = bare.crop(box).getextrema()
        assert lightest - darkest < 30, text  # no more than the rays
        bare.paste(0 if lightest > 128 else 255, box)  # a later text must avoid this too


def test_a_long_title_shrinks_to_keep_its_laurels_in_the_picture(lossless):
    change = ImageChops.difference(lossless(ENGLISH), lossless(ENGLISH._replace(title="W" * 40)))
    left, _, right, _ = change.getbbox()
    assert left >= 20 and right <= change.width - 20


@pytest.mark.parametrize("matta", ["Wild", ""])
def test_the_king_of_coins_is_wild_only_where_there_is_a_matta(monkeypatch, lossless, matta):
    cards = spy(monkeypatch, "card_svg")
    lossless(ENGLISH._replace(matta=matta))
    assert [wild for card, _, wild in cards if card == MATTA] == [bool(matta)]


@pytest.mark.parametrize(("returned", "tie"), [(False, "winner"), (True, "")])
def test_the_examples_add_up_to_their_verdicts(returned, tie):
    examples = guide._examples(ENGLISH._replace(tie_returned=returned))
    assert [(e.yours.score, e.yours.mark, e.banks.score, e.banks.mark) for e in examples] == [
        ("7", "winner", "5½", ""),
        ("9", "over", "5", "winner"),
        ("6", "", "6", tie),
    ]


def test_a_returned_tie_changes_the_last_example_alone(lossless):
    change = ImageChops.difference(lossless(ENGLISH), lossless(ENGLISH._replace(tie_returned=True)))
    left, top, _, bottom = change.getbbox()
    assert left > change.width * 2 / 3 and top > change.height / 2 and bottom > change.height * 0.85


@pytest.mark.parametrize("text", ["", "Wins", "Unentschieden" * 3, GERMAN.goal, GERMAN.goal * 3])
def test_wrapping_keeps_every_word_within_the_room(text):
    lines, size = wrap(text, 36, 280, 100)
    assert " ".join(lines) == text
    assert len(lines) * size <= 100 and all(width(line, size) <= 280 for line in lines)


def test_lines_are_even_and_never_begin_with_french_punctuation():
    assert wrap("A tie goes to the bank", 36, 340, 100) == (["A tie goes", "to the bank"], 36)
    assert wrap("Matta\u00a0: joker", 36, 130, 200)[0] == ["Matta :", "joker"]
