"""How each person reads: in which language, and whether the steps are still explained."""

from dataclasses import dataclass

from bot.store.people import Person
from bot.views.language import known

LESSON_HANDS = 5
PHONES = "auto"
"""The choice that follows the phone."""


@dataclass(frozen=True, slots=True)
class Reader:
    language: str | None = None
    """`None` is the table's."""
    hands: int = LESSON_HANDS

    @property
    def beginner(self) -> bool:
        return self.hands < LESSON_HANDS


def language_of(person: Person, phone: str | None = None) -> str | None:
    return known(person.chosen_language) or known(phone or person.language)
