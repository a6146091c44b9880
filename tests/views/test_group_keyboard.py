"""What somebody faces who plays from the group alone."""

import pytest

from bot.chat.messages.keyboards import table_keyboard
from bot.chat.messages.venue import Venue
from bot.game.rules import PRESETS
from bot.game.table.club import Kind
from bot.views.language import words
from bot.views.view_model import view_model
from tests.views.screens import Watched

SAY = words("en")


def verbs(row):
    return [key.get("callback_data", "link").partition(":")[0] for key in row]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("opens_page", [None, {"text": "Open", "url": "https://t.me"}])
def test_my_card_and_the_moves_come_first_in_three_rows(preset, opens_page):
    seen = set()
    for seed in range(6):
        evening = Watched(Kind.GROUP, PRESETS[preset].play, seed)
        for _ in range(150):
            evening.step()
            if evening.club.hand and not evening.club.hand.rules.hints:
                model = view_model(SAY, evening.club, evening.now)
                first, *others = table_keyboard(SAY, model, Venue("bot", opens_page=opens_page))
                assert (verbs(first)[0], first[0]["style"], len(others) <= 2) == (
                    "peek",
                    "primary",
                    True,
                )
                assert not {"bet", "hit", "stand", "burn", "raise"} & {*verbs(first)}
                assert not others[1:] or verbs(others[0])[0] in ("bet", "hit")
                seen.update(*map(verbs, others))
    assert seen >= {"bet", "hit", "stand", "join", "skip", "link"}
