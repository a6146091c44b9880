import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import bot
from bot.chat.messages import settings
from bot.chat.messages.message import MAX_TOAST
from bot.chat.typed import read_move
from bot.game.cards import DECK
from bot.game.moves import Refusal
from bot.game.rules import CHOICES, Rules
from bot.game.table.club import Club
from bot.views.cards import card_name
from bot.views.language import LANGUAGES, Words, catalog, supported, words
from bot.views.rules import rules_text


class Placeholders(Visitor):
    def __init__(self, entry):
        self.found = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)

    def visit_MessageReference(self, node):
        self.found.add(f"message {node.id.name}")

    def visit_TextElement(self, node):
        self.found.update(re.findall(r"</?[a-z]+>|(?<![\w<])/[a-z]+", node.value))


def messages(language):
    entries = FluentParser().parse(catalog(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    found = [(e.id.name, Placeholders(e).found) for e in entries if isinstance(e, ftl.Message)]
    assert len(found) == len(dict(found))
    return dict(found)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_names_itself_and_keeps_every_placeholder_tag_and_command(language):
    translated, english = messages(language), messages("en")
    assert "language-name" in translated
    assert translated == {key: english[key] for key in translated}


@pytest.mark.parametrize("language", ["it", "es", "de", "fr", "pt-BR"])
def test_our_own_translations_have_every_message(language):
    assert messages(language).keys() == messages("en").keys()


def test_every_message_that_the_code_names_exists_with_those_arguments():
    known, checked = messages("en"), 0
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            said = isinstance(call, ast.Call) and re.search(
                r"\b(say|toast)$", ast.unparse(call.func)
            )
            if said and isinstance(call.args[0], ast.Constant):
                wanted = {name for name in known[call.args[0].value] if name.isidentifier()}
                assert wanted <= {keyword.arg for keyword in call.keywords}, ast.unparse(call)
                checked += 1
    assert checked > 100
    assert {f"refused-{r}" for r in Refusal} <= known.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_fits_a_toast(language):
    details = {"chips": 10**9, "least": 50, "most": 500, "refill": 1650, "seconds": 20}
    details |= {"place": 50, "minutes": 10}
    for reason in Refusal:
        assert len(words(language)(f"refused-{reason}", name="😀" * 36, **details)) <= MAX_TOAST


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_has_a_menu_and_those_of_the_game_change_the_rules_text(language):
    say = words(language)
    for setting, choices in settings.SETTINGS.items():
        keyboard = settings.menu(say, Club(), setting).keyboard
        assert len({row[0]["text"] for row in keyboard}) == len(choices) + 1
    assert sorted(sum(settings.PAGES.values(), ())) == sorted(settings.SETTINGS)
    for rule in CHOICES.keys() - {"pictures", "computers", "hints", "hosts"}:
        texts = {rules_text(say, Rules(**{rule: choice})) for choice in CHOICES[rule]}
        assert len(texts) == len(CHOICES[rule])


def test_a_new_catalog_names_itself_and_english_fills_its_gaps():
    say = Words("pt-BR", "language-name = Português\nchips = { $chips } fichas\n")
    assert (say("language-name"), say("chips", chips=1000)) == ("Português", "1.000 fichas")
    assert say("button-join") == "Join"


@pytest.mark.parametrize(
    ("code", "among", "found"),
    [
        ("pt-br", ("en", "pt", "pt-BR"), "pt-BR"),
        ("pt-pt", ("en", "pt-BR", "pt"), "pt"),
        ("pt", ("en", "pt-BR"), "pt-BR"),
        ("de", ("en", "pt-BR"), "en"),
    ],
)
def test_a_regional_code_finds_its_nearest_catalog(code, among, found):
    assert supported(code, among) == found


def test_the_default_of_each_rule_comes_first():
    assert Rules(**{rule: choices[0] for rule, choices in CHOICES.items()}) == Rules()


@pytest.mark.parametrize(
    ("language", "suits", "names"),
    [
        ("en", "neapolitan", ["Ace of Coins", "5 of Cups", "Jack of Swords", "Knight of Clubs"]),
        (
            "it",
            "neapolitan",
            ["Asso di denari", "5 di coppe", "Fante di spade", "Cavallo di bastoni"],
        ),
        ("es", "neapolitan", ["As de oros", "5 de copas", "Sota de espadas", "Caballo de bastos"]),
        ("en", "french", ["Ace of Diamonds", "5 of Hearts", "Jack of Spades", "Queen of Clubs"]),
    ],
)
def test_card_names(language, suits, names):
    say, rules = words(language), Rules(suits=suits)
    assert [card_name(say, card, rules) for card in ("1d", "5c", "Fs", "Cb")] == names
    assert len({card_name(say, card, rules) for card in DECK}) == 40


def test_languages_plurals_and_numbers():
    assert [words(code).language for code in ("it", "es-419", "xx", None)] == [
        "it",
        "es",
        "en",
        "en",
    ]
    assert [words("it")("chips", chips=n) for n in (1, 1000)] == ["1 fiche", "1.000 fiches"]
    assert [words("en").signed(n) for n in (-1100, 0, 40)] == ["−1,100", "0", "+40"]


def test_no_typed_word_means_two_moves():
    for language in LANGUAGES:
        for move in ("hit", "stand", "burn", "cover", "max"):
            typed = words(language)(f"typed-{move}").split(",")
            assert {read_move(word) for word in typed} == {move}, language
