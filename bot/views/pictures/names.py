"""What each seat is called in a picture."""

from collections import Counter
from collections.abc import Sequence

from bot.game.names import look
from bot.views.pictures.lettering import drawable, shorten, width


def labels(seats: Sequence[tuple[str, str, int]], size: int) -> list[str]:
    """A label for each (name, fallback, room in pixels): readable, and unlike the others."""
    names = [(_readable(name), drawable(fallback), room) for name, fallback, room in seats]
    shown = [shorten(name or fallback, size, room) for name, fallback, room in names]
    # At first as cut to the narrowest seat, since a cut name could be the start of a whole one.
    narrowest = min(room for _, _, room in names)
    looks = [look(shorten(label, size, narrowest)) for label in shown]
    # Then again, since somebody may be called just what another seat has been labelled.
    for _ in names:
        counts = Counter(looks)
        if len(counts) == len(looks):
            break
        for n, (name, fallback, room) in enumerate(names):
            if name and counts[looks[n]] > 1:
                shown[n] = _with_fallback(name, fallback, size, room)
        looks = [look(label) for label in shown]
    return shown


def can_draw(name: str) -> bool:
    """Whether the font has all the letters and digits of `name`, and it has some."""
    return bool(_readable(name)) and all(drawable(char) for char in name if char.isalnum())


def _readable(name: str) -> str:
    """What can be drawn of `name`, or nothing: "007" is a name, but not the 2 left of "李 2"."""
    kept = drawable(name)
    telling = str.isalpha if any(map(str.isalpha, name)) else str.isalnum
    return kept if any(map(telling, kept)) else ""


def _with_fallback(name: str, fallback: str, size: int, room: int) -> str:
    """The name gives way to the fallback, which is the part that tells the seats apart."""
    ending = f" · {fallback}"
    start = shorten(name, size, room - width(ending, size))
    return shorten(fallback, size, room) if start == "…" else start + ending
