"""Who has opened the page, by the `initData` that Telegram signed for them."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json, PositiveInt, ValidationError

from bot.engine.admission import Barred
from bot.game.table.commands import Actor
from bot.views import names

VALID_SECONDS = 24 * 3600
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
    until: float


def identify(init_data: str, token: str, now: float) -> Visitor:
    """Raises `Barred`."""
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
    if not -EARLY_SECONDS <= now - signed.auth_date <= VALID_SECONDS:
        raise Barred("live-expired")
    user = signed.user
    name = names.of_person(user.first_name, user.username, user.language_code)
    actor = Actor(user.id, name, user.username, user.language_code)
    return Visitor(actor, signed.start_param, signed.auth_date + VALID_SECONDS)
