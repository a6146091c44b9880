"""The `initData` by which Telegram tells a Mini App who has opened it.

Its `hash` is real. Its `signature` is a placeholder, since that takes Telegram's own private key.
"""

import hmac
import json
from urllib.parse import quote, urlencode

from bot.sandbox.chats import User


def sign(token: str, user: User, now: float, start_param: str = "") -> str:
    person = user.to_json()
    if user.started and not user.blocked:  # Telegram leaves it out when it is false
        person["allows_write_to_pm"] = True
    del person["is_bot"]
    fields = {"user": json.dumps(person), "auth_date": str(int(now)), "signature": "sandbox"}
    fields |= {"start_param": start_param} if start_param else {}
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    checked = "\n".join(sorted(map("=".join, fields.items())))
    fields["hash"] = hmac.digest(secret, checked.encode(), "sha256").hex()
    return urlencode(fields, quote_via=quote)
