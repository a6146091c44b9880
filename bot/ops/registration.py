"""What the bot tells Telegram when it starts: its token, its webhook, its menus and its profile."""

import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from telegram import BotCommandScope, MenuButtonCommands, MenuButtonWebApp, WebAppInfo
from telegram.error import Conflict, InvalidToken, TelegramError
from tenacity import stop_never

from bot.chat.api import GameBot
from bot.chat.failures import with_retries
from bot.chat.intake.second_poller import LISTEN_SECONDS, CameSecond, make_sure_of_being_first
from bot.chat.messages.help import MENUS, command_menu
from bot.chat.messages.links import add_to_group
from bot.chat.updates import KINDS
from bot.engine.clock import WallClock
from bot.ops.environment import SettingsError
from bot.ops.settings import Settings
from bot.store import Store
from bot.store.identity import StoreInfo
from bot.views.address import Address
from bot.views.language import LANGUAGES, words

WEBHOOK_CONNECTIONS = 100
LONGEST_BACK_OFF = 10
MENU_BUTTON = "🃏 7½"
"""Telegram shows the same label in every language."""

# Telegram's menus know no regions.
_MENU_LANGUAGES = None, *sorted({language.partition("-")[0] for language in LANGUAGES[1:]})

log = logging.getLogger(__name__)


class TokenRejected(SettingsError): ...


@asynccontextmanager
async def connected(
    settings: Settings, patient: bool = False, clock: WallClock | None = None
) -> AsyncIterator[GameBot]:
    """A `patient` one waits for the network, however long that takes."""
    bot = GameBot(settings.token(), settings.telegram_api_url, settings.proxy(), clock)
    try:
        try:
            await (_until_answered if patient else with_retries)(bot.initialize)
        except InvalidToken:
            raise TokenRejected(
                "Telegram rejects TELEGRAM_BOT_TOKEN: copy it again from @BotFather "
                "(/mybots, then API Token)."
            ) from None
        except (TelegramError, KeyError, TypeError) as error:
            raise SettingsError(_no_answer(error)) from None
        yield bot
    finally:
        await bot.shutdown()


async def register_webhook(bot: GameBot, store: Store, settings: Settings) -> None:
    url, secret = settings.webhook_url or "", settings.secret()
    try:
        await _until_answered(partial(_make_sure_it_is_ours, bot, store, settings))
        await store.identity.note_webhook(url)
        register = partial(bot.set_webhook, url, allowed_updates=KINDS, secret_token=secret)
        await _until_answered(partial(register, max_connections=WEBHOOK_CONNECTIONS))
    except TelegramError as error:
        raise SettingsError(
            f"Telegram took no webhook ({error.message}): correct WEBHOOK_URL. "
            "Its host needs an IPv4 address, and its port must be 443, 80, 88 or 8443."
        ) from None
    log.info("Receiving updates for @%s by webhook", bot.username)


def may_replace(webhook: str, info: StoreInfo, settings: Settings) -> bool:
    """Whether it is this store's own. One that lost its data cannot remember having set it."""
    forgotten = info.inherited or settings.redis_may_lose_data
    return webhook in info.webhooks or (forgotten and webhook == settings.webhook_url)


async def _make_sure_it_is_ours(bot: GameBot, store: Store, settings: Settings) -> None:
    """Setting a webhook takes the updates away from whoever has them."""
    while not (present := (await bot.get_webhook_info()).url):
        holder = secrets.token_hex(8)
        if not await store.lease.take(holder, sum(LISTEN_SECONDS) + 1):
            return  # whoever polls or listens shares this store
        try:
            with suppress(Conflict):  # a webhook has been set meanwhile
                await make_sure_of_being_first(bot)
                return
        finally:
            await store.lease.release(holder)
    if not may_replace(present, await store.identity.read(), settings):
        raise CameSecond("has a webhook", "stop that one, run `sette-e-mezzo delete-webhook`")


async def introduce(bot: GameBot, address: Address | None) -> None:
    """The game does without whatever Telegram refuses of this."""
    log.info("To add the bot to a group, open %s", add_to_group(bot.username))
    tasks = {
        "The menu button was": [partial(_set_menu_button, bot, address)],
        "The command menus were": [partial(_register_menus, bot, one) for one in _MENU_LANGUAGES],
        "The descriptions were": [partial(_describe, bot, one) for one in _MENU_LANGUAGES],
    }
    for what, calls in tasks.items():
        try:
            for call in calls:
                await with_retries(call)
        except TelegramError as error:
            log.warning("%s not registered: %s", what, error.message)


async def _set_menu_button(bot: GameBot, address: Address | None) -> None:
    """Telegram keeps a button until it is given another, so an earlier start's must be undone."""
    opens_page = address and MenuButtonWebApp(MENU_BUTTON, WebAppInfo(address.page))
    await bot.set_chat_menu_button(menu_button=opens_page or MenuButtonCommands())


async def _register_menus(bot: GameBot, language: str | None) -> None:
    for scope in MENUS:
        commands = command_menu(words(language), scope)
        await bot.set_my_commands(commands, BotCommandScope(scope), language)


async def _describe(bot: GameBot, language: str | None) -> None:
    say = words(language)
    await bot.set_my_description(say("bot-description"), language)
    await bot.set_my_short_description(say("bot-short-description"), language)


async def _until_answered(call: Callable[[], Awaitable[object]]) -> None:
    told = set()

    def tell(state: Any) -> None:
        if (why := _no_answer(state.outcome.exception())) not in told:
            told.add(why)
            log.warning("%s Trying again until it does.", why)

    await with_retries(call, LONGEST_BACK_OFF, stop=stop_never, before_sleep=tell)


def _no_answer(error: Exception) -> str:
    cause = error.message[:60] if isinstance(error, TelegramError) else "not a Bot API"
    if "Certificate" in cause:
        return (
            "Telegram does not answer with a certificate that is trusted here: check this "
            "machine's clock, or name the root of the network's own certificates in SSL_CERT_FILE."
        )
    suspect = "TELEGRAM_PROXY or HTTPS_PROXY" if "Proxy" in cause else "TELEGRAM_API_URL"
    return f"Telegram does not answer ({cause}): check the network and {suspect}."


async def delete_webhook(settings: Settings) -> None:
    async with connected(settings) as bot:
        try:
            await bot.delete_webhook()
        except TelegramError as error:
            raise SettingsError(
                f"The webhook is still there ({error.message}): try again."
            ) from None
    print("The webhook is removed. Waiting updates are kept for polling.")
