"""What must hold whatever the monkey does."""

import re
from collections import defaultdict

from bot.game.cards import DECK
from bot.game.ledger.evening import EVENING_SECONDS
from bot.game.rules import Rules
from bot.ops.data.audit import audit
from bot.views.cards import FACE_DOWN, card_name
from bot.views.language import LANGUAGES, words
from tests.world import Room, verbs

NAMED = {
    card_name(words(language), card, Rules(suits=suits)): card
    for language in LANGUAGES
    for suits in ("neapolitan", "french")
    for card in DECK
}
A_CARD = re.compile("|".join(NAMED))
MATTA_PAGE = re.compile("|".join(re.escape(words(one)("about-matta")) for one in LANGUAGES))
STILL_HIDING = re.compile("^[⏳🔹✋👉] .*  .*", re.M)
"""The line of a player whose card is not turned up."""


class Secrecy:
    def __init__(self, world, homes, circles):
        self.world, self.homes, self.circles = world, homes, circles
        self.held = defaultdict(set)
        """(group, hand, person) → every card that they have had."""
        self.unchecked = []
        world.tg.listeners.append(self.note)

    def note(self, event, what):
        if event in ("sent", "edited"):
            self.unchecked.append((what.chat.id, what.text))

    async def check(self):
        store, live_seeds = self.world.bot.store, []
        for home in (*self.homes, *self.circles):
            club = (await store.rooms.load(home)).room.club
            records = await store.archive.hands(home, range(club.hands - 20, club.hands + 1))
            hands = [(record.hand, record.everyone) for record in records]
            if club.hand:
                live_seeds.append(club.hand.seed)
                hands.append((club.hand.number, club.hand.everyone))
            for number, everyone in hands:
                for one in everyone:
                    self.held[home, number, one.user].update((*one.cards, one.burned))

        for chat, text in self.unchecked:
            assert not any(seed in text for seed in live_seeds), text
            if chat < 0:
                assert not A_CARD.search(MATTA_PAGE.sub("", text)) or "📖" in text, text
                assert all(FACE_DOWN in line for line in STILL_HIDING.findall(text)), text
            elif card := re.match(r"🃏 \w+ (\d+) · (Family|Forum)\n.*", text):
                home = self.homes[card[2] == "Forum"]
                own = self.held[home, int(card[1]), chat] | self.held[home, int(card[1]), 0]
                assert {NAMED[name] for name in A_CARD.findall(card[0])} <= own, text
                assert sum(FACE_DOWN not in line for line in STILL_HIDING.findall(text)) <= 1, text
            elif text.startswith("👥") and "& Co" in text and "📖" not in text:
                own = {
                    card
                    for (home, _, user), cards in self.held.items()
                    for card in cards
                    if home in self.circles and user in (chat, 0)
                }
                assert {NAMED[name] for name in A_CARD.findall(MATTA_PAGE.sub("", text))} <= own, (
                    text
                )
                assert sum(FACE_DOWN not in line for line in STILL_HIDING.findall(text)) <= 1, text
        self.unchecked.clear()


async def check_books(world):
    assert [books async for books in audit(world.bot.store) if not books.balanced] == []


async def check_nothing_sticks(world, groups):
    """Left alone, every table closes and all is sent. Then each group can play again."""
    await world.wait(4 * 3600)
    await world.skip(EVENING_SECONDS)  # for which a match waits
    for group in groups:
        room = Room(world, group, group.admins)
        await room.say(group.admins[0], "/balance")
        await world.wait(600)
        stored = await room.stored()
        box = await room.outbox()
        assert stored.club.table is None
        assert not (
            box.notices or box.replies or box.cards.owed or box.board.leftovers or box.admin_checks
        ), box
        assert not stored.forgetting
        assert not box.letters
        group.admins.append(world.tg.add_user("Newcomer"))  # the others may be banned
        await room.say(group.admins[-1], "/newgame")
        assert "join" in verbs(room.table)
    await check_books(world)
