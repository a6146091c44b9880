import os
import re
import traceback
from pathlib import Path

import pytest

from bot.ops.environment import SettingsError
from bot.ops.settings import Settings, load_settings

TOKEN = "123456:hush-hush_0123456789abcdefghij"
EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text()
PLAIN = f"TELEGRAM_BOT_TOKEN={TOKEN}\nDATA_DIR=città mia\nALLOWED_CHATS=-1,-2\n"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    return tmp_path / ".env"


def refusal():
    with pytest.raises(SettingsError) as caught:
        load_settings().token()
    assert "\n" not in str(caught.value)
    assert "hush" not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_the_example_names_every_setting_and_changes_none(env_file):
    env_file.write_text(EXAMPLE)
    assert re.findall(r"^(\w+)=", EXAMPLE.lower(), re.M) == list(Settings.model_fields)
    assert load_settings().model_dump() == Settings().model_dump()


def test_a_missing_token_says_where_to_get_one():
    assert "@BotFather" in refusal()


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        PLAIN.replace("\n", "\r\n").encode("utf-16-le"),
        PLAIN.replace("\n", " \t\r\n").replace("=", " = ").encode(),
        PLAIN.replace("=", '=" ').replace("\n", '" # note\r').encode(),
        PLAIN.replace("=", "=“").replace("\n", "”\xa0\n").encode(),
        PLAIN.replace("-1,-2", '["−1"; -2,]').encode(),
        f"export {PLAIN}PORT=\nHOST=''\nREDIS_URL= # none\nEDITOR=vi".encode(),
    ],
    ids=range(11),
)
def test_env_files_as_people_save_them(env_file, content):
    env_file.write_bytes(content)
    meant = Settings(telegram_bot_token=TOKEN, data_dir="città mia", allowed_chats={-1, -2})
    assert load_settings().model_dump() == meant.model_dump()


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text(PLAIN)
    monkeypatch.setenv("ALLOWED_CHATS", '"-7"\r')
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", " ")
    settings = load_settings()
    assert (settings.allowed_chats, settings.token()) == ({-7}, TOKEN)


def test_settings_built_directly_ignore_the_surroundings(env_file, monkeypatch):
    env_file.write_text(PLAIN)
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1")
    assert (Settings().redis_url, Settings().telegram_bot_token) == (None, None)


@pytest.mark.parametrize(
    "line",
    [
        "TELEGRAM_BOT_TOKEN=hush",
        "TELEGRAM_API_URL=api.telegram.org",
        "TELEGRAM_API_URL=https://api.telegram.org/bot",
        f"TELEGRAM_API_URL=https://api.telegram.org/bot{TOKEN}",
        "TELEGRAM_BOT_TOKEN_FILE=hush",
        "TELEGRAM_BOT_TOKEN_FILE=.env",
        f"TELEGRAM_BOT_TOKEN={TOKEN}\nTELEGRAM_BOT_TOKEN_FILE=hush",
        "TELEGRAM_PROXY=tg://proxy?secret=hush",
        "TELEGRAM_PROXY=http://me:12/hush@localhost",
        "REDIS_URL=localhost:6379",
        "REDIS_URL=redis://:hush/hush@localhost",
        "REDIS_URL=redis://me:12#hush@localhost",
        "WEBHOOK_URL=http://example.org/hush",
        "WEBHOOK_URL=http://127.0.0.1.example.org",
        "WEBHOOK_URL=https://[",
        "WEBHOOK_SECRET=hush!",
        "DATA_DIR=~hush/data",
        "HOST=0.0.0.0:80",
        "PORT=hush",
        "METRICS_PORT=65536",
        "METRICS_PORT=8080\nWEBHOOK_URL=https://example.org",
        "ALLOWED_CHATS=@hush",
        "ALLOWED_CHATS=,",
        "LOG_LEVEL=loud",
    ],
)
def test_a_bad_setting_is_named_with_its_cure_and_not_shown(env_file, line):
    env_file.write_text(line)
    assert re.fullmatch(rf"{line.partition('=')[0]} .+: .+\.", refusal())


@pytest.mark.parametrize("line", [TOKEN, 'REDIS_URL="hush', "PORT: 80", "ALLOWED_CHAT=-1"])
def test_no_line_is_silently_passed_over(env_file, line):
    env_file.write_text(f"# mine\n\n{line}\n")
    assert refusal().startswith("Line 3 of .env")


def test_a_line_that_powershell_appended_in_another_encoding(env_file):
    env_file.write_bytes(PLAIN.encode() + "PORT=80\r\n".encode("utf-16-le"))
    assert "UTF-8" in refusal()


@pytest.mark.parametrize("url", ["https://example.org/x", "http://localhost:1", "http://[::1]/x"])
def test_only_a_webhook_listens_unasked(url):
    assert Settings().port is None
    assert Settings(webhook_url=url).port == 8080
    assert Settings(webhook_url=url, port=81).port == 81


def test_the_webhook_secret_follows_the_token_unless_it_is_set():
    secret = Settings(telegram_bot_token=TOKEN).secret()
    assert re.fullmatch("[0-9a-f]{64}", secret)
    assert secret == Settings(telegram_bot_token=TOKEN).secret()
    assert secret != Settings(telegram_bot_token=TOKEN + "x").secret()
    assert Settings(telegram_bot_token=TOKEN, webhook_secret="mine").secret() == "mine"


def test_secrets_are_listed_for_the_logs_and_kept_out_of_repr():
    settings = Settings(
        telegram_bot_token=TOKEN, webhook_secret="hush2", redis_url="redis://:hush%2F3@localhost"
    )
    assert set(settings.secrets()) == {TOKEN, "hush2", "hush%2F3", "hush/3"}
    assert "hush" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_token_may_come_from_a_file(env_file, monkeypatch, encoding):
    env_file.write_text("TELEGRAM_BOT_TOKEN=1:outranked")
    Path("token").write_bytes(f"{TOKEN}\r\n".encode(encoding))
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN_FILE", "token")
    assert load_settings().token() == TOKEN
    assert TOKEN in load_settings().secrets()


@pytest.mark.parametrize("value", ["/data # the volume", "# none", '"/data" # the volume'])
@pytest.mark.parametrize("name", ["DATA_DIR", "ALLOWED_CHATS"])
def test_a_comment_that_docker_passes_on_is_refused(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert refusal().startswith(f"{name} ends in a comment")


@pytest.mark.parametrize(("value", "meant"), [('"bot #2"', "bot #2"), ("bot#2", "bot#2")])
def test_a_hash_sign_can_be_part_of_a_path(monkeypatch, value, meant):
    monkeypatch.setenv("DATA_DIR", value)
    assert load_settings().data_dir == Path(meant).absolute()


@pytest.mark.parametrize(
    "slip",
    [
        "TELEGRAM_PROXY_URL=http://hush:1",
        "TELEGRAM_PROXI=http://hush:1",
        "HTTPS_PROXY=http://hush:1",
        "ALLOWED_GROUPS=-1",
        "TELEGRAM_BOT_TOKEN_FIL=hush",
        "DATA_DIR=$HOME/hush",
        "DATA_DIR=${HOME}/hush",
        "DATA_DIR=%APPDATA%/hush",
        r"DATA_DIR=C:\hush",
        "DATA_DIR==/hush",
        'DATA_DIR=/hush"',
        "DATA_DIR=/hush;",
        "DATA_DIR=hushALLOWED_CHATS=-1",
        "DATA_DIR=hushPORT=80",
        "WEBHOOK_URL=https://example.org/hushPORT=80",
        "LOG_LEVEL=ALLOWED_CHATS=-1",
        "EDITOR=viALLOWED_CHATS=-1",
        "EDITOR=viexport REDIS_URL=redis://hush",
        "# my noteALLOWED_CHATS=-1",
        "# my note ALLOWED_CHATS=-1",
        "CHATS_ALLOWED_HERE=-1",
        "PORT=80 # the usual.DATA_DIR=/hush",
        'NOTE="hush\nALLOWED_CHATS=-1\nMORE="',
        "HOST=127.0.0.2",
        "REDIS_MAY_LOSE_DATA=perhaps",
    ],
)
def test_a_slip_is_refused_by_its_line(env_file, slip):
    env_file.write_text(f"HOST=127.0.0.1\n\n{slip}\n")
    assert "line 3 of .env" in refusal().lower()


@pytest.mark.parametrize(
    "template", ["ALLOWED_CHATS=-1\n{}", "{}ALLOWED_CHATS=-1\nALLOWED_CHATS=-1"]
)
def test_an_empty_line_of_the_template_undoes_nothing(env_file, template):
    env_file.write_text(template.format(EXAMPLE))
    assert load_settings().allowed_chats == {-1}


@pytest.mark.parametrize(
    "line",
    [
        "# ALLOWED_CHATS=-1",
        "#DATA_DIR=x",
        "# as in `REDIS_URL=x`",
        "#OLD_DATA_DIR=x",
        "SMTP_PORT=25",
        "A=SUPPORT=1",
    ],
)
def test_comments_and_other_programs_lines_are_no_slip(env_file, line):
    env_file.write_text(line)
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALLOWED_CHAT", "-1"),
        ("REDIS_URI", "redis://a"),
        ("DATA_DIR", "aALLOWED_CHATS=-1"),
        ("DATA_DIR", "$HOME"),
    ],
)
def test_a_slip_that_docker_passes_on_is_refused_too(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert refusal().startswith(name)


def test_an_odd_folder_that_holds_the_data_stays_in_use(env_file):
    Path("$HOME/sette/redis/appendonlydir").mkdir(parents=True)
    env_file.write_text("DATA_DIR=$HOME/sette")
    assert load_settings().data_dir == Path("$HOME/sette").absolute()


@pytest.mark.parametrize(
    ("given", "host"), [("[::1]", "::1"), ("::", "::"), ("fly-local-6pn",) * 2]
)
def test_hosts(given, host):
    assert Settings(host=given).host == host


@pytest.mark.parametrize(
    ("environment", "proxy"),
    [
        ("", None),
        ("HTTPS_PROXY=http://a:1 ALL_PROXY=http://b:1", "http://a:1"),
        ("https_proxy=a:1", "http://a:1"),
        ("HTTP_PROXY=http://a:1", None),
        ("ALL_PROXY=socks5h://a", "socks5://a:1080"),
        ("HTTPS_PROXY=a:1 NO_PROXY=localhost,.telegram.org", None),
        ("HTTPS_PROXY=a:1 NO_PROXY=* TELEGRAM_PROXY=b:1", "http://b:1"),
        ("ALL_PROXY=a:1 TELEGRAM_API_URL=http://localhost:8081", None),
        ("TELEGRAM_PROXY=a:1 TELEGRAM_API_URL=http://[::1]:8081", "http://a:1"),
    ],
)
def test_which_proxy_applies(monkeypatch, environment, proxy):
    for pair in environment.split():
        monkeypatch.setenv(*pair.split("="))
    assert load_settings().proxy() == proxy


def test_a_proxy_keeps_its_password_to_itself(monkeypatch):
    settings = Settings(telegram_proxy="socks5://me:hush@a:1")
    assert ("hush" in settings.secrets(), "hush" in repr(settings)) == (True, False)
    monkeypatch.setenv("HTTPS_PROXY", "ftp://me:hush@a")
    with pytest.raises(SettingsError, match=r"^HTTPS_PROXY is not a proxy(?!.*hush)"):
        Settings().proxy()


@pytest.mark.parametrize(
    "typed", ["https://bot.example.org", "HTTPS://Bot.Example.org/", "https://bot.example.org/app/"]
)
def test_web_url_as_people_paste_it(typed):
    settings = Settings(web_url=typed)
    assert (settings.web_url, settings.port) == ("https://bot.example.org", 8080)


@pytest.mark.parametrize(
    "typed",
    ["bot.example.org", "http://bot.example.org", "https://a.org/?b", "https://me:pw@a.org"],
)
def test_a_web_url_that_telegram_could_not_open(typed):
    with pytest.raises(ValueError, match="is not an https address"):
        Settings(web_url=typed)


@pytest.mark.parametrize(
    "typed",
    [
        "http://192.168.1.20:8080",
        "https://192.168.1.20",
        "10.0.0.5:8080",
        "https://100.101.102.103",
        "https://[fd00::1]:8080",
        "https://raspberrypi.local",
        "https://raspberrypi:8080",
        "https://NAS.home.arpa.",
        "http://0.0.0.0:8080",
    ],
)
def test_a_web_url_on_the_local_network_is_refused_with_a_way_out(typed):
    with pytest.raises(ValueError, match=r"is on a local network.*tailscale funnel"):
        Settings(web_url=typed)


@pytest.mark.parametrize(
    "url", ["https://pi.tail1234.ts.net", "https://local.example.org", "http://localhost:8080"]
)
def test_a_web_url_that_only_looks_local(url):
    assert Settings(web_url=url).live_table() == f"at {url}/app/"
