"""The operator's settings, from the environment and from `.env`."""

import codecs
import difflib
import hmac
import io
import ipaddress
import os
import re
from pathlib import Path
from typing import Any, Self
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

ENV_FILE = Path(".env")
WEBHOOK_PORT = 8080
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")

_QUOTES = ('""', "''", "“”", "\u2018\u2019")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


class SettingsError(Exception):
    """One line for the operator, with cause and cure. It quotes no value: any may be secret."""


class Settings(BaseModel):
    """Built directly, it holds its arguments alone; `load_settings` reads the surroundings."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    redis_url: str | None = Field(default=None, repr=False)
    data_dir: Path = Path("data")
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    host: str = "127.0.0.1"
    port: int | None = None  # None: nothing listens
    metrics_port: int | None = None
    allowed_chats: frozenset[int] | None = None
    log_level: str = "INFO"

    def token(self) -> str:
        if self.telegram_bot_token is None:
            raise SettingsError(
                "TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather and put it in the "
                "environment or in a file named .env (see .env.example)."
            )
        return self.telegram_bot_token.get_secret_value()

    def secret(self) -> str:
        """The webhook's secret. Derived from the token if unset, so that all processes agree."""
        if self.webhook_secret is not None:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token().encode(), b"webhook secret", "sha256").hexdigest()

    def secrets(self) -> list[str]:
        """Everything that must stay out of the logs."""
        found = []
        if self.telegram_bot_token:
            found.append(self.token())
        if self.telegram_bot_token or self.webhook_secret:
            found.append(self.secret())
        if self.redis_url:
            url = urlsplit(self.redis_url)
            if url.password:
                found += [url.password, unquote(url.password)]
            found += parse_qs(url.query).get("password", [])
        return found

    @field_validator("telegram_bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("is not a bot token: copy all of it from @BotFather, as in 123456:AbC")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("is not one that Telegram takes: use up to 256 of A-Z a-z 0-9 _ -")
        return secret

    @field_validator("telegram_api_url")
    @classmethod
    def _check_api_url(cls, text: str) -> str:
        url = _split(text)
        if not (url and url.scheme in ("http", "https") and url.hostname) or url.query:
            raise ValueError("is not a web address: write it like https://api.telegram.org")
        if re.search(r"/bot(/?$|\d+:)", url.path):
            raise ValueError("goes too far: leave out /bot and all that follows it")
        return text.rstrip("/")

    @field_validator("webhook_url")
    @classmethod
    def _check_webhook_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        url = _split(text)
        if not (url and url.hostname) or not (
            url.scheme == "https" or (url.scheme == "http" and _is_loopback(url.hostname))
        ):
            raise ValueError(
                "is not an https address: write it like https://bot.example.org/telegram, "
                "or leave it out for long polling"
            )
        return text

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        url = _split(text)
        if url and text.startswith("unix://") and url.path:
            return text
        # An unescaped / ? or # in a password makes its first half pass for the host or the port.
        if not (
            url
            and text.startswith(("redis://", "rediss://"))
            and url.hostname
            and re.fullmatch(r"/?\d*/?", url.path)
            and "@" not in url.query + url.fragment
        ):
            raise ValueError(
                "is not a Redis address: write it like redis://:password@host:6379 (rediss:// "
                "for TLS) with the password percent-encoded, or leave it out for the embedded Redis"
            )
        return text

    @field_validator("data_dir")
    @classmethod
    def _check_data_dir(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
            return path.expanduser()
        except UnicodeEncodeError:
            raise ValueError("has letters that this locale lacks: set LC_ALL=C.UTF-8") from None
        except RuntimeError:
            raise ValueError("names an unknown home folder: write the path in full") from None

    @field_validator("host")
    @classmethod
    def _check_host(cls, text: str) -> str:
        host = text.strip("[]")
        if not re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host, re.ASCII):
            try:
                ipaddress.ip_address(host)
            except ValueError:
                raise ValueError(
                    "is not an address to listen on: write it like 0.0.0.0, with no port"
                ) from None
        return host

    @field_validator("port", "metrics_port", mode="before")
    @classmethod
    def _check_port(cls, port: object) -> object:
        if port is not None and not (str(port).isdecimal() and 0 < int(str(port)) < 65536):
            raise ValueError("is not a port: use a number from 1 to 65535")
        return port

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_chats(cls, chats: object) -> object:
        if not isinstance(chats, str):
            return chats
        ids = [_tidy(id_) for id_ in re.findall(r"[^\s,;\[\]]+", re.sub("[−–]", "-", chats))]
        if not ids or not all(re.fullmatch(r"-?[0-9]{1,19}", id_) for id_ in ids):
            raise ValueError("is not a list of chat ids: write it like -1001234567890,-4012345678")
        return frozenset(map(int, ids))

    @field_validator("log_level")
    @classmethod
    def _check_level(cls, level: str) -> str:
        if level.upper() not in LOG_LEVELS:
            raise ValueError(f"is not a level: use one of {', '.join(LOG_LEVELS)}")
        return level.upper()

    @model_validator(mode="before")
    @classmethod
    def _listen_for_a_webhook(cls, values: dict[str, Any]) -> dict[str, Any]:
        if values.get("webhook_url") and values.get("port") is None:
            return values | {"port": WEBHOOK_PORT}
        return values

    @model_validator(mode="after")
    def _keep_metrics_private(self) -> Self:
        if self.metrics_port is not None and self.metrics_port == self.port:
            raise ValueError(
                "METRICS_PORT is the same as PORT, which would make the metrics public: "
                "choose another, such as 9091"
            )
        return self


def load_settings() -> Settings:
    """Read the environment, and `.env` in the working directory for what that leaves empty."""
    values: dict[str, Any] = {}
    environment = {
        k.lower(): v for k, v in os.environ.items() if k.lower() in Settings.model_fields
    }
    for source in (_read_env_file(), environment):
        values |= {name: value for name, text in source.items() if (value := _tidy(text))}
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        name = "".join(map(str, first["loc"][:1])).upper()
        problem = first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{name} {problem}.".lstrip()) from None


def _read_env_file() -> dict[str, str]:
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
        if name in Settings.model_fields:
            values[name] = line.value or ""
        elif meant := difflib.get_close_matches(name, Settings.model_fields, cutoff=0.85):
            raise SettingsError(
                f"Line {number} of .env names no setting: write {meant[0].upper()}, or remove it."
            )
    return values


def _env_file_text() -> str:
    try:
        # A folder named .env is somebody's virtual environment.
        raw = ENV_FILE.read_bytes()
    except (FileNotFoundError, IsADirectoryError):
        return ""
    except OSError as error:
        raise SettingsError(
            f".env cannot be read ({error.strerror}): let this user read it."
        ) from None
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
    if "\0" in text:
        raise SettingsError(".env mixes encodings or is not text: save it again as UTF-8.")
    return text.translate(_INVISIBLE).rstrip("\x1a")


def _tidy(value: str) -> str:
    """Drop the spaces and quotes that `docker --env-file` and word processors leave in."""
    value = value.translate(_INVISIBLE).strip()
    if len(value) > 1 and value[0] + value[-1] in _QUOTES:
        return value[1:-1].strip()
    return value


def _split(text: str) -> SplitResult | None:
    try:
        url = urlsplit(text)
        return None if url.port == 0 or re.search(r"\s", text) else url
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
