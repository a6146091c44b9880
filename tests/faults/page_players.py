"""Simulated people on the live table, whose connections are cut, and who then send a move again."""

from collections import defaultdict
from contextlib import suppress

import aiohttp

from bot.game.hand import AWAY_STANDS
from bot.game.score import score
from bot.store.writes import KEPT_HANDS
from bot.views.address import Address
from tests.faults.players import NAMES
from tests.faults.stage import until
from tests.pages import Page
from tests.world import TOKEN

CUTS = 0.15
"""How often a line is cut straight after a move."""


class PageParty:
    def __init__(self, stage, luck, people=3):
        self.stage, self.luck, self.clock, self.tg = stage, luck, stage.clock, stage.tg
        self.people = [self.tg.add_user(name) for name in NAMES[:people]]
        self.chat = self.tg.add_group("Family", self.people, admins=self.people[:1])
        self.stopping = self.closed = False
        self.settled, self.frames, self.repeats = set(), [], 0
        self.made = defaultdict(list)
        """(hand, user) → the moves that were accepted, each once."""
        self._opened = False
        stage.spawn(self._host())
        for person in self.people:
            stage.spawn(self._play(person))

    async def plays(self, hands=1):
        wanted = len(self.settled) + hands
        await until(lambda: len(self.settled) >= wanted)

    async def _host(self):
        while not self.closed:
            ending = self.settled and (self.stopping or len(self.settled) > KEPT_HANDS - 20)
            if ending or not self._opened:
                command = "/stop" if ending else "/newgame"
                self.tg.say(self.chat, self.people[0], f"{command}@{self.tg.bot.username}")
            await self.clock.sleep(15)

    async def _play(self, person):
        pending, key = None, Address("", TOKEN).key(self.chat.id)
        async with aiohttp.ClientSession() as session:
            while pending or not self.closed:
                await self.clock.sleep(0.5)
                url = self.luck.choice(self.stage.bots).url
                with suppress(aiohttp.ClientError):
                    page = await Page.open(session, url, person, self.tg.init_data(person), key)
                    pending = await self._sit(page, pending)
                    await page.close()
                    self.frames += [(person.id, frame) for frame in page.of("table")]

    async def _sit(self, page, pending):
        """Until the line is cut. Returns the move that has no answer yet."""
        self.repeats += bool(pending and page.table)
        while page.table and not page.closed and (pending or not self.closed):
            table = page.table
            self._opened |= bool(table["seats"])
            self.settled |= {table["result"]["hand"]} if table["result"] else set()
            self.closed |= self._opened and table["moves"] == ["new"]
            if not pending and (pending := self._choose(page)) and self.luck.random() < CUTS:
                await page.send(**pending[1])
                break
            if pending and (answer := await page.request("answer", **pending[1])):
                # A repeat can be too fast as well, which says nothing of its first sending.
                if answer["refused"] == "too-fast":
                    await self.clock.sleep(10)
                    continue
                if not answer["refused"] and not answer["text"]:
                    self.made[pending[0], page.user.id].append(pending[1])
                pending = None
            await self.clock.sleep(self.luck.uniform(1, 4))
        return pending

    def _choose(self, page):
        table, luck = page.table, self.luck
        stake, turn = table["stake"], page.own and page.own["turn"]
        wanted = ("bet", "hit", "stand") if turn else ("join", "refill", "deal")
        if moves := [move for move in table["moves"] if move in wanted]:
            chips = stake and luck.randint(min(stake["least"] + 1, stake["most"]), stake["most"])
            return table["hand"], page.frame_for(luck.choice(moves), chips)
        return None

    def faults(self, club, records):
        if (
            club.table
            or not self.closed
            or [one.hand for one in records] != [*range(1, club.hands + 1)]
        ):
            yield "stuck: the live table did not play and close"
        for record in records:
            for result in record.everyone:
                yield from self._check_moves(record, result)
        hands = {record.hand: record for record in records}
        for user, frame in self.frames:
            if frame["hand"] in hands:
                yield from _check_frame(hands[frame["hand"]], user, frame)

    def _check_moves(self, record, result):
        made = self.made[record.hand, result.user]
        self.stage.tally.checks("hands on pages", unless=result.played_for)
        bets = [move["chips"] for move in made if move["move"] == "bet"]
        if bets not in ([result.bet], []) or (not bets and result.bet > record.rules.min_bet):
            yield f"move: the bets {bets} were accepted, and the record has {result}"
        held = 1 + sum(move["move"] == "hit" for move in made)
        unasked = (result.cards[:count] for count in range(held, len(result.cards)))
        low = (score(cards, record.rules).half_points < AWAY_STANDS for cards in unasked)
        if held > len(result.cards) or not all(one and result.played_for for one in low):
            yield f"twice: {held - 1} cards were drawn, and the record has {result}"


def _check_frame(record, user, frame):
    seats = {seat["name"]: seat for seat in frame["seats"]}
    for result in record.everyone:
        seat = seats[result.name]
        shown = seat["cards"]
        if any(card not in (None, held) for card, held in zip(shown, result.cards, strict=False)):
            yield f"cards: a page showed {shown} for {result}"
        declared = record.score(result).final and len(shown) == len(result.cards)
        open_ = frame["result"] or declared or (seat["bank"] and seat["turn"])
        if shown[0] and not (open_ or result.user == user):
            yield f"secrecy: a page showed {shown} of {result.name}"
