"""Who has opened the page, by the `initData` that Telegram signed for them."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json, PositiveInt, ValidationError

from bot.engine.admission import Barred
from bot.game.table.club import Club
from bot.game.table.commands import Actor
from bot.views import names

VALID_SECONDS = 24 * 3600
IN_PLAY_SECONDS = 2 * VALID_SECONDS
"""For somebody in a hand or a match, who could not renew it without missing a turn."""
RESULT_SECONDS = 10
"""How long after a hand its players still count as in play, to read its result."""
EARLY_SECONDS = 5 * 60
"""By how much this machine's clock may be behind Telegram's."""


class _User(BaseModel):
    id: PositiveInt
    first_name: str = ""
    username: str | None = None
    language_code: str | None = None


class _Signed(BaseModel):
    user: Json[_User]
    auth_date: int
    start_param: str = ""


class Visitor(NamedTuple):
    actor: Actor
    table: str
    """The key in the link that they followed, if it was one."""
    signed_at: float

    def check_age(self, club: Club, now: float) -> None:
        """Raise `Barred` if their `initData` is too old for this table."""
        limit = IN_PLAY_SECONDS if _is_playing(club, self.actor.user, now) else VALID_SECONDS
        if not -EARLY_SECONDS <= now - self.signed_at <= limit:
            raise Barred("live-expired")


def _is_playing(club: Club, user: int, now: float) -> bool:
    table = club.table
    if not (table and table.find(user)):
        return False
    just_settled = table.hands and now < table.began_at + RESULT_SECONDS
    return bool(table.in_play(user) or table.pot or just_settled)


def identify(init_data: str, token: str) -> Visitor:
    """Check the signature, but not the age. Raises `Barred`."""
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    given = fields.pop("hash", "")
    text = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    wanted = hmac.digest(secret, text.encode(), "sha256").hex()
    if len(pairs) != len(fields) + 1 or not hmac.compare_digest(given.encode(), wanted.encode()):
        raise Barred("live-outside")
    try:
        signed = _Signed.model_validate(fields)
    except ValidationError:
        raise Barred("live-outside") from None
    user = signed.user
    name = names.of_person(user.first_name, user.username, user.language_code)
    actor = Actor(user.id, name, user.username, user.language_code)
    return Visitor(actor, signed.start_param, signed.auth_date)
