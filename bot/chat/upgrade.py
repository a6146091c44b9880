"""Follows a group that has become a supergroup, and so has a new id.

It stays stored under its first id, and the new id points there. Each step can be repeated.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat import post
from bot.game import play
from bot.game.moves import Refused
from bot.store import Store
from bot.store.group import Draft, Group

Act = Callable[[int, Callable[[Draft, float], Awaitable[None]]], Awaitable[object]]


async def follow(store: Store, act: Act, old: int, new: int, now: float) -> None:
    earlier = await store.groups.load(old)
    home = earlier.group.home
    if not earlier.stored.stamp or home == new:
        return

    async def point_home(draft: Draft) -> None:
        # Updates under the new id can outrun the notice, and start a second game there.
        stray = draft.group
        if stray.moved_to is None and stray.club.hand:
            play.play_out(stray.club, now)
            post.collect_news(draft, now)
        stray.moved_to, draft.due = home, None

    async def move_in(draft: Draft, now: float) -> None:
        if draft.group.chat != new:
            await _take_in(store, draft, (await store.groups.load_here(new)).group, now)
            _readdress(draft.group, new)

    async def clear_stray(draft: Draft) -> None:
        draft.group, draft.emptied = Group(home=new, chat=new, moved_to=home), True

    await store.groups.change(new, point_home, follow=False)
    await act(home, move_in)
    await store.groups.change(new, clear_stray, follow=False)


async def _take_in(store: Store, draft: Draft, stray: Group, now: float) -> None:
    group, club = draft.group, draft.group.club
    _, accounts = await store.archive.ledger(stray.home)
    await store.groups.load_accounts(draft, accounts)
    for user, account in accounts.items():
        club.adopt(user, account)
    in_play = club.hand
    for record in await store.archive.hands(stray.home):
        number, club.hands = club.hands + (in_play is None), club.hands + 1
        draft.records[number] = replace(record, hand=number)
        if in_play:
            in_play.number = club.hands
    for card in group.outbox.cards:
        card.hand = in_play.number if in_play else card.hand

    for seat in stray.club.table.seats if stray.club.table else ():
        with suppress(Refused):
            (club.join if club.table else club.open)(seat.user, accounts[seat.user].name, now)
    outbox = group.outbox
    outbox.notices += [replace(notice, id=outbox.next_id()) for notice in stray.outbox.notices]
    # Message ids of the old chat mean nothing in the new one. The stray's are good.
    outbox.board, outbox.leftovers = stray.outbox.board, stray.outbox.leftovers
    outbox.lane.ready = max(outbox.lane.ready, stray.outbox.lane.ready)
    post.retire_board(outbox, now)


def _readdress(group: Group, chat: int) -> None:
    group.chat = chat
    group.outbox.replies = [reply for reply in group.outbox.replies if reply.edit is None]
    post.heard_from(group.outbox)
