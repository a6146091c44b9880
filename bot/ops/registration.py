"""What the bot tells Telegram when it starts: its token, its webhook and its menus."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.api import GameBot
from bot.chat.failures import with_retries
from bot.chat.updates import KINDS
from bot.ops.settings import Settings, SettingsError
from bot.views.commands import command_menu
from bot.views.language import LANGUAGES, words

WEBHOOK_CONNECTIONS = 100

log = logging.getLogger(__name__)


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[GameBot]:
    bot = GameBot(settings.token(), settings.telegram_api_url)
    try:
        try:
            await with_retries(bot.initialize)
        except InvalidToken:
            raise SettingsError(
                "Telegram rejects TELEGRAM_BOT_TOKEN: copy it again from @BotFather "
                "(/mybots, then API Token)."
            ) from None
        except (TelegramError, KeyError, TypeError) as error:
            cause = error.message[:60] if isinstance(error, TelegramError) else "not a Bot API"
            raise SettingsError(
                f"Telegram does not answer ({cause}): check the network and TELEGRAM_API_URL."
            ) from None
        yield bot
    finally:
        await bot.shutdown()


async def register_webhook(bot: GameBot, url: str, secret: str) -> None:
    try:
        await with_retries(
            lambda: bot.set_webhook(
                url, max_connections=WEBHOOK_CONNECTIONS, allowed_updates=KINDS, secret_token=secret
            )
        )
    except TelegramError as error:
        cure = "correct WEBHOOK_URL" if isinstance(error, BadRequest) else "start the bot again"
        raise SettingsError(f"Telegram took no webhook ({error.message}): {cure}.") from None
    log.info("Receiving updates for @%s by webhook", bot.username)


async def introduce(bot: GameBot) -> None:
    scopes = {True: BotCommandScopeAllPrivateChats(), False: BotCommandScopeAllGroupChats()}
    try:
        for language in (None, *LANGUAGES[1:]):
            for private, scope in scopes.items():
                menu = command_menu(words(language), private)
                await with_retries(partial(bot.set_my_commands, menu, scope, language))
    except TelegramError as error:
        log.warning("The command menus were not registered: %s", error.message)
