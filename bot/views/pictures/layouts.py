"""Where the pips lie on the number cards, which are 300 × 500."""

from typing import NamedTuple


class Pip(NamedTuple):
    x: float
    y: float
    scale: float
    turn: float = 0
    girth: float = 1  # below 1, slims a long pip


def _rows(scale: float, spread: float, rows: dict[int, int]) -> list[Pip]:
    """Centred rows, given as {height: pips}, whose outer pips are `spread` from the middle."""
    offsets = {1: [0.0], 2: [-spread, spread], 3: [-spread, 0.0, spread]}
    return [Pip(150 + dx, y, scale) for y, count in rows.items() for dx in offsets[count]]


def _facing(pips: list[Pip]) -> list[Pip]:
    """Turn the lower half upside down, so that the card reads from both ends."""
    return [pip._replace(turn=180) if pip.y > 250 else pip for pip in pips]


_COINS = {
    2: _rows(1.6, 0, {152: 1, 348: 1}),
    3: _rows(1.26, 0, {114: 1, 250: 1, 386: 1}),
    4: _rows(1.08, 61, {142: 2, 358: 2}),
    5: _rows(1.06, 61, {138: 2, 250: 1, 362: 2}),
    6: _rows(1.04, 60, {134: 2, 250: 2, 366: 2}),
    7: _rows(0.9, 66, {122: 2, 199: 1, 277: 2, 378: 2}),
}
_CUPS = {
    2: _rows(1.5, 0, {148: 1, 350: 1}),
    3: _rows(1.14, 61, {160: 1, 330: 2}),
    4: _rows(1.12, 60, {156: 2, 344: 2}),
    5: _rows(0.98, 68, {136: 2, 250: 1, 364: 2}),
    6: _rows(0.96, 58, {132: 2, 250: 2, 368: 2}),
    7: _rows(0.82, 50, {134: 2, 366: 2}) + _rows(0.82, 83, {250: 3}),
}
# Neapolitan swords and clubs are short and lie apart; only the three is crossed.
_STAVES = {
    2: [Pip(100, 262, 1.8, 0, 0.85), Pip(200, 238, 1.8, 180, 0.85)],
    3: [Pip(150, 250, 2, turn, 0.68) for turn in (-26, 26, 0)],
    4: _facing(_rows(1.0, 48, {143: 2, 357: 2})),
    5: [*_facing(_rows(0.9, 48, {124: 2, 376: 2})), Pip(150, 250, 0.95, 90)],
    6: _facing(_rows(0.92, 68, {151: 3, 349: 3})),
    7: [*_facing(_rows(0.86, 62, {130: 3, 370: 3})), Pip(150, 250, 0.9, 90)],
}
# Crossed high on the blades, so that the hilts come apart.
_SWORDS = _STAVES | {
    3: [Pip(166, 244, 1.9, -28, 0.6), Pip(134, 244, 1.9, 28, 0.6), Pip(150, 256, 2.1, 0, 0.6)]
}
_FRENCH = {
    1: _rows(1.5, 0, {242: 1}),
    2: _facing(_rows(1.0, 0, {130: 1, 370: 1})),
    3: _facing(_rows(1.0, 0, {118: 1, 250: 1, 382: 1})),
    4: _facing(_rows(0.82, 48, {128: 2, 372: 2})),
    5: _facing(_rows(0.82, 48, {128: 2, 250: 1, 372: 2})),
    6: _facing(_rows(0.82, 48, {128: 2, 250: 2, 372: 2})),
    7: _facing(_rows(0.7, 51, {108: 2, 179: 1, 250: 2, 392: 2})),
}

LAYOUTS = {
    "coin": _COINS,
    "cup": _CUPS,
    "sword": _SWORDS,
    "baton": _STAVES,
    "diamond": _FRENCH,
    "heart": _FRENCH,
    "spade": _FRENCH,
    "club": _FRENCH,
}
