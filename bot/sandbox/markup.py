"""Telegram's HTML dialect, parsed to plain text and entities.

`html.parser` forgives what Telegram refuses, such as a stray `<`, so it would hide the very
mistakes that this server is meant to catch.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.links import find_links

FindUser = Callable[[int], Json | None]

_TYPES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(
    rf"<(?P<end>/?)(?P<name>[^\s>]*+)(?P<attributes>(?:\s+{_ATTRIBUTE.pattern})*+)\s*(?P<shut>>?)"
)
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)\b|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}+(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_USERNAME = re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}+(?!\w)")
_MENTION = re.compile(r"tg://user\?id=([0-9]{1,19})")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time"}


class _OpenTag(NamedTuple):
    name: str
    offset: int
    attributes: dict[str, str]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def entity_text(text: str, entity: Json) -> str:
    units = text.encode("utf-16-le", "surrogatepass")[2 * entity["offset"] :]
    return units[: 2 * entity["length"]].decode("utf-16-le", "surrogatepass")


def parse_plain(text: str) -> tuple[str, list[Json]]:
    return _finish(text, [])


def parse_html(source: str, find_user: FindUser) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    stack: list[_OpenTag] = []
    position = length = 0
    for tag in _TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        length += utf16_length(pieces[-1])
        position = tag.end()
        name = tag["name"].lower()
        if not tag["end"] and name not in _TYPES:
            raise _refusal(f'Unsupported start tag "{name}"', tag)
        if not tag["shut"]:
            raise _refusal(f"Unclosed {'end' if tag['end'] else 'start'} tag", tag)
        if not tag["end"]:
            stack.append(_OpenTag(name, length, _attributes(tag["attributes"])))
            continue
        if not stack:
            raise _refusal("Unexpected end tag", tag)
        opened = stack.pop()
        if name and name != opened.name:
            raise _refusal(f'Unmatched end tag, expected "</{opened.name}>",', tag)
        if name == "code" and stack and stack[-1].name == "pre":
            stack[-1].attributes.update(opened.attributes)
        elif entity := _entity(opened, tag, find_user):
            entities.append(entity | {"offset": opened.offset, "length": length - opened.offset})
    if stack:
        reason = f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"'
        raise ApiError(400, f"can't parse entities: {reason}")
    pieces.append(_unescape(source[position:]))
    return _finish("".join(pieces), entities)


def _refusal(reason: str, tag: re.Match[str]) -> ApiError:
    offset = len(tag.string[: tag.start()].encode())
    return ApiError(400, f"can't parse entities: {reason} at byte offset {offset}")


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return _NAMED[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else reference[0]


def _attributes(source: str) -> dict[str, str]:
    return {name: _unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(source)}


def _entity(opened: _OpenTag, end: re.Match[str], find_user: FindUser) -> Json | None:
    attributes = opened.attributes
    match opened.name:
        case "a":
            return _link(attributes.get("href", ""), find_user)
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "pre" if attributes.get("class", "").startswith("language-"):
            return {"type": "pre", "language": attributes["class"].removeprefix("language-")}
        case "span" if attributes.get("class") != "tg-spoiler":
            raise _refusal('Tag "span" must have class "tg-spoiler"', end)
        case "tg-time":
            unix, style = attributes.get("unix", ""), attributes.get("format", "")
            if not re.fullmatch(r"[0-9]{1,10}", unix) or not _TIME_FORMAT.fullmatch(style):
                raise _refusal("Invalid date or date format", end)
            return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    return {"type": _TYPES[opened.name]}


def _link(url: str, find_user: FindUser) -> Json | None:
    """A link that leads nowhere stays plain text, with no error."""
    if mention := _MENTION.fullmatch(url):
        user = find_user(int(mention[1]))
        return {"type": "text_mention", "user": user} if user else None
    if url.startswith(("http://", "https://", "tg://")):
        return {"type": "text_link", "url": url}
    return None


def _finish(raw: str, marked: list[Json]) -> tuple[str, list[Json]]:
    """Trim the text, find its links and commands, and order the entities outermost first."""
    text = raw.strip(" \n")
    cut, size = len(raw) - len(raw.lstrip(" \n")), utf16_length(text)
    entities = []
    for entity in reversed(marked):
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            entities.append(entity | {"offset": start, "length": end - start})
    entities.sort(key=_outermost_first)
    del entities[limits.ENTITIES :]
    return text, sorted(entities + _recognised(text, entities), key=_outermost_first)


def _outermost_first(entity: Json) -> tuple[int, int]:
    return entity["offset"], -entity["length"]


def _recognised(text: str, marked: list[Json]) -> list[Json]:
    """What Telegram finds by itself, except where markup or an earlier find is in the way."""
    spans = list(find_links(text))
    for kind, pattern in (("bot_command", _COMMAND), ("mention", _USERNAME)):
        spans += [(kind, *found.span()) for found in pattern.finditer(text)]
    taken = [(e["offset"], e["offset"] + e["length"]) for e in marked if e["type"] in _OPAQUE]
    entities = []
    for kind, first, last in sorted(spans, key=lambda span: span[1]):
        offset, length = utf16_length(text[:first]), utf16_length(text[first:last])
        if not any(start < offset + length and offset < end for start, end in taken):
            entities.append({"type": kind, "offset": offset, "length": length})
            taken.append((offset, offset + length))
    return entities
