"""What a chat's id says about the chat."""

SUPERGROUPS = -(10**12)
FRIENDS = -5 * 10**15
"""From here down, ids are our own. Telegram's fit into 52 bits."""
FRIENDS_IDS = 4 * 10**15
"""So many, which any reader of JSON keeps exact."""


def is_private(chat: int) -> bool:
    """Its id is then that of its person."""
    return chat > 0


def is_supergroup(chat: int) -> bool:
    return FRIENDS < chat < SUPERGROUPS


def is_friends(chat: int) -> bool:
    """A friends' table has an id like a group's, and no chat of its own."""
    return chat <= FRIENDS
