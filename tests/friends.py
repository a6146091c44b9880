"""A table of friends with no group, as their private chats show it."""

import re

from tests.world import Room, buttons, data_of

LINK = re.compile(r"\?start=(t\d+_\w+)")


def link_in(person):
    """The `start` parameter of the newest link that a host has been given."""
    found = (LINK.search(message.text) for message in reversed(person.private.messages))
    return next((one[1] for one in found if one), None)


class Friends:
    def __init__(self, world, *people):
        self.world, self.people, self.host = world, people, people[0]

    @property
    def id(self):
        return -int(link_in(self.host)[1:].partition("_")[0])

    async def stored(self):
        return (await self.world.bot.store.rooms.load(self.id)).room

    def posts(self, person):
        return [one for one in person.private.messages if "& Co" in one.text.partition("\n")[0]]

    def screen(self, person, verb=""):
        """Their newest message with a button of this table."""
        return next(
            message
            for message in reversed(self.posts(person))
            if any(one.startswith(verb) and one.endswith(f":{self.id}") for one in buttons(message))
        )

    async def say(self, person, text, **options):
        """Returns all that the bot has posted since."""
        before = person.private.last_message_id
        self.world.tg.say(person.private, person, text, **options)
        await self.world.wait(5)
        posts = Room(self.world, person.private, [person]).posts
        return "\n".join(message.text for message in posts if message.id > before)

    async def tap(self, person, verb, wait=4):
        message = self.screen(person, verb)
        answer = await self.world.send(message, person, data_of(message, verb))
        await self.world.wait(wait)
        return answer

    async def gather(self):
        await self.say(self.host, "/invite")
        for guest in self.people[1:]:
            await self.say(guest, f"/start {link_in(self.host)}")
        return self

    async def deal(self, cards):
        self.world.stack(cards)
        await self.tap(self.host, "deal")

    async def play_out(self):
        """Everybody bets 50 and stands, until no hand follows by itself."""
        until = self.world.clock.now() + 1800
        while (table := (await self.stored()).club.table) and (table.hand or table.series()):
            assert self.world.clock.now() < until
            waiting = table.hand.waiting_for if table.hand else ()
            for player in (one for one in waiting if table.clocks[one.user].shown):
                betting = player is not table.hand.bank and not player.bet
                for person in (one for one in self.people if one.id == player.user):
                    await self.tap(person, "bet:50" if betting else "stand", wait=0)
            await self.world.wait(4)

    async def chips(self):
        _, accounts = await self.world.bot.store.archive.ledger(self.id)
        return {account.name: account.chips for account in accounts.values()}
