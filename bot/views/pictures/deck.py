"""Puts each card's SVG together from the drawings in `art/`."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.views.pictures.layouts import LAYOUTS

WIDTH, HEIGHT = 300, 500
CARDS = tuple(rank + suit for suit in "dcsb" for rank in "1234567FCR")
BACK = "back"
MATTA = "Rd"

RED, GOLD, GREEN, BLUE, INK = "#c9281e", "#f5bf2c", "#2e8b4a", "#2364ad", "#2a1c14"


class Suit(NamedTuple):
    pip: str
    ink: str  # of the value in the corner
    robe: str
    cloak: str
    horse: str = "none"
    grip: str = ""  # moves the pip into a figure's hand


SUITS = {
    "neapolitan": {
        "d": Suit("coin", "#96590a", BLUE, RED, "#fffdf6", "translate(0 -46) scale(.84)"),
        "c": Suit("cup", RED, RED, GREEN, "#d9a066", "translate(0 -22) scale(.86)"),
        "s": Suit("sword", BLUE, GREEN, BLUE, "#c5ccd3", "rotate(5) translate(0 -66) scale(.92)"),
        "b": Suit("baton", "#1f6e39", RED, BLUE, "#b06c3c", "rotate(5) translate(0 -60) scale(.9)"),
    },
    "french": {
        "d": Suit("diamond", RED, BLUE, RED),
        "c": Suit("heart", RED, RED, GREEN),
        "s": Suit("spade", INK, GREEN, BLUE),
        "b": Suit("club", INK, RED, BLUE),
    },
}
_FIGURES = {
    "neapolitan": {"F": "fante", "C": "cavallo", "R": "re"},
    "french": {"F": "jack", "C": "queen", "R": "king"},
}
_WOODS = (GREEN, RED, "#e9a820")


def card_svg(card: str, suits: str, matta: bool, *, small: bool = False) -> str:
    """A card, or `BACK`. A `small` one gives up some of its picture for a much larger value."""
    if suits not in SUITS:
        raise ValueError(f"Unknown suits {suits!r}: expected one of {', '.join(SUITS)}")
    if card == BACK:
        return _document(_use("frame") + _use("back"))
    if card not in CARDS:
        raise ValueError(f"Unknown card {card!r}: expected a rank and a suit, such as 7c or Rd")
    rank, suit = card[0], SUITS[suits][card[1]]
    wild = matta and card == MATTA
    picture = _use(_FIGURES[suits][rank]) if rank in "FCR" else _pips(int(rank), suit)
    value = _use("matta") if wild else _value(rank, suit)
    body = _use("frame") + (_use("matta-frame") if wild else "")
    if small:
        body += f'<g transform="translate(42 88) scale(.83)">{picture}</g>'
        body += f'<g transform="translate(66 76) scale(2.7)">{value}</g>'
    else:
        corner = f'<g transform="translate(37 41)">{value}</g>'
        body += f'{_use("border")}{picture}{corner}<g transform="rotate(180 150 250)">{corner}</g>'
    colours = f".robe{{fill:{suit.robe}}}.cloak{{fill:{suit.cloak}}}.horse{{fill:{suit.horse}}}"
    emblem = f'<g id="emblem" color="{GREEN}" fill="{suit.ink}">{_use(suit.pip, suit.grip)}</g>'
    return _document(f"<style>{colours}</style><defs>{emblem}</defs>{body}")


def _value(rank: str, suit: Suit) -> str:
    return (
        f'<text y="17" font-family="Source Serif Pro" font-weight="700" font-size="52" '
        f'text-anchor="middle" fill="{suit.ink}">{rank if rank.isdigit() else "½"}</text>'
    )


def _pips(count: int, suit: Suit) -> str:
    """The pips and the card's own drawing, where it has one: an ace, a mask, a ribbon."""
    drawn = "".join(
        f'<g color="{_WOODS[n % len(_WOODS)]}">'
        + _use(suit.pip, f"translate({pip.x} {pip.y}) rotate({pip.turn}) scale({pip.scale})")
        + "</g>"
        for n, pip in enumerate(LAYOUTS[suit.pip].get(count, []))
    )
    own = f"{suit.pip}-{count}"
    return drawn + (_use(own) if own in _art() else "")


def _use(name: str, transform: str = "") -> str:
    return f'<use href="#{name}" transform="{transform or "scale(1)"}"/>'


def _document(body: str) -> str:
    """Wrap `body` with the drawings that it refers to, and those that they refer to."""
    art = _art()
    needed: dict[str, str] = {}
    unread = [body]
    while unread:
        for name in re.findall(r'href="#([\w-]+)"', unread.pop()):
            if name in art and name not in needed:
                needed[name] = f'<g id="{name}">{art[name]}</g>'
                unread.append(art[name])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f"<defs>{''.join(needed.values())}</defs><g "
        f'stroke-linejoin="round" stroke-linecap="round">{body}</g></svg>'
    )


@cache
def _art() -> dict[str, str]:
    """What is inside each drawing's <svg> element, by the file's name."""
    return {
        file.name.removesuffix(".svg"): (
            file.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]
        )
        for file in (files(__package__) / "art").iterdir()
        if file.name.endswith(".svg")
    }
