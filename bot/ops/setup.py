"""`sette-e-mezzo setup`: from an empty folder to a bot that is ready to run."""

from contextlib import suppress
from pathlib import Path

import uvloop

from bot.chat.messages.links import add_to_group
from bot.ops import installation
from bot.ops.check import examine
from bot.ops.data.embedded import find_program
from bot.ops.disk import has_moved_here
from bot.ops.environment import ENV_FILE, Given, SettingsError, read_sources, write_env_file
from bot.ops.logs import configure_logging
from bot.ops.questions import Questions, token_in
from bot.ops.registration import TokenRejected, connected
from bot.ops.settings import USUAL_PORT, Settings, settings_from
from bot.store.errors import StoreError

_NO = "no", "n", "off", "none", "-"
_YES = "yes", "y", "on"
_TOKEN_SETTINGS = {"telegram_bot_token", "telegram_bot_token_file"}
_WHOLE_TOKEN = 30
"""Characters. A contact may well hold a colon, but nothing this long around one."""


def setup() -> None:
    folder, service = Path.cwd(), installation.installed_in()
    elsewhere = service is not None and service.resolve() != folder
    if elsewhere:
        print(
            f"This machine already runs the bot from {service}, which has its chips. To change "
            "that bot, press Ctrl-C and run this there.\n"
        )
    answers = _Answers()
    try:
        username = answers.ask_token()
        answers.ask_contact()
        changed = answers.ask_live_table()
    except KeyboardInterrupt:
        print("\nNothing was saved.")
        raise
    settings = answers.save()
    print(f"\nSaved in {ENV_FILE.absolute()}. The data is in {settings.place()}.\n")
    report = uvloop.run(examine(settings, restart_due=changed))
    print(report.verdict)
    _say_what_next(settings, username, folder, not elsewhere)
    if report.failed:
        raise SettingsError(
            f"Mend what says FAIL above, then run `{installation.command()} check`."
        )


class _Answers:
    """The settings as `.env` is to hold them. A service gets nothing of this shell's."""

    def __init__(self) -> None:
        environment, self._file = read_sources(Settings.model_fields)
        self._shells = dict(environment)
        if self._file.keys() & _TOKEN_SETTINGS:
            for name in _TOKEN_SETTINGS:
                environment.pop(name, None)
        self._given, self._questions = environment | self._file, Questions()
        self._unasked = {"owner_contact", "web_url"}
        """What is wrong with these can wait for their question."""
        if has_moved_here(data_dir := Path(self._value("data_dir"))):
            self._set(data_dir=data_dir.name)

    def ask_token(self) -> str | None:
        """Return the bot's username, if Telegram can be reached."""
        known = bool(self._given.keys() & _TOKEN_SETTINGS)
        if not known:
            print("Send /newbot to @BotFather in Telegram, and paste here the token that it gives.")
        before = dict(self._given)
        while True:
            pasted = self._questions.ask("Token (it stays hidden)", "keep it" * known, secret=True)
            token = token_in(pasted)
            try:
                if not (token or (known and not pasted)):
                    raise TokenRejected("That holds no token. One looks like 123456:AbC-dEf.")
                if token:
                    self._set(telegram_bot_token=token, telegram_bot_token_file="")
                return uvloop.run(_try_token(self._settings()))
            except TokenRejected as error:
                self._given = before
                self._again(error)

    def ask_contact(self) -> None:
        print("\nPlayers see your contact in /privacy, so that they can ask to be erased.")
        self._unasked.remove("owner_contact")
        while True:
            answer = self._ask("Your contact, such as @name", "owner_contact", "none")
            try:
                if len(token_in(answer) or "") > _WHOLE_TOKEN:
                    raise SettingsError("That is a token, which nobody else may see.")
                return self._try(owner_contact=answer)
            except SettingsError as error:
                self._again(error)

    def ask_live_table(self) -> bool:
        """Return whether the answer changes anything."""
        port, before = self._value("port") or USUAL_PORT, self._value("web_url")
        print(
            "\nThe live table is the same game as a Mini App. The chat game is whole without it.\n"
            f"It needs a public https address that leads to port {port} of this machine.\n"
            "- At home, with no domain: install Tailscale, and run `sudo tailscale up`,\n"
            f"  and then `sudo tailscale funnel --bg {port}`, which prints the address.\n"
            "- On a server with a domain: let Caddy pass it on, or use compose.yaml.\n"
            "You can say no now, and run setup again when you have an address."
        )
        self._unasked.remove("web_url")
        while True:
            answer = self._ask("Turn it on? Give its address, or no", "web_url", "no")
            if answer.lower() in _YES:
                answer = self._ask("Its address", "web_url", "no")
            try:
                self._try(web_url=answer if "://" in answer or not answer else f"https://{answer}")
                return self._value("web_url") != before
            except SettingsError as error:
                self._again(error)

    def save(self) -> Settings:
        settings = self._settings()
        if not Path(self._value("data_dir")).is_absolute():
            try:
                self._try(data_dir=str(settings.data_dir))
            except SettingsError:
                raise SettingsError(
                    f"The data cannot go in {settings.data_dir}: run this in a folder whose path "
                    "has no sign such as $ or %. Nothing was saved."
                ) from None
        if not settings.telegram_proxy:
            self._set(telegram_proxy=settings.proxy() or "")
        names = self._file.keys() | self._given.keys()
        values = {name: self._value(name) for name in Settings.model_fields if name in names}
        stored = {name: one.value for name, one in self._file.items()}
        write_env_file({name: one for name, one in values.items() if one != stored.get(name)})
        if clashes := [
            name for name, one in self._shells.items() if one.value != self._value(name)
        ]:
            listed = ", ".join(clashes).upper()
            print(f"\nThis shell overrules {listed} in .env. Unset that before you run the bot.")
        return self._settings()

    def _ask(self, question: str, name: str, nothing: str) -> str:
        answer = self._questions.ask(question, self._value(name) or nothing)
        return "" if answer.lower() in _NO else answer or self._value(name)

    def _try(self, **values: str) -> None:
        """Take these values, unless one is wrong."""
        before = dict(self._given)
        self._set(**values)
        try:
            self._settings()
        except SettingsError:
            self._given = before
            raise

    def _again(self, error: SettingsError) -> None:
        if self._questions.ended:
            raise SettingsError(f"{error} Nothing was saved.")
        print(error)

    def _value(self, name: str) -> str:
        return self._given[name].value if name in self._given else ""

    def _set(self, **values: str) -> None:
        given = self._given | {name: Given(value) for name, value in values.items()}
        self._given = {name: one for name, one in given.items() if one.value}

    def _settings(self) -> Settings:
        return settings_from({n: one for n, one in self._given.items() if n not in self._unasked})


async def _try_token(settings: Settings) -> str | None:
    configure_logging("ERROR", settings.secrets())
    try:
        async with connected(settings) as bot:
            print(f"Telegram knows it as @{bot.username}.")
            return bot.username
    except TokenRejected:
        raise
    except SettingsError as error:
        print(f"{error} The token is kept untried.")
        return None


def _say_what_next(settings: Settings, username: str | None, folder: Path, free: bool) -> None:
    """`free` is whether this machine has no service in another folder."""
    run, redis = installation.command(), None
    with suppress(StoreError):
        redis = None if settings.redis_url else find_program(settings.data_dir / "redis")
    if username:
        print(f"\nTo add the bot to a group, open {add_to_group(username)}")
    print(f"\nTo run it until you press Ctrl-C, type this in {folder}:\n\n{run}")
    if free:
        print(
            "\nOr, to keep it running on the same data, also after a reboot, paste these lines:\n"
        )
        print(installation.service_lines(folder, redis))
        print(
            f"\nIts log is then in `journalctl -u {installation.NAME}`, and `{run} check` tries it."
        )
