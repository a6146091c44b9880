"""What a Telegram chat's id says about the chat."""

SUPERGROUPS = -(10**12)


def is_private(chat: int) -> bool:
    """Its id is then that of its person."""
    return chat > 0


def is_supergroup(chat: int) -> bool:
    return chat < SUPERGROUPS
