"""Settings as text: read as people really write them, from the environment and `.env`."""

import difflib
import io
import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.ops.drafts import replacing
from bot.ops.text_files import encoding_of

ENV_FILE = Path(".env")
MAX_BYTES = 1_000_000

_GUARDS = ("allowed_chats", "redis_url", "data_dir", "telegram_proxy")
"""Without one of these the bot still starts: for everybody, on other data, or with no proxy."""
_OTHER_WORDS = {
    "allowed_chats": r".*(allow|white_?list).*",
    "telegram_proxy": r"(?!no_).*proxy.*",
}
_QUOTES = ('""', "''", "“”", "\u2018\u2019")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


class SettingsError(Exception):
    """One line for the operator, with cause and cure. It quotes no value: any may be secret."""


class Given(NamedTuple):
    value: str
    line: int | None = None
    """Of `.env`."""


def read_sources(names: Collection[str]) -> tuple[dict[str, Given], dict[str, Given]]:
    """What the environment and `.env` give, by names in lower case. Empty is nothing."""
    environment, (file, others) = _read_environment(names), _read_env_file(names)
    unset = [name for name in _GUARDS if name not in environment and name not in file]
    for other, given in others.items():
        akin = (name for name in unset if re.fullmatch(_OTHER_WORDS.get(name, ""), other))
        in_effect = given.value in (os.environ.get(other), os.environ.get(other.upper()))
        if meant := _resembled(other, names) or (None if in_effect else next(akin, None)):
            raise SettingsError(
                f"Line {given.line} of .env names no setting: write {meant.upper()}, or remove it."
            )
    # Docker and Fly pass settings this way too, but most of it is other programs'.
    for other, value in os.environ.items():
        if value and (meant := _resembled(other.lower(), unset)) and other.lower() not in names:
            raise SettingsError(
                f"{other} in the environment names no setting: write {meant.upper()}, or unset it."
            )
    return environment, file


def read_token_file(path: str) -> str:
    try:
        return tidy(_text(Path(path).expanduser()) or "")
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


def _read_environment(names: Collection[str]) -> dict[str, Given]:
    values = {name.lower(): text for name, text in os.environ.items() if name.lower() in names}
    for name, text in values.items():
        _refuse_joined(text, names, name.upper())
        quoted = tidy(text) != text.strip()
        if re.search(r"(^|\s)#", text) and not quoted:
            raise SettingsError(
                f"{name.upper()} ends in a comment, which Docker and systemd pass on: give the "
                "comment a line of its own, or put the value in quotes if the # is part of it."
            )
    return {name: Given(value) for name, text in values.items() if (value := tidy(text))}


def _read_env_file(names: Collection[str]) -> tuple[dict[str, Given], dict[str, Given]]:
    """Ours, and the others. A line that is passed over could be ALLOWED_CHATS, so none is."""
    ours: dict[str, Given] = {}
    others: dict[str, Given] = {}
    commented = None
    unmistakable = [name for name in names if "_" in name]  # SUPPORT=1 holds no PORT
    for line in parse_stream(io.StringIO(_env_file_text(), newline=None)):
        text = line.original.string
        number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        where, name = f"Line {number} of .env", (line.key or "").lower()
        if line.error or (line.key and line.value is None):
            raise SettingsError(
                f"{where} cannot be read: write it as NAME=value, closing any quotes."
            )
        _refuse_joined(line.value or "", names if name in names else unmistakable, where)
        # A comment may show a setting, but not in the middle of a word.
        _refuse_joined(text.partition("#")[2], unmistakable, where, after=r"""[^\s#_`'"(“]""")
        given = Given(tidy(line.value or ""), number)
        if name and name not in names:
            others[name] = given
        elif given.value and (first := ours.setdefault(name, given)).value != given.value:
            raise SettingsError(
                f"{where} sets {name.upper()} again, after line {first.line}: keep one of them."
            )
        if not name and re.search(r"#.*\w.*ALLOWED_CHATS *=\W*\d", text):
            commented = number
    if commented and "allowed_chats" not in ours:
        raise SettingsError(
            f"Line {commented} of .env has ALLOWED_CHATS at the end of a comment: give it a line "
            "of its own, or remove it."
        )
    return ours, others


def _refuse_joined(text: str, names: Collection[str], where: str, after: str = "") -> None:
    """What `echo NAME=value >> .env` does to a file that has no last newline."""
    if joined := re.search(rf"{after}(?:export )?({'|'.join(names).upper()}) *=", text):
        raise SettingsError(
            f"{where} runs into the setting {joined[1]}: give that a line of its own."
        )


def _resembled(name: str, names: Collection[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name, names, cutoff=0.85)), None)


def _env_file_text() -> str:
    try:
        text = _text(ENV_FILE)
    except (FileNotFoundError, IsADirectoryError):  # the latter is somebody's virtual environment
        return ""
    except OSError as error:
        raise SettingsError(
            f".env cannot be read ({error.strerror}): let this user read it."
        ) from None
    if text is None or "\0" in text:
        raise SettingsError(".env mixes encodings, or is no short text: save it again as UTF-8.")
    return text


def _text(path: Path) -> str | None:
    with path.open("rb") as file:
        raw = file.read(MAX_BYTES)
    encoding = encoding_of(raw) if len(raw) < MAX_BYTES else None
    return raw.decode(encoding).translate(_INVISIBLE) if encoding else None


def write_env_file(values: Mapping[str, str]) -> None:
    """Set these in `.env`, which keeps its other lines and can be read by its owner alone."""
    left, lines = dict(values), []
    for line in parse_stream(io.StringIO(_env_file_text(), newline=None)):
        text, name = line.original.string, (line.key or "").lower()
        if name in values:  # a second line for it goes
            above = text[: len(text) - len(text.lstrip())]
            text = above + (_assignment(name, left.pop(name)) if name in left else "")
        lines.append(text)
    kept = "".join(lines)
    kept += "\n" * bool(kept and not kept.endswith("\n"))
    added = "".join(_assignment(name, value) for name, value in left.items() if value)
    try:
        _replace(ENV_FILE.resolve(), kept + added)
    except OSError as error:
        raise SettingsError(
            f"{ENV_FILE.absolute()} cannot be written ({error.strerror}): run this in a folder of "
            "your own, such as a new one in your home folder."
        ) from None


def _assignment(name: str, value: str) -> str:
    """In single quotes where it needs any, as neither this reader nor Compose expands those."""
    if re.search(r"""[\s#$'"\\]""", value):
        value = "'" + re.sub(r"(['\\])", r"\\\1", value) + "'"
    return f"{name.upper()}={value}\n"


def _replace(path: Path, text: str) -> None:
    """Whole or not at all, and for the same owner, who may be a service's user."""
    with replacing(path) as file:
        file.write(text.encode())
        with suppress(FileNotFoundError, PermissionError):
            os.fchown(file.fileno(), path.stat().st_uid, -1)
