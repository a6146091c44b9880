"""Tells apart people who have the same name."""

import unicodedata
from collections.abc import Iterable
from itertools import count

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "авекмнорстухіѕјαβεζηικμνορτυχ",
    "abekmhopctyxisjabezhikmnoptyx",
)


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it would look like one of the others."""
    taken = {look(other) for other in others}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if look(candidate) not in taken)


def look(name: str) -> str:
    """Equal for names that look alike."""
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Cf", "Mn"))
