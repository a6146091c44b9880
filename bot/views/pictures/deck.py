"""Puts each card's SVG together from the drawings in `art/`."""

import re
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import NamedTuple

from bot.game.cards import DECK, MATTA
from bot.views.pictures.layouts import LAYOUTS

WIDTH, HEIGHT = 300, 500
BACK = "back"

RED, GREEN, BLUE, INK = "#c9281e", "#2e8b4a", "#2364ad", "#2a1c14"


class Suit(NamedTuple):
    pip: str
    ink: str  # of the value in the corner
    robe: str
    cloak: str
    beard: str
    horse: str = "none"


SUITS = {
    "neapolitan": {
        "d": Suit("coin", "#8a4d05", BLUE, RED, beard="#efebe2", horse="#fffdf6"),
        "c": Suit("cup", RED, RED, GREEN, beard="#c07a35", horse="#d9a066"),
        "s": Suit("sword", BLUE, GREEN, BLUE, beard="#6b4a36", horse="#c5ccd3"),
        "b": Suit("baton", "#1f6e39", RED, BLUE, beard="#b9b4ac", horse="#b06c3c"),
    },
    "french": {
        "d": Suit("diamond", RED, BLUE, RED, beard="#efebe2"),
        "c": Suit("heart", RED, GREEN, RED, beard="#c07a35"),
        "s": Suit("spade", INK, RED, BLUE, beard="#6b4a36"),
        "b": Suit("club", INK, BLUE, GREEN, beard="#b9b4ac"),
    },
}
# These move a pip so that a figure's hand closes on its rim, stem or hilt.
_GRIPS = {
    "coin": "translate(0 -46) scale(.84)",
    "cup": "translate(0 -24) scale(.86)",
    "sword": "rotate(5) translate(0 -66) scale(.92)",
    "baton": "rotate(5) translate(0 -60) scale(.9)",
}
_FIGURES = {
    "neapolitan": {"F": "fante", "C": "cavallo", "R": "re"},
    "french": {"F": "jack", "C": "queen", "R": "king"},
}
_WOODS = (GREEN, RED, "#e9a820")


def card_svg(card: str, suits: str, matta: bool, *, small: bool = False) -> str:
    """The SVG elements of a card, or of `BACK`, in a space of `WIDTH` × `HEIGHT`.

    A `small` card gives up some of its picture for a much larger value.
    """
    if suits not in SUITS:
        raise ValueError(f"Unknown suits {suits!r}: expected one of {', '.join(SUITS)}")
    if card == BACK:
        return _with_drawings(_use("frame") + _use("back"))
    if card not in DECK:
        raise ValueError(f"Unknown card {card!r}: expected a rank and a suit, such as 7c or Rd")
    rank, suit = card[0], SUITS[suits][card[1]]
    wild = matta and card == MATTA
    picture = _use(_FIGURES[suits][rank]) if rank in "FCR" else _pips(int(rank), suit)
    if suits == "french" and rank == "1":
        picture += _use("wreath")
    value = _use("matta") if wild else _value(rank, suit)
    body = _use("frame") + (_use("matta-frame") if wild else "")
    if small:
        body += _use("edge") + _move(picture, "translate(36 102) scale(.8)")
        body += _move(value, "translate(76 80) scale(2.9)")
    elif suits == "french":
        corner = _move(value, "translate(36 41)")
        corner += _move(_use(suit.pip), "translate(36 86) scale(.32)")
        body += picture + corner + _move(corner, "rotate(180 150 250)")
    else:
        body += _use("border") + picture
        body += _move(value, "translate(37 41)") + _move(value, "translate(263 459)")
    return _with_drawings(_dress(suit) + body)


def drawing_svg(name: str) -> str:
    """The SVG elements of one file in `art/`."""
    return _with_drawings(_use(name))


def _dress(suit: Suit) -> str:
    """What the figures leave to the suit: their colours, and the emblem that they hold."""
    colours = {"robe": suit.robe, "cloak": suit.cloak, "beard": suit.beard, "horse": suit.horse}
    style = "".join(f".{part}{{fill:{colour}}}" for part, colour in colours.items())
    emblem = _move(_use(suit.pip), _GRIPS.get(suit.pip, ""))
    return f'<style>{style}</style><defs><g id="emblem" color="{GREEN}">{emblem}</g></defs>'


def _value(rank: str, suit: Suit) -> str:
    text, size = (rank, 54) if rank.isdigit() else ("½", 50)
    return (
        f'<text y="17" font-family="Source Serif Pro, serif" font-weight="900" '
        f'font-size="{size}" text-anchor="middle" fill="{suit.ink}">{text}</text>'
    )


def _pips(count: int, suit: Suit) -> str:
    """The pips and the card's own drawing, where it has one: an ace, a mask, a ribbon."""
    drawn = ""
    for (x, y, scale, turn, girth), wood in zip(LAYOUTS[suit.pip].get(count, []), cycle(_WOODS)):
        place = f"translate({x} {y}) rotate({turn}) scale({scale * girth:g} {scale})"
        drawn += _move(f'<use href="#{suit.pip}" color="{wood}"/>', place)
    own = f"{suit.pip}-{count}"
    return drawn + (_use(own) if own in _art() else "")


def _use(name: str) -> str:
    return f'<use href="#{name}"/>'


def _move(drawing: str, transform: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def _with_drawings(body: str) -> str:
    """`body` with the drawings that it refers to, and those that they refer to."""
    art = _art()
    needed: dict[str, str] = {}
    unread = [body]
    while unread:
        for name in re.findall(r'href="#([\w-]+)"', unread.pop()):
            if name in art and name not in needed:
                needed[name] = f'<g id="{name}">{art[name]}</g>'
                unread.append(art[name])
    shared = "".join(needed.values())
    return f'<defs>{shared}</defs><g stroke-linejoin="round" stroke-linecap="round">{body}</g>'


@cache
def _art() -> dict[str, str]:
    """What is inside each drawing's <svg> element, by the file's name."""
    return {
        file.name.removesuffix(".svg"): (
            file.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]
        )
        for file in (files(__package__) / "art").iterdir()
        if file.name.endswith(".svg") and not file.name.startswith(".")  # as macOS's "._back.svg"
    }
