"""What must hold whatever the monkey does."""

import re
from collections import Counter, defaultdict
from math import inf

from bot.game.cards import DECK, MATTA
from bot.game.ledger.evening import EVENING_SECONDS
from bot.game.record import NOBODY
from bot.game.rules import Rules
from bot.game.table.clock import LONGEST_HAND_SECONDS
from bot.ops.data.audit import audit
from bot.store.keys import PARTITIONS
from bot.views.cards import FACE_DOWN, card_name
from bot.views.language import LANGUAGES, words
from tests.world import Room, verbs

SUITS = Rules(suits="neapolitan"), Rules(suits="french")
NAMED = {
    card_name(words(language), card, rules): card
    for language in LANGUAGES
    for rules in SUITS
    for card in DECK
}
A_CARD = re.compile("|".join(NAMED))
ABOUT_THE_MATTA = re.compile(
    "|".join(
        re.escape(re.sub("</?b>", "", say(sentence, card=card_name(say, MATTA, rules))))
        for say in map(words, LANGUAGES)
        for rules in SUITS
        for sentence in ("about-matta", "rules-matta", "rules-matta-whole")
    )
)
"""The only sentences that name a card which nobody holds."""
STILL_HIDING = re.compile("^[⏳🔹✋👉] .*  .*", re.M)
"""The line of a player whose card is not turned up."""
GROUPS_CARD = re.compile(r"🃏 \w+ (\d+) · (Family|Forum)\n")


class Secrecy:
    """No message or toast names a card to anybody but its holder."""

    def __init__(self, world, homes, circles):
        self.world, self.homes, self.circles = world, homes, circles
        self.erased, self.counts = set(), Counter()
        self._held = defaultdict(set)
        """(room, hand, person) → every card that they have had."""
        self._recent = {}
        """Room → the hands that a message since the last check may be about."""
        self._messages, self._toasts = [], []
        world.tg.listeners.append(self._note)

    def _note(self, event, what):
        if event in ("sent", "edited"):
            self._messages.append((what.chat.id, what.text))
        elif event == "answered":
            self._toasts.append((what.user.id, what.answer.text))

    async def check(self):
        messages, toasts, self._messages, self._toasts = self._messages, self._toasts, [], []
        solo = sorted({chat for chat, _ in messages + toasts if chat > 0})
        for room in (*self.homes, *self.circles, *solo):
            if seed := await self._read(room):
                assert not [text for _, text in messages + toasts if seed in text]

        for chat, text in messages:
            if chat < 0:
                self._check_text(text, own=set(), own_lines=0)
            elif card := GROUPS_CARD.match(text):
                home = self.homes[card[2] == "Forum"]
                self._check_text(text, self._cards(chat, home, [int(card[1])]))
            else:
                rooms = self.circles if text.startswith("👥") else [chat]
                self._check_text(text, self._recent_cards(chat, rooms))
        for user, text in toasts:
            self._check_text(text, self._recent_cards(user, [*self.homes, *self.circles, user]))

    def _check_text(self, text, own, own_lines=1):
        named = {NAMED[name] for name in A_CARD.findall(ABOUT_THE_MATTA.sub("", text))}
        assert named <= own, f"{named - own} is not the reader's: {text}"
        hiding = STILL_HIDING.findall(text)
        assert sum(FACE_DOWN not in line for line in hiding) <= own_lines, f"face up: {text}"
        self.counts.update({"named cards": len(named), "seats": len(hiding)})

    async def _read(self, room):
        """Returns the seed of the hand in play."""
        store = self.world.bot.store
        club = (await store.rooms.load(room)).room.club
        seen = self._recent[room].stop - 1 if room in self._recent else 0
        # A settlement may follow the next deal.
        self._recent[room] = range(seen - 1, club.hands + 1)
        records = await store.archive.hands(room, self._recent[room])
        hands = [(record.hand, record.everyone) for record in records]
        if club.hand:
            hands.append((club.hand.number, club.hand.everyone))
        for number, everyone in hands:
            for one in everyone:
                self._held[room, number, one.user].update((*one.cards, one.burned))
        return club.hand and club.hand.seed

    def _cards(self, user, room, hands):
        names = (user, NOBODY) if user in self.erased else (user,)
        return {card for hand in hands for name in names for card in self._held[room, hand, name]}

    def _recent_cards(self, user, rooms):
        return {card for room in rooms for card in self._cards(user, room, self._recent[room])}


async def check_books(world):
    """Returns how many there are."""
    found = [books async for books in audit(world.bot.store)]
    assert [books for books in found if not books.balanced] == []
    return len(found)


async def check_nothing_sticks(world, groups):
    """Left alone, every table closes and all is sent. Then each group can play again."""
    await world.wait(3600)
    # A hand waits for somebody who cannot be reached, and then its match waits.
    await world.skip(LONGEST_HAND_SECONDS + EVENING_SECONDS + 3 * 3600)
    schedule = world.bot.store.schedule
    assert not await schedule.open_rooms(), "a table is still open"
    for partition in range(PARTITIONS):
        assert not await schedule.due(partition, inf), "work is still waiting"
    for group in groups:
        room = Room(world, group, group.admins)
        await room.say(group.admins[0], "/balance")
        await world.wait(600)
        stored = await room.stored()
        box = await room.outbox()
        assert stored.club.table is None
        assert not (box.own.queue or box.own.leftovers or stored.forgetting), box
        assert [*box.screens] == [box.id] and all(query.answered for query in box.queries), box
        group.admins.append(world.tg.add_user("Newcomer"))  # the others may be banned
        await room.say(group.admins[-1], "/newgame")
        assert "join" in verbs(room.table)
    assert await check_books(world) >= len(groups)
