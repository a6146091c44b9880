"""`make run`: the bot if there is a token, and the sandbox if there is none."""

import os
import subprocess
import sys
from pathlib import Path

from bot.ops.environment import SettingsError
from bot.ops.settings import load_settings


def main() -> None:
    try:
        settings = load_settings()
    except SettingsError as error:
        sys.exit(str(error))
    sandbox = settings.telegram_bot_token is None
    if sandbox or settings.redis_url is None:
        provide = Path(__file__).with_name("provide.sh")
        if subprocess.call(["/bin/sh", provide, "redis"]):
            sys.exit(1)
    if sandbox:
        print("TELEGRAM_BOT_TOKEN is not set, so this is the sandbox.")
        print("To play on Telegram, run `.venv/bin/sette-e-mezzo setup`.", flush=True)
    command = Path(sys.executable).with_name("sette-e-mezzo")
    os.execv(command, [command, "sandbox"] if sandbox else [command])


if __name__ == "__main__":
    main()
