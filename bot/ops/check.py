"""`sette-e-mezzo check`: whether the bot can play here. It takes no update and creates no store."""

import os
import time
from collections.abc import AsyncIterator
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from telegram.error import TelegramError

from bot.chat.api import GameBot
from bot.chat.intake.router import STALE_SECONDS
from bot.ops.data import disk, persistence
from bot.ops.data.embedded import find_program
from bot.ops.data.opening import open_redis
from bot.ops.findings import Finding, Report, fail, ok, warn
from bot.ops.registration import connected
from bot.ops.settings import Settings, SettingsError
from bot.ops.trial import try_chat
from bot.store.connection import Client
from bot.store.errors import REDIS_ERRORS, StoreError
from bot.views.links import add_to_group, is_supergroup

SKEW_SECONDS = 10
LOW_BYTES = 100_000_000

# What a commit needs: scripts, writes and Redis 6.2. It leaves nothing.
PROBE = "redis.call('SET', KEYS[1], '', 'PX', 1000) return redis.call('GETDEL', KEYS[1])"


async def check(settings: Settings, chat: int | None = None) -> None:
    report = Report(settings.secrets())
    has_groups = await _check_store(settings, report)
    try:
        async with connected(settings) as bot:
            way = ", through the proxy" if settings.proxy() else ""
            report.add(ok("token", f"Telegram knows it as @{bot.username}{way}."))
            report.add(_groups(bot, settings, has_groups or (chat or 0) < 0))
            async for finding in _webhook(bot, settings):
                report.add(finding)
            report.add(await _clock(bot))
            if chat is not None:
                _check_allowed(settings, chat, report)
                await try_chat(bot, chat, report)
    except SettingsError as error:
        report.add(fail("token", str(error)))
    report.conclude()


def _groups(bot: GameBot, settings: Settings, has_groups: bool) -> Finding:
    if not bot.can_join_groups:
        cure = "The bot cannot be added to a group: send /setjoingroups to @BotFather."
        return (warn if has_groups else fail)("groups", cure)
    whom = "those in ALLOWED_CHATS" if settings.allowed_chats else "any until ALLOWED_CHATS is set"
    link = add_to_group(bot.username)
    return ok("groups", f"The bot can join groups, and serves {whom}: {link}")


def _check_allowed(settings: Settings, chat: int, report: Report) -> None:
    allowed = settings.allowed_chats
    if allowed is None or chat in allowed or chat > 0:
        return
    if is_supergroup(chat) and not all(map(is_supergroup, allowed)):
        report.add(warn("chat", f"ALLOWED_CHATS lacks {chat}: add it, unless its old id is there."))
    else:
        report.add(fail("chat", f"The bot will not serve it: add {chat} to ALLOWED_CHATS."))


async def _webhook(bot: GameBot, settings: Settings) -> AsyncIterator[Finding]:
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
    elif info.url != settings.webhook_url:
        yield warn("webhook", f"The one at {host} is not WEBHOOK_URL: start the bot to replace it.")
    else:
        yield ok("webhook", f"It is set to WEBHOOK_URL. {waiting}")
    if info.url and info.last_error_date:
        yield warn(
            "webhook",
            f"Telegram's last error, at {info.last_error_date:%Y-%m-%d %H:%M} UTC, was "
            f"“{info.last_error_message}”: if updates are waiting, check that the bot runs, "
            "and that WEBHOOK_URL leads to HOST:PORT with a valid certificate.",
        )


async def _clock(bot: GameBot) -> Finding:
    try:
        date = await bot.server_date()
        ahead = time.time() - parsedate_to_datetime(date).timestamp()
    except (TelegramError, ValueError):
        return warn("clock", "Telegram did not tell the time: compare `date` with a good clock.")
    if abs(ahead) <= SKEW_SECONDS:
        return ok("clock", f"It is within {SKEW_SECONDS} s of Telegram's.")
    wrong = f"It is {abs(ahead):.0f} s {'fast' if ahead > 0 else 'slow'}"
    cure = "set it, as with `timedatectl set-ntp true`."
    if ahead >= STALE_SECONDS:
        return fail("clock", f"{wrong}, so every command is dropped as stale: {cure}")
    return warn("clock", f"{wrong}, so players see wrong countdowns: {cure}")


async def _check_store(settings: Settings, report: Report) -> bool:
    """Returns whether any group is stored."""
    url, folder = settings.redis_url, settings.data_dir
    report.add(ok("disk", "Not used, as REDIS_URL is set.") if url else _disk(settings))
    try:
        if not url and not disk.has_data(folder):
            program = find_program(folder / "redis")
            report.add(ok("redis", f"The bot will run {program}, durable and with no eviction."))
            return False
        async with open_redis(url, folder, create=False) as connection:
            redis = connection.redis
            if url:
                await redis.eval(PROBE, 1, "sem:check")
            risks = await persistence.risks(redis)
            for name, value in risks.items():
                report.add(warn("redis", persistence.explain(name, value)))
            if not risks:
                report.add(ok("redis", "It answers, syncs every write to disk and evicts nothing."))
            return await _has_groups(redis)
    except StoreError as error:
        report.add(fail("redis", str(error)))
    except REDIS_ERRORS as error:
        report.add(
            fail(
                "redis",
                f"It refuses the bot's work ({error}): name a primary of version 6.2 or later "
                "with room to spare, whose user may run scripts on the keys sem:*.",
            )
        )
    return False


async def _has_groups(redis: Client) -> bool:
    async for _ in redis.scan_iter("sem:{*}:-*:state", count=1000):
        return True
    return False


def _disk(settings: Settings) -> Finding:
    folder = settings.data_dir.absolute()
    nearest = disk.nearest_folder(folder)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fail("disk", f"{folder} cannot be written: set DATA_DIR to a folder that can.")
    if full := disk.if_full(folder):
        return fail("disk", full)
    free = disk.free_bytes(folder)
    state = f"{folder} has {free // 1_000_000:,} MB free"
    if free < LOW_BYTES:
        return warn("disk", f"{state}, and play stops when it is full: free some space.")
    return ok("disk", f"{state}{'' if disk.has_data(folder) else ', and no data yet'}.")
