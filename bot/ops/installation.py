"""How this installation is run: by hand, and as a systemd service."""

import getpass
import os
import re
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

NAME = "sette-e-mezzo"
UNIT = Path(f"/etc/systemd/system/{NAME}.service")
RESTART = (
    "to upgrade it or change its settings, restart that one, "
    f"as with `sudo systemctl restart {NAME}`."
)
_SERVICES_PATH = "/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin"


def command() -> str:
    """What to type here to run this very program."""
    program, on_path = _program(), shutil.which(NAME)
    same = on_path and not program[1:] and os.path.realpath(on_path) == os.path.realpath(program[0])
    return NAME if same else shlex.join(program)


def _program() -> list[str]:
    started = Path(sys.argv[0])
    return [str(started.absolute())] if started.name == NAME else [sys.executable, "-m", "bot"]


def installed_in() -> Path | None:
    """The folder of the service that this machine already has, if any."""
    with suppress(OSError, ValueError):
        if found := re.search(r"^WorkingDirectory=(.+)", UNIT.read_text(), re.MULTILINE):
            folder = Path(found[1].replace("%%", "%"))
            return folder if folder.exists() else None  # it may have been moved
    return None


def service_lines(folder: Path, redis: str | None) -> str:
    """The shell lines that install a service for this user, in `folder`, and start it."""
    sudo = "sudo " * bool(os.geteuid())
    path = ""
    if redis and (home := str(Path(redis).parent)) not in _SERVICES_PATH:
        path = f"Environment={_quoted(':'.join((f'PATH={home}', *_SERVICES_PATH)))}\n"
    return f"""\
{sudo}tee {UNIT} >/dev/null <<'END'
[Unit]
Description=Sette e mezzo for Telegram
Wants=network-online.target
After=network-online.target

[Service]
User={getpass.getuser()}
WorkingDirectory={str(folder).replace("%", "%%")}
{path}ExecStart={" ".join(map(_quoted, _program()))}
Restart=always
RestartSec=5
# The bot's own Redis must stay up until the bot has stopped.
KillMode=mixed
TimeoutStopSec=20
NoNewPrivileges=yes
ProtectSystem=full

[Install]
WantedBy=multi-user.target
END
{sudo}systemctl daemon-reload
{sudo}systemctl enable {NAME}
{sudo}systemctl restart {NAME}"""


def _quoted(word: str) -> str:
    """As systemd reads a word."""
    escaped = re.sub(r'(["\\])', r"\\\1", word).replace("%", "%%")
    return f'"{escaped}"' if re.search(r"""[\s"'\\]""", word) else escaped
