"""Inline keyboards, checked as Telegram checks them."""

import re
from urllib.parse import parse_qsl, urlsplit

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.markup import utf16_length
from bot.sandbox.webhook import is_loopback

Keyboard = list[list[Json]]

_STYLES = ("primary", "success", "danger")
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{0,64}")


def parse_keyboard(markup: Json | None, private: bool) -> Keyboard:
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise ApiError(400, 'field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > limits.BUTTONS or any(len(r) > limits.BUTTONS_IN_ROW for r in rows):
        raise ApiError(400, "reply markup is too long")
    return [[_checked(button, private) for button in row] for row in rows if row]


def _checked(button: object, private: bool) -> Json:
    if not isinstance(button, dict) or not isinstance(button.get("text"), str):
        raise _unreadable('Field "text" must be of type String')
    if not button["text"]:
        raise ApiError(400, "BUTTON_TEXT_INVALID")
    if button.get("style", "primary") not in _STYLES:
        raise _unreadable("Invalid button style specified")
    if "url" in button:
        if not _is_link(button["url"]):
            raise ApiError(400, "BUTTON_URL_INVALID")
    elif "web_app" in button:
        url = str(button["web_app"].get("url")) if isinstance(button["web_app"], dict) else ""
        if not private:
            raise ApiError(400, "BUTTON_TYPE_INVALID")
        if not (url.startswith("https://") or is_loopback(url)):
            raise ApiError(400, "BUTTON_URL_INVALID")
    elif "copy_text" in button:
        copied = button["copy_text"].get("text") if isinstance(button["copy_text"], dict) else None
        if not isinstance(copied, str) or not 0 < utf16_length(copied) <= limits.COPIED_TEXT:
            raise ApiError(400, "BUTTON_COPY_TEXT_INVALID")
    elif data := button.get("callback_data"):
        if not isinstance(data, str) or len(data.encode(errors="replace")) > (
            limits.BUTTON_DATA_BYTES
        ):
            raise ApiError(400, "BUTTON_DATA_INVALID")
    else:
        raise _unreadable("Text buttons are unallowed in the inline keyboard")
    return button


def _unreadable(reason: str) -> ApiError:
    return ApiError(400, f"can't parse inline keyboard button: {reason}")


def _is_link(url: object) -> bool:
    try:
        parts = urlsplit(str(url))
    except ValueError:
        return False
    if parts.netloc == "t.me":
        starts = (value for key, value in parse_qsl(parts.query) if key.startswith("start"))
        return all(map(START_PARAMETER.fullmatch, starts))
    return parts.scheme in ("http", "https", "tg") and bool(parts.netloc)
