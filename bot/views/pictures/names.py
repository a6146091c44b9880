"""What each seat is called in a picture."""

from collections import Counter
from collections.abc import Sequence

from bot.views.pictures.lettering import drawable, shorten, width

# Greek and Cyrillic letters that look like Latin ones, so that they count as alike.
_LOOKALIKES = str.maketrans(
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοАВЕКМНОРСТХІаеорсухі",  # noqa: RUF001
    "ABEZHIKMNOPTYXoABEKMHOPCTXIaeopcyxi",
)


def labels(seats: Sequence[tuple[str, str, int]], size: int) -> list[str]:
    """A label for each (name, fallback, room in pixels): readable, and unlike the others."""
    names = [(_readable(name), drawable(fallback), room) for name, fallback, room in seats]
    plain = [shorten(name or fallback, size, room) for name, fallback, room in names]
    # Compared as cut to the narrowest seat: a cut name could be the start of a whole one.
    narrowest = min(room for _, _, room in names)
    looks = [_look(shorten(name or fallback, size, narrowest)) for name, fallback, _ in names]
    counts = Counter(looks)
    return [
        _with_fallback(name, fallback, size, room) if name and counts[look] > 1 else label
        for (name, fallback, room), label, look in zip(names, plain, looks, strict=True)
    ]


def _readable(name: str) -> str:
    kept = drawable(name)
    return kept if any(char.isalnum() for char in kept) else ""


def _look(label: str) -> str:
    return label.translate(_LOOKALIKES).casefold()


def _with_fallback(name: str, fallback: str, size: int, room: int) -> str:
    """The name gives way to the fallback, which is the part that tells the seats apart."""
    ending = f" · {fallback}"
    start = shorten(name, size, room - width(ending, size))
    return shorten(fallback, size, room) if start == "…" else start + ending
