"""Forgets a person: their chips are retired, and their hands become anonymous."""

from dataclasses import replace

from bot.chat import post
from bot.store import Store
from bot.store.group import Draft, Group


async def forget(store: Store, user: int, now: float) -> tuple[int, int]:
    """Returns in how many chats it is done, and in how many it waits for a hand to end."""

    async def ask(draft: Draft) -> None:
        group = draft.group
        if user not in group.forgetting:
            group.forgetting.append(user)
        if group.club.in_hand(user):
            group.club.remove(user, now)
        await erase_those_ready(store, draft, now)
        if not draft.emptied:
            draft.due = now  # so that a running bot redraws the table

    done = waiting = 0
    for home in sorted({user, *await store.archive.groups_of(user)}):
        if (await store.groups.load(home)).stored.stamp:
            draft = await store.groups.change(home, ask)
            done += user not in draft.group.forgetting
            waiting += user in draft.group.forgetting
    await store.archive.forget_groups_of(user)
    return done, waiting


async def erase_those_ready(store: Store, draft: Draft, now: float) -> None:
    for user in list(draft.group.forgetting):
        if draft.group.club.in_hand(user):
            continue
        if user == draft.group.home:
            draft.group, draft.emptied, draft.due = Group.new(user), True, None
        else:
            await _erase(store, draft, user, now)


async def _erase(store: Store, draft: Draft, user: int, now: float) -> None:
    group, outbox = draft.group, draft.group.outbox
    await store.groups.load_accounts(draft, [user])
    group.club.forget(user, now)
    group.forgetting.remove(user)
    draft.forgotten.append(user)
    post.collect_news(draft, now)

    stored = {record.hand: record for record in await store.archive.hands(group.home)}
    for number, record in (stored | draft.records).items():
        if any(result.user == user for result in record.everyone):
            draft.records[number] = record.without(user)
    outbox.notices = [replace(notice, news=notice.news.without(user)) for notice in outbox.notices]
    # A card that has been sent goes too, as soon as it has lost its buttons.
    outbox.cards = [card for card in outbox.cards if card.user != user or card.message]
    outbox.petitions = [one for one in outbox.petitions if one.request.user != user]
    # They are finished texts, and any of them may hold the name.
    outbox.replies.clear()
