"""The `sette-e-mezzo` command."""

import argparse
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import uvloop

from bot import launch
from bot.chat.messages import markup
from bot.odds import command as odds
from bot.ops.blocking import block, unblock
from bot.ops.broadcast import MAX_LENGTH, announce
from bot.ops.check import check
from bot.ops.data import commands as data
from bot.ops.environment import SettingsError
from bot.ops.logs import configure_logging
from bot.ops.registration import delete_webhook
from bot.ops.settings import load_settings
from bot.ops.setup import setup
from bot.ops.status import status
from bot.store.errors import StoreError

SANDBOX_PORT = 8025
YOUNG_OBJECTS = 20_000
"""Between two runs of the collector. By default it walks every table far too often."""


def main(argv: Sequence[str] | None = None) -> None:
    arguments = vars(_parser().parse_args(argv))
    command = arguments.pop("command")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a group's title may be in any script
        sys.stdout.reconfigure(errors="replace")
    try:
        if command is odds.run:
            odds.run(argparse.Namespace(**arguments))
        elif command is setup:  # it mends the settings that the others would refuse
            setup()
        else:
            gc.set_threshold(YOUNG_OBJECTS)
            settings = load_settings()
            configure_logging(settings.log_level, settings.secrets())
            uvloop.run(command(settings, **arguments))
        sys.stdout.flush()
    except (SettingsError, StoreError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # As in `history | head`. Without this, Python complains when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sette-e-mezzo",
        description="Sette e mezzo for Telegram. With no command it runs the bot. "
        "Settings come from the environment and from .env, which `setup` writes.",
    )
    parser.add_argument("--version", action="version", version=version("sette-e-mezzo"))
    parser.set_defaults(command=launch.run)
    subparsers = parser.add_subparsers(metavar="COMMAND")

    def add(name: str, command: object, summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(command=command)
        return subparser

    add("setup", setup, "answer three questions, and get a bot that is ready to run")
    add("sandbox", launch.sandbox, "play in a browser, with no Telegram").add_argument(
        "--port", type=_port, default=SANDBOX_PORT, help="default %(default)s; 0 for any free one"
    )
    add("check", check, "report whether the bot can play here, and what to mend").add_argument(
        "--chat", type=int, metavar="ID", help="also try every kind of message there, for a minute"
    )
    shown = add("status", status, "show how the bot is, and who plays")
    shown.add_argument("--chat", type=int, metavar="ID", help="list that game's people, with ids")
    shown.add_argument("--json", action="store_true", dest="as_json", help="for programs")
    add("announce", announce, "send one message to each open table").add_argument(
        "text", type=_message, metavar="TEXT", help="plain text, in quotes"
    )
    for name, command, summary in (
        ("block", block, "stop serving a group or a person; their chips are kept"),
        ("unblock", unblock, "serve a group or a person again"),
    ):
        whom = add(name, command, summary).add_mutually_exclusive_group(required=True)
        whom.add_argument("--chat", type=_group, metavar="ID", help="as `status` lists it")
        whom.add_argument("--user", type=_user, metavar="ID", help="as `status --chat` lists it")
    add("history", data.history, "print a group's last hands as JSON Lines").add_argument(
        "--chat", type=int, required=True, metavar="ID", help="as in --chat=-1001234567890"
    )
    odds.add_arguments(add("odds", odds.run, "print the best strategy and what it is worth"))
    add("audit", data.audit, "check that every chat can be read, and its chips add up")
    add("reset", data.reset, "mend a chat: close its table, keep its balances").add_argument(
        "--chat", type=int, required=True, metavar="ID", help="as `audit` names it"
    )
    add("backup", data.backup, "write everything to a file").add_argument(
        "file", type=_new_file, metavar="FILE", help="- for standard output"
    )
    restore = add("restore", data.restore, "load a backup into an empty Redis; open hands are void")
    restore.add_argument("file", type=Path, metavar="FILE", help="- for standard input")
    restore.add_argument(
        "--keep-hands", action="store_true", help="for a bot that has not run since the backup"
    )
    add("forget", data.forget, "erase a person, after any open hand").add_argument(
        "--user", type=_user, required=True, metavar="ID", help="as `status --chat` lists it"
    )
    add("delete-webhook", delete_webhook, "remove the webhook, to go back to polling")
    return parser


def _new_file(text: str) -> Path:
    if text.endswith("/"):
        raise argparse.ArgumentTypeError("that is a folder: name a file in it")
    return Path(text)


def _message(text: str) -> str:
    text = text.encode(errors="replace").decode().strip()
    if not 0 < markup.length(markup.text(text)) <= MAX_LENGTH:
        raise argparse.ArgumentTypeError(f"a message has 1 to {MAX_LENGTH:,} characters")
    return text


def _group(text: str) -> int:
    if not re.fullmatch(r"-[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError("a group's id is negative; for a person, use --user")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _user(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError("a person's id is a positive number")
    return int(text)
