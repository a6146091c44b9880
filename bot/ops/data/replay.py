"""Makes again, in a restored store, the blocks, bans and removals that its backup lacks.

Whoever was last shut out is shut out again, whatever the dates. Somebody is let back in only if
that is dated after the backup: the list may be an old one, from before a move to another machine.
"""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat.admin_edits import amend
from bot.chat.outbox import attach
from bot.engine import Transaction
from bot.game.record import NOBODY
from bot.game.table.changes import Act, Change, Exclude
from bot.game.table.club import Club, Named
from bot.game.table.commands import Actor, Unban
from bot.ops.data import blocks
from bot.ops.data.erased import fingerprint
from bot.ops.data.exclusions import EVERYWHERE, Decisions
from bot.store import Store
from bot.store.errors import Damaged
from bot.store.room import Room

log = logging.getLogger(__name__)


@dataclass
class Replayed:
    shut_out: int = 0
    let_in: int = 0


async def replay(
    store: Store, decisions: dict[int, Decisions], backed_up: float, now: float
) -> Replayed:
    done = Replayed()
    for room_id, noted in decisions.items():
        try:
            if room_id == EVERYWHERE:
                await _replay_blocks(store, noted, backed_up, now, done)
            else:
                await _replay_room(store, room_id, noted, backed_up, now, done)
        except Damaged as error:
            log.warning("%s Its bans and removals since the backup must be made again.", error)
    return done


async def _replay_blocks(
    store: Store, noted: Decisions, backed_up: float, now: float, done: Replayed
) -> None:
    blocked = await store.blocks.all()
    for id_ in _lifted(blocked, noted, backed_up):
        done.let_in += await blocks.unblock(store, [id_], now)
    for one in noted.exclusions.values():
        if one.id and one.id not in blocked:
            await (blocks.block_person if one.id > 0 else blocks.block_group)(store, one.id, now)
            done.shut_out += 1


async def _replay_room(
    store: Store, room_id: int, noted: Decisions, backed_up: float, now: float, done: Replayed
) -> None:
    room = (await store.rooms.load(room_id)).room
    exclusions = _missing(room.club, noted)
    unbans = _lifted(room.club.banned, noted, backed_up)
    secret = _later_secret(room, noted)

    def work(transaction: Transaction) -> None:
        changes: list[Change] = [Act(Actor(NOBODY, admin=True), Unban(user)) for user in unbans]
        for change in (*changes, *exclusions):
            transaction.apply(change)
        friends_link = attach(transaction.room).friends_link
        for one in exclusions:
            transaction.room.stop_notifying(one.user)
            transaction.draft.named.add(one.user)
            if friends_link:
                friends_link.mute(one.user, muted=False)
        if friends_link and secret:
            friends_link.secret = secret
        elif friends_link and exclusions:  # whoever was removed may hold the backup's link
            friends_link.renew()

    if exclusions or unbans or secret:
        await amend(store, room_id, now, work)
        done.shut_out += len(exclusions)
        done.let_in += len(unbans)


def _missing(club: Club, noted: Decisions) -> list[Exclude]:
    standing = {who: one for who, one in noted.exclusions.items() if one.lifted is None}
    bans = [
        Exclude(one.id, Named(one.name or "", one.username))
        for one in standing.values()
        if one.id and one.id not in club.banned
    ]
    return [*bans, *(Exclude(user) for user in club.members if fingerprint(user) in standing)]


def _lifted(ids: Iterable[int], noted: Decisions, since: float) -> list[int]:
    later = {who for who, one in noted.exclusions.items() if one.lifted and one.lifted >= since}
    return [id_ for id_ in ids if fingerprint(id_) in later]


def _later_secret(room: Room, noted: Decisions) -> str | None:
    """The last one that is known, if the room's own has been replaced."""
    friends_link = attach(room).friends_link
    secret = noted.links.get(friends_link.secret) if friends_link else None
    while secret in noted.links:
        secret = noted.links[secret]
    return secret
