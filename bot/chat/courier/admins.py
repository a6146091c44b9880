"""Asks Telegram whether somebody is an admin, and then serves what they asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from telegram import ChatMember

from bot.chat import handlers
from bot.chat.courier.courier import Courier
from bot.chat.courier.errand import Errand, Pending
from bot.chat.failures import Failure, classify
from bot.chat.handlers.visit import Visit
from bot.store.group import Draft, Group
from bot.store.outbox import Petition
from bot.views.message import Toast

MAX_FAILURES = 3


def pending(group: Group) -> Iterator[Pending]:
    # One at a time, so that an admin's changes are made in the order of asking.
    for petition in group.outbox.petitions[:1]:
        yield Pending(petition.lane, partial(CheckAdmin, group, petition))


class CheckAdmin(Errand):
    def __init__(self, group: Group, petition: Petition, now: float) -> None:
        self.chat, self.id, self.request = group.chat, petition.id, petition.request
        self.toast: Toast | None = None

    async def run(self, courier: Courier) -> None:
        self.visit = partial(Visit, store=courier.store, bot=courier.bot.username)
        member = await courier.bot.get_chat_member(self.chat, self.request.user)
        admin = member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        self.request = replace(self.request, admin=admin)

    async def report(self, draft: Draft, now: float) -> None:
        self.toast, petitions = None, draft.group.outbox.petitions
        petition = next((one for one in petitions if one.id == self.id), None)
        if petition is None:
            return
        self.release(petition.lane, now, failed=self.error is not None)
        passing = self.error and classify(self.error) in (Failure.PASSING, Failure.UPGRADED)
        if passing and petition.lane.failures < MAX_FAILURES:
            return
        petitions.remove(petition)
        visit = self.visit(self.request, draft, now)
        if self.error:
            self.toast = handlers.answer(visit, visit.toast("check-failed"))
        else:
            self.toast = await handlers.serve(visit)

    def reported(self, courier: Courier) -> None:
        if self.toast and self.request.tap:
            courier.answer(self.request.tap, self.toast)
