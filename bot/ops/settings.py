"""The operator's settings, from the environment and from `.env`."""

import hmac
import ipaddress
import os
import re
from collections import ChainMap
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Secret,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.ops import disk
from bot.ops.environment import Given, SettingsError, read_sources, read_token_file, tidy
from bot.ops.installation import command
from bot.store.connection import address
from bot.views.address import page_at

USUAL_PORT = 8080

Token = Annotated[str, Field(pattern=r"^[0-9]+:[A-Za-z0-9_-]+$")]
WebhookSecret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,256}$")]
Host = Annotated[str, Field(pattern=r"^([A-Za-z0-9_.-]+|\[?([[:xdigit:]]*:){2}[\w:.%]*\]?)$")]
"""A name, or an address of either kind."""
Contact = Annotated[str, Field(max_length=100, pattern=r"^\P{Cc}*$")]
Port = Annotated[int, Field(ge=1, le=65535)]
Level = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

_LOCAL_NAME = re.compile(r"[^.]+|.*\.(local|localdomain|lan|home|home\.arpa|internal|fritz\.box)")
_A_PORT = "is not a port: use a number from 1 to 65535"
# In place of pydantic's words, which name no cure.
_WRONG = {
    "telegram_bot_token": "is not a bot token: copy all of it from @BotFather, as in 123456:AbC",
    "webhook_secret": "is not one that Telegram takes: use up to 256 of A-Z a-z 0-9 _ -",
    "redis_may_lose_data": "is neither true nor false: write one of those",
    "host": "is not an address to listen on: write it like 0.0.0.0, with no port",
    "port": _A_PORT,
    "metrics_port": _A_PORT,
    "owner_contact": "is not one line of up to 100 characters: write it like @name or a@b.org",
    "log_level": f"is not a level: use one of {', '.join(get_args(Level))}",
}
_NO_PROXY_ADDRESS = (
    "is not a proxy's address: write it like http://user:password@host:3128 or "
    "socks5://host:1080, with the password percent-encoded"
)


class Settings(BaseModel):
    """Built directly, it holds its arguments alone; `load_settings` reads the surroundings."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    telegram_bot_token: Secret[Token] | None = None
    telegram_bot_token_file: Path | None = None  # `load_settings` reads the token from it
    telegram_api_url: str = "https://api.telegram.org"
    telegram_proxy: str | None = Field(default=None, repr=False)
    redis_url: str | None = Field(default=None, repr=False)
    redis_may_lose_data: bool = False
    data_dir: Path = Field(default=Path("data"), validate_default=True)
    webhook_url: str | None = None
    webhook_secret: Secret[WebhookSecret] | None = None
    web_url: str | None = None
    host: Annotated[Host, AfterValidator(lambda host: host.strip("[]"))] = "127.0.0.1"
    port: Port | None = None  # None: nothing listens
    metrics_port: Port | None = None
    allowed_chats: frozenset[int] | None = None
    owner_contact: Contact = ""
    log_level: Annotated[Level, BeforeValidator(str.upper)] = "INFO"

    def token(self) -> str:
        if self.telegram_bot_token is None:
            raise SettingsError(
                "TELEGRAM_BOT_TOKEN is not set, here or in this folder's .env: get a token from "
                f"@BotFather and run `{command()} setup`, or play without one in "
                f"`{command()} sandbox`."
            )
        return self.telegram_bot_token.get_secret_value()

    def secret(self) -> str:
        """The webhook's secret. Derived from the token if unset, so that all processes agree."""
        if self.webhook_secret is not None:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token().encode(), b"webhook secret", "sha256").hexdigest()

    def proxy(self) -> str | None:
        """The way to Telegram: TELEGRAM_PROXY, or else the system's proxy, but not to loopback."""
        api = urlsplit(self.telegram_api_url)
        if self.telegram_proxy or _is_loopback(api.hostname or ""):
            return self.telegram_proxy
        proxies = getproxies()
        scheme = api.scheme if api.scheme in proxies else "all"
        if scheme not in proxies or proxy_bypass(api.netloc):
            return None
        if address := _proxy_address(tidy(proxies[scheme])):
            return address
        raise SettingsError(f"{scheme.upper()}_PROXY {_NO_PROXY_ADDRESS}.")

    def secrets(self) -> list[str]:
        """Everything that must stay out of the logs."""
        found = []
        if self.telegram_bot_token:
            found.append(self.token())
        if self.telegram_bot_token or self.webhook_secret:
            found.append(self.secret())
        for url in filter(None, map(_split, (self.redis_url or "", self.telegram_proxy or ""))):
            if url.password:
                found += [url.password, unquote(url.password)]
            found += parse_qs(url.query).get("password", [])
        return found

    def sandbox_origins(self) -> list[str]:
        """Where the page of a Telegram on this machine is, which may frame the live table."""
        api = urlsplit(self.telegram_api_url)
        hosts = ("127.0.0.1", "localhost") if _is_loopback(api.hostname or "") and api.port else ()
        return [f"http://{host}:{api.port}" for host in hosts]

    def place(self) -> str:
        """Where the data is, with no password."""
        if self.redis_url:
            return f"the Redis at {address(self.redis_url)}"
        return str(self.data_dir)

    def live_table(self) -> str:
        return f"at {page_at(self.web_url)}" if self.web_url else "off, as WEB_URL is not set"

    def served(self) -> str:
        if self.allowed_chats is None:
            return "anybody, as ALLOWED_CHATS is not set"
        return f"only ALLOWED_CHATS ({', '.join(map(str, sorted(self.allowed_chats)))})"

    @field_validator("telegram_api_url")
    @classmethod
    def _check_api_url(cls, text: str) -> str:
        url = _split(text)
        if not (url and url.scheme in ("http", "https") and url.hostname) or url.query:
            raise ValueError("is not a web address: write it like https://api.telegram.org")
        if re.search(r"/bot(/?$|\d+:)", url.path):
            raise ValueError("goes too far: leave out /bot and all that follows it")
        return text.rstrip("/")

    @field_validator("telegram_proxy")
    @classmethod
    def _check_proxy(cls, text: str | None) -> str | None:
        if text is not None and not (text := _proxy_address(text)):
            raise ValueError(_NO_PROXY_ADDRESS)
        return text

    @field_validator("webhook_url")
    @classmethod
    def _check_webhook_url(cls, text: str | None) -> str | None:
        if text is not None and not _is_public(text):
            raise ValueError(
                "is not an https address: write it like https://bot.example.org/telegram, "
                "or leave it out for long polling"
            )
        return text

    @field_validator("web_url")
    @classmethod
    def _check_web_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        if _is_local(text):
            raise ValueError(
                "is on a local network, and Telegram needs a public https address: at home, "
                f"`tailscale funnel --bg {USUAL_PORT}` gives you one for free, and on a server "
                "Caddy does for your domain (see docs/deployment.md)"
            )
        if not _is_public(text) or re.search("[?#]|//[^/]*@", text):
            raise ValueError(
                "is not an https address: write it like https://bot.example.org, "
                "or leave it out for the chat game alone"
            )
        url = urlsplit(text)  # BotFather is given the page's own address, so people paste that
        return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/').removesuffix('/app')}"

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
            path = path.expanduser()
        except UnicodeEncodeError:
            raise ValueError("has letters that this locale lacks: set LC_ALL=C.UTF-8") from None
        except RuntimeError:
            raise ValueError("names an unknown home folder: write the path in full") from None
        # It would become a new folder, with an empty store. One that has data is in use.
        if re.search(r"""[$%`\\="“”]|^'|'$|[;,]$""", str(path)) and not disk.has_data(path):
            raise ValueError(
                "holds a variable, a quote or another sign that no shell will read here: write the "
                "path in full, or from ~, in letters and slashes"
            )
        if disk.has_moved_here(path):
            raise ValueError(
                f"is in a folder that is gone, and the data is now here: run `{command()} setup` "
                "to follow the move"
            )
        try:
            return path.absolute()  # now, as the working folder may be deleted under the bot
        except FileNotFoundError:
            raise ValueError("is in a working folder that was deleted: `cd` to another") from None

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_chats(cls, chats: object) -> object:
        if not isinstance(chats, str):
            return chats
        ids = [tidy(id_) for id_ in re.findall(r"[^\s,;\[\]]+", re.sub("[−–]", "-", chats))]
        if not ids or not all(re.fullmatch(r"-?[0-9]{1,19}", id_) for id_ in ids):
            raise ValueError("is not a list of chat ids: write it like -1001234567890,-4012345678")
        return frozenset(map(int, ids))

    @model_validator(mode="before")
    @classmethod
    def _listen_if_public(cls, values: dict[str, Any]) -> dict[str, Any]:
        if (values.get("webhook_url") or values.get("web_url")) and values.get("port") is None:
            return values | {"port": USUAL_PORT}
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
    return settings_from(*read_sources(Settings.model_fields))


def settings_from(*sources: dict[str, Given]) -> Settings:
    """Build the settings, each from the first source that gives it. Raises `SettingsError`."""
    given = dict(ChainMap(*sources))
    if token := _token_in_file(*sources):
        given["telegram_bot_token"] = Given(token)
    try:
        return Settings.model_validate({name: one.value for name, one in given.items()})
    except ValidationError as error:
        first = error.errors()[0]
        name = "".join(map(str, first["loc"][:1]))
        line = given[name].line if name in given else None
        where = f" on line {line} of .env" if line else ""
        problem = _WRONG.get(name) or first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{name.upper()}{where} {problem}.".lstrip()) from None


def _token_in_file(*sources: dict[str, Given]) -> str | None:
    """The first source that gives the token, in either way, decides."""
    for source in sources:
        given, path = source.get("telegram_bot_token"), source.get("telegram_bot_token_file")
        if given and path:
            raise SettingsError(
                "TELEGRAM_BOT_TOKEN and TELEGRAM_BOT_TOKEN_FILE are both set: keep one of them."
            )
        if given:
            break
        if path:
            try:
                return TypeAdapter[str](Token).validate_python(read_token_file(path.value))
            except ValidationError:
                raise SettingsError(
                    "TELEGRAM_BOT_TOKEN_FILE holds no bot token: put the token alone in that file."
                ) from None
    return None


def _proxy_address(text: str) -> str | None:
    url = _split(text if "://" in text else f"http://{text}")
    if not (url and url.hostname) or url.path.strip("/") or url.query or url.fragment:
        return None
    if url.scheme in ("http", "https"):
        return url.geturl()
    if url.scheme in ("socks", "socks5", "socks5h"):
        return f"socks5://{url.netloc}{'' if url.port else ':1080'}"
    return None


def _split(text: str) -> SplitResult | None:
    try:
        url = urlsplit(text)
        return None if url.port == 0 or re.search(r"\s", text) else url
    except ValueError:
        return None


def _is_public(text: str) -> bool:
    """Whether it can stand for an address that Telegram reaches."""
    url = _split(text)
    if not (url and url.hostname):
        return False
    return url.scheme == "https" or (url.scheme == "http" and _is_loopback(url.hostname))


def _is_local(text: str) -> bool:
    """Whether it names a machine that only one's own network can reach, other than by loopback."""
    url = _split(text if "://" in text else f"//{text}")
    host = (url.hostname or "").rstrip(".") if url else ""
    if not host or _is_loopback(host):
        return False
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
