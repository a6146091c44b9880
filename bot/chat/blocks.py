"""Which of the owner's blocks apply to a room."""

from bot.chat.outbox.friends_link import own_ids
from bot.game.record import NOBODY
from bot.store import Store
from bot.store.room import Room


async def blocks_at(store: Store, room: Room, chat: int, user: int) -> set[int]:
    """The ids that are blocked, of a room, its chat, its host and a person."""
    club = room.club
    found = await store.blocks.among(user, room.id, chat, club.host)
    if club.friends and club.host == NOBODY:
        found |= {one for one in await store.blocks.all() if is_host(room, one)}
    return found


def is_host(room: Room, user: int) -> bool:
    """Whether a friends' table is somebody's. Its id still tells that when they are erased."""
    return room.club.host == user or (room.club.host == NOBODY and room.id in own_ids(user))
