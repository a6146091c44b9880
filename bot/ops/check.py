"""`sette-e-mezzo check`: whether the bot can play here. It takes no update and creates no store."""

import os
import sys
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from telegram import BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.chat.api import GameBot
from bot.chat.ids import is_private, is_supergroup
from bot.chat.memberships import count_groups
from bot.chat.messages.links import add_to_group
from bot.chat.telegram_clock import SKEW_SECONDS, TelegramClock
from bot.ops import disk
from bot.ops.chat_check import try_chat
from bot.ops.data import persistence
from bot.ops.data.access import is_running
from bot.ops.data.embedded import find_program
from bot.ops.data.opening import open_redis
from bot.ops.data.rescue import refuse_if_rescued
from bot.ops.data.script_check import check_scripts
from bot.ops.environment import SettingsError
from bot.ops.findings import Finding, Report, fail, ok, warn
from bot.ops.registration import connected, may_replace
from bot.ops.settings import Settings
from bot.ops.url_check import try_live_table
from bot.store import Store, keys
from bot.store.errors import StoreError, Unavailable
from bot.store.identity import StoreInfo
from bot.views.address import Address


async def check(settings: Settings, chat: int | None = None) -> None:
    report = await examine(settings, chat)
    if report.failed:
        sys.exit(report.verdict)
    print(report.verdict)


async def examine(settings: Settings, chat: int | None = None, restart_due: bool = False) -> Report:
    """Print a line for each thing tried. With `restart_due`, a running bot has an older WEB_URL."""
    report = Report(settings.secrets())
    has_groups, store_info, running = await _check_store(settings, report)
    try:
        async with connected(settings) as bot:
            way = ", through the proxy" if settings.proxy() else ""
            report.add(ok("token", f"Telegram knows it as @{bot.username}{way}."))
            report.add(_groups(bot, settings, has_groups or bool(chat and not is_private(chat))))
            new_store = not settings.redis_url and not disk.has_data(settings.data_dir)
            if new_store and await _has_run(bot):
                cure = "If it has chips to keep, go to its old folder, or restore a backup here."
                report.add(warn("data", f"This bot has run before, but not on this data. {cure}"))
            async for finding in _webhook(bot, settings, store_info):
                report.add(finding)
            report.add(_clock(bot.clock))
            if settings.web_url and running and restart_due:
                report.add(warn("live table", "Restart the bot to turn it on, and check again."))
            elif settings.web_url:
                address = Address(settings.web_url, settings.token())
                report.add(await try_live_table(address, running, bool(bot.bot.has_main_web_app)))
            if chat is not None:
                _check_allowed(settings, chat, report)
                await try_chat(bot, chat, report)
    except SettingsError as error:
        report.add(fail("token", str(error)))
    return report


async def _has_run(bot: GameBot) -> bool:
    """Telegram keeps the menu that each start gives it."""
    try:
        menu = await bot.get_my_commands(BotCommandScopeAllGroupChats())
    except TelegramError:
        return False
    return any(one.command == "newgame" for one in menu)


def _groups(bot: GameBot, settings: Settings, has_groups: bool) -> Finding:
    if not bot.can_join_groups:
        cure = "The bot cannot be added to a group: send /setjoingroups to @BotFather."
        return (warn if has_groups else fail)("groups", cure)
    link = add_to_group(bot.username)
    return ok("groups", f"The bot can join groups, and serves {settings.served()}: {link}")


def _check_allowed(settings: Settings, chat: int, report: Report) -> None:
    allowed = settings.allowed_chats
    if allowed is None or chat in allowed or is_private(chat):
        return
    if is_supergroup(chat) and not all(map(is_supergroup, allowed)):
        report.add(warn("chat", f"ALLOWED_CHATS lacks {chat}: add it, unless its old id is there."))
    else:
        report.add(fail("chat", f"The bot will not serve it: add {chat} to ALLOWED_CHATS."))


async def _webhook(
    bot: GameBot, settings: Settings, store_info: StoreInfo
) -> AsyncIterator[Finding]:
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        yield warn("webhook", f"Telegram does not tell its state ({error.message}): check again.")
        return
    host = urlsplit(info.url).hostname  # another program's path may be its secret
    waiting = f"Updates waiting: {info.pending_update_count}."
    if not info.url:
        plan = "The bot sets it when it starts." if settings.webhook_url else "The bot polls."
        yield ok("webhook", f"None is set. {plan} {waiting}")
    elif not settings.webhook_url:
        yield fail(
            "webhook",
            f"One is set, at {host}, so the bot cannot poll: set WEBHOOK_URL, "
            "or run `sette-e-mezzo delete-webhook`.",
        )
    elif not may_replace(info.url, store_info, settings):
        yield fail(
            "webhook",
            f"The one at {host} was not set by this store, so the bot would serve nobody: stop "
            "the program that set it, and run `sette-e-mezzo delete-webhook`.",
        )
    elif info.url != settings.webhook_url:
        yield ok("webhook", f"The bot replaces its old one, at {host}, when it starts. {waiting}")
    else:
        yield ok("webhook", f"It is set to WEBHOOK_URL. {waiting}")
    if info.url and info.last_error_date:
        yield warn(
            "webhook",
            f"Telegram's last error, at {info.last_error_date:%Y-%m-%d %H:%M} UTC, was "
            f"“{info.last_error_message}”: if updates are waiting, check that the bot runs, "
            "and that WEBHOOK_URL leads to HOST:PORT with a valid certificate.",
        )


def _clock(clock: TelegramClock) -> Finding:
    if clock.told is None:
        return warn("clock", "Telegram did not tell the time: compare `date` with a good clock.")
    if not clock.ahead:
        return ok("clock", f"It is within {SKEW_SECONDS} s of Telegram's.")
    return warn(
        "clock",
        f"It is {abs(clock.ahead)} s {'fast' if clock.ahead > 0 else 'slow'}, so logs and records "
        "bear the wrong time: set it, as with `timedatectl set-ntp true`.",
    )


async def _check_store(settings: Settings, report: Report) -> tuple[bool, StoreInfo, bool | None]:
    """Check the store, and return whether it has a group, whose it is and whether a bot runs."""
    url, folder = settings.redis_url, settings.data_dir
    report.add(_disk(settings))
    try:
        if not url and not disk.has_data(folder):
            refuse_if_rescued(folder)
            program = find_program(folder / "redis")
            report.add(ok("redis", f"The bot will run {program}, durable and with no eviction."))
            return False, StoreInfo(), False
        async with open_redis(url, folder, create=False) as connection:
            store = Store(connection.redis)
            report.add(await _redis(store, settings))
            if not url and not await store.identity.holds_data():
                refuse_if_rescued(folder)
            if settings.telegram_bot_token:
                bot = int(settings.token().partition(":")[0])
                await store.identity.admit(bot, settings.redis_may_lose_data)
            store_info = await store.identity.read()
            return bool(await count_groups(store)), store_info, await is_running(store)
    except StoreError as error:
        report.add(fail("redis", str(error)))
    return False, StoreInfo(), None


async def _redis(store: Store, settings: Settings) -> Finding:
    try:
        if settings.redis_url:
            await check_scripts(store)
    except Unavailable as error:
        raise StoreError(
            f"It refuses the bot's work ({error.__cause__ or error}): name a primary of version "
            "6.2 or later with room to spare, whose user may run scripts on the keys "
            f"{keys.EVERYTHING}."
        ) from None
    risks = await persistence.risks(store.redis.client)
    if unsafe := {name: value for name, value in risks.items() if value}:
        if settings.redis_may_lose_data:
            return warn("redis", f"{persistence.dangers(unsafe)} REDIS_MAY_LOSE_DATA accepts that.")
        return fail("redis", persistence.refusal(unsafe))
    if risks:
        return warn("redis", persistence.untold(risks))
    return ok("redis", "It answers, syncs every write to disk and evicts nothing.")


def _disk(settings: Settings) -> Finding:
    """Check the disk. With an outside Redis, only the backups need it."""
    folder, outside = settings.data_dir, settings.redis_url is not None
    nearest, trouble = disk.nearest_folder(folder), warn if outside else fail
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        state = f"{folder} cannot be written{', so there are no backups' if outside else ''}"
        return trouble("disk", f"{state}: set DATA_DIR to a folder that can.")
    if full := disk.if_full(folder):
        return trouble("disk", full)
    free = disk.free_bytes(folder)
    state = f"{folder} has {free // 1_000_000:,} MB free"
    if free < max(disk.LOW_BYTES, disk.needed_for_play(folder)):
        stops = "backups stop" if outside else "backups stop, and then play,"
        return warn("disk", f"{state}, and {stops} as it fills: free some space.")
    if outside:
        return ok("disk", f"{state}, for backups.")
    return ok("disk", f"{state}{'' if disk.has_data(folder) else ', and no data yet'}.")
