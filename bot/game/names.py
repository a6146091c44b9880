"""Tells apart people who have the same name."""

import unicodedata
from collections.abc import Iterable
from itertools import count

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0455\u0458"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c7",
    "abekmhopctyxisjabehikmnoptx",
)


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it would look like one of the others."""
    taken = {_look(other) for other in others}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if _look(candidate) not in taken)


def _look(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Cf", "Mn"))
