"""Where the live table is, and the keys by which a link names a table."""

import hmac
import re
from base64 import urlsafe_b64encode

_KEY = re.compile(r"live(-?[0-9]{1,19})_[\w-]{24}", re.ASCII)


def page_at(web_url: str) -> str:
    return f"{web_url}/app/"


class Address:
    def __init__(self, web_url: str, token: str) -> None:
        self.page = page_at(web_url)
        self._secret = hmac.digest(token.encode(), b"table keys", "sha256")

    def key(self, room_id: int) -> str:
        """It cannot be guessed, and never changes: Telegram may reopen a page with its old one."""
        signature = hmac.digest(self._secret, str(room_id).encode(), "sha256")[:18]
        return f"live{room_id}_{urlsafe_b64encode(signature).decode()}"

    def room(self, key: str) -> int | None:
        found = _KEY.fullmatch(key)
        return (
            int(found[1]) if found and hmac.compare_digest(self.key(int(found[1])), key) else None
        )

    def of(self, room_id: int) -> str:
        return f"{self.page}?table={self.key(room_id)}"
