"""Reads settings as text, from the environment and from `.env`, as people really write them."""

import codecs
import difflib
import io
import logging
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream

ENV_FILE = Path(".env")

# A `.env` that loaded before these settings existed may have a name that resembles one.
_LATER_SETTINGS = ("telegram_bot_token_file", "telegram_proxy")
_QUOTES = ('""', "''", "“”", "\u2018\u2019")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))

log = logging.getLogger(__name__)


class SettingsError(Exception):
    """One line for the operator, with cause and cure. It quotes no value: any may be secret."""


def read_environment(names: Collection[str]) -> dict[str, str]:
    """The values that are not empty, by their names in lower case."""
    values = {name.lower(): text for name, text in os.environ.items() if name.lower() in names}
    for name, text in values.items():
        quoted = tidy(text) != text.strip()
        if re.search(r"(^|\s)#", text) and not quoted:
            raise SettingsError(
                f"{name.upper()} ends in a comment, which Docker and systemd pass on: give the "
                "comment a line of its own, or put the value in quotes if the # is part of it."
            )
    return _tidied(values)


def read_env_file(names: Collection[str]) -> dict[str, str]:
    # A line that is passed over could be ALLOWED_CHATS or REDIS_URL, so none is.
    values = {}
    for line in parse_stream(io.StringIO(_env_file_text(), newline=None)):
        text = line.original.string
        number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if line.error or (line.key and line.value is None):
            raise SettingsError(
                f"Line {number} of .env cannot be read: write it as NAME=value, closing any quotes."
            )
        name = (line.key or "").lower()
        if name in names:
            values[name] = line.value or ""
        elif meant := difflib.get_close_matches(name, names, cutoff=0.85):
            slip = (
                f"Line {number} of .env names no setting: write {meant[0].upper()}, or remove it."
            )
            if not set(meant) <= set(_LATER_SETTINGS):
                raise SettingsError(slip)
            log.warning("%s", slip)
    return _tidied(values)


def read_token_file(path: str) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            return tidy(_decode(file.read(1000)))
    except (OSError, RuntimeError, ValueError) as error:
        raise SettingsError(
            f"TELEGRAM_BOT_TOKEN_FILE cannot be read ({getattr(error, 'strerror', 'a bad path')}): "
            "name a file that holds the token, and let this user read it."
        ) from None


def tidy(value: str) -> str:
    """Drop the spaces and quotes that `docker --env-file` and word processors leave in."""
    value = value.translate(_INVISIBLE).strip()
    if len(value) > 1 and value[0] + value[-1] in _QUOTES:
        return value[1:-1].strip()
    return value


def _tidied(values: dict[str, str]) -> dict[str, str]:
    return {name: value for name, text in values.items() if (value := tidy(text))}


def _env_file_text() -> str:
    try:
        # A folder named .env is somebody's virtual environment.
        text = _decode(ENV_FILE.read_bytes())
    except (FileNotFoundError, IsADirectoryError):
        return ""
    except OSError as error:
        raise SettingsError(
            f".env cannot be read ({error.strerror}): let this user read it."
        ) from None
    if "\0" in text:
        raise SettingsError(".env mixes encodings or is not text: save it again as UTF-8.")
    return text


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-le" if raw[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")  # what Notepad calls ANSI
    return text.translate(_INVISIBLE).rstrip("\x1a")
