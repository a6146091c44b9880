"""The monkey's people on the live table."""

import json
import re
from collections import Counter

from bot.game.cards import DECK

A_CARD = re.compile(f'"({"|".join(DECK)})"')
PLAY = ("bet", "hit", "stand", "deal", "raise", "cover", "burn", "skip", "new", "join", "refill")


class Pages:
    def __init__(self, world, luck):
        self.world, self.luck, self.counts = world, luck, Counter()
        self._rooms, self._read = {}, {}

    @property
    def open(self):
        return [page for page in self._rooms if not page.closed]

    @property
    def awaited(self):
        return [page for page in self.open if page.own and page.own["turn"]]

    async def come(self, room_id, people):
        for person in people:
            self._rooms[await self.world.open_page(person, room_id)] = room_id

    async def go(self):
        for page in self.luck.sample(self.open, (len(self.open) + 2) // 3):
            match self.luck.randrange(5):
                case 0 | 1:
                    await (page.hide if page.visible else page.show)()
                case _:
                    await self.world.close_page(page)

    async def play(self):
        """What a page offers is accepted, unless time has passed it by."""
        if not (pages := self.awaited or self.open):
            return
        page, luck = self.luck.choice(pages), self.luck
        offered, stake = page.table["moves"], page.table["stake"]
        if luck.random() < 0.1:
            await page.request("sheet", ask=luck.choice(["history", "standings", "rules"]))
        elif luck.random() < 0.05:
            await self.world.play(page, luck.choice(PLAY), luck.choice([None, 0, 15, 10**6]))
        elif moves := [one for one in offered if one in PLAY or luck.random() < 0.15]:
            move, version = luck.choice(moves), page.table["version"]
            frame = page.frame_for(move, stake and luck.randint(stake["least"], stake["most"]))
            answer = await page.request("answer", **frame)
            if answer is None:
                assert page.farewell, f"the line was cut after {move}"
                return
            assert not answer["refused"], (move, answer, version)
            if luck.random() < 0.1:
                await self.world.settle()
                version = page.table["version"]
                await page.request("answer", **frame)
                assert page.table["version"] == version, f"{move} counted twice"
            self.counts["moves on pages"] += 1

    async def check(self):
        """Each page shows the newest table, and no frame a card that is another's secret."""
        for page, room_id in list(self._rooms.items()):
            for frame in page.frames[self._read.get(page, 0) :]:
                if frame["type"] == "table":
                    _check_secrecy(frame)
            self._read[page] = len(page.frames)
            if page.closed:
                del self._rooms[page]
                continue
            club = (await self.world.bot.store.rooms.load(room_id)).room.club
            assert page.table["version"] == club.version
            secret = _secret_from(page.user.id, club.hand.everyone if club.hand else ())
            assert not secret & {*A_CARD.findall(json.dumps(page.table | {"matta": None}))}
            self.counts["cards kept from pages"] += len(secret)


def _secret_from(user, everyone):
    # After a reshuffle, a hidden card may also lie in a busted hand.
    copies = Counter(card for one in everyone for card in (*one.cards, one.burned))
    others = (one for one in everyone if one.hidden is not None and one.user != user)
    return {card for one in others if copies[card := one.cards[one.hidden]] == 1}


def _check_secrecy(frame):
    for seat in frame["seats"] if not frame["result"] else ():
        declared = (
            seat["status"] == "bust" or seat["total"] == "7½" or (seat["bank"] and seat["turn"])
        )
        if seat["cards"] and not (seat["own"] or declared):
            assert None in seat["cards"] and not seat["total"], seat
