"""The links that Telegram finds in plain text, by the rules of tdlib's `MessageEntity.cpp`.

Telegram knows some 1,400 top-level domains. Here any two or more letters count as one, so a
text without a link here has none there.
"""

import ipaddress
import re
from collections.abc import Iterator

# Telegram deletes these before it looks for links, so they break none.
_DELETED = "\r\u2028-\u202e\u030a\u0333\u033f"
# Spaces, and the General Punctuation block but for its dashes and its two zero-width joiners.
_BREAKS = " \n\xa0\u1680\u2000-\u200b\u200e\u200f\u2016-\u2027\u202f-\u206f\u3000"
_IN_HOST = rf"(?:[A-Za-z0-9_~.\r-]|[^\x00-\xbf{_BREAKS}])"
_PATH = rf"""(?:[/?#][^{_BREAKS}<>"«»]*(?<![.:;,('?!`]))?"""
_CANDIDATE = re.compile(
    rf"(?i:tg|ton)://[A-Za-z0-9_-]+{_PATH}"
    rf"|(?P<scheme>(?i:https?|ftp)://)?(?<!{_IN_HOST})(?P<user>{_IN_HOST}++@)?"
    rf"(?={_IN_HOST}*?\.)(?P<host>{_IN_HOST}++)(?P<rest>(?::[0-9]{{1,5}})?{_PATH})"
)
_LABEL_BYTES = 63


def find_links(text: str) -> Iterator[tuple[str, int, int]]:
    """Each link's entity type, start and end."""
    position = 0
    while found := _CANDIDATE.search(text, position):
        start, position = found.span()
        if found["host"] is None:
            yield "url", start, position
        elif _is_host(found["host"], has_scheme=bool(found["scheme"])):
            is_email = found["user"] and not found["scheme"] and not found["rest"]
            yield "email" if is_email else "url", start, start + len(found[0].rstrip("."))
        else:
            position = found.end("host")


def _is_host(written: str, *, has_scheme: bool) -> bool:
    host = re.sub(f"[{_DELETED}]", "", written).rstrip(".")
    *labels, ending = host.split(".")
    if not labels or not all(map(_is_label, [*labels, ending])):
        return False
    if host.replace(".", "").isdecimal():
        try:
            return bool(ipaddress.IPv4Address(host))
        except ValueError:
            return False
    known = ending.isalpha() or ending.startswith("xn--") or has_scheme
    return known and len(ending) > 1 and "_" not in labels[-1]


def _is_label(label: str) -> bool:
    return 0 < len(label.encode(errors="replace")) <= _LABEL_BYTES and not label.endswith("-")
