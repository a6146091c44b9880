"""Chance, which is passed in so that tests can decide it."""

import secrets
from random import Random, SystemRandom


class RandomSource:
    dice: Random = SystemRandom()
    """For the computers' bluffs."""

    def seed(self) -> str:
        return secrets.token_hex(32)
