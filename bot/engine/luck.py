"""All the randomness in the game."""

import secrets
from random import Random, SystemRandom


class Luck:
    dice: Random = SystemRandom()
    """For the computers' bluffs."""

    def seed(self) -> str:
        return secrets.token_hex(32)
