"""Logging is global, so these run in a process of their own and read its stderr."""

import re
import subprocess
import sys

import pytest

SCRIPT = r"""
import logging, threading, urllib.parse, warnings
from bot.ops.logs import configure_logging

TOKEN, PASSWORD = "123456:hush-0123456789abcdefghij", "hush\\/é"
configure_logging("DEBUG", [TOKEN, PASSWORD, None, ""])
log = logging.getLogger("bot.test")

def fail(text):
    raise ValueError(text)

class Finalised:
    def __del__(self):
        fail("finaliser " + TOKEN)

logging.getLogger("httpx").info("plain /bot%s/getMe", TOKEN)
log.info("quoted %s", urllib.parse.quote(TOKEN))
log.info("repr %r %r", PASSWORD, PASSWORD.encode())
log.info("%d", TOKEN)
warnings.warn("warning " + TOKEN)
Finalised()
thread = threading.Thread(target=fail, args=["thread " + TOKEN])
thread.start()
thread.join()
try:
    fail("traceback " + TOKEN + "\nFORGED\rFORGED")
except ValueError:
    log.exception("name %s", "Ada\nFORGED\x1b[2J\u2028FORGED\ud800")
log.debug("our detail")
logging.getLogger("telegram.Bot").debug("7 of Cups")
logging.getLogger("aiohttp.access").info("GET /healthz")
fail("uncaught " + TOKEN)
"""


@pytest.fixture(scope="module")
def logged():
    return subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True).stderr.decode()


def test_no_secret_gets_out_by_any_road(logged):
    assert "hush" not in logged
    assert "plain /bot[secret]/getMe" in logged
    assert "repr '[secret]' b'[secret]'" in logged
    assert "could not be formatted" in logged
    for road in ("quoted", "warning", "finaliser", "thread", "traceback", "uncaught"):
        assert f"{road} [secret]" in logged


def test_text_cannot_forge_a_line(logged):
    assert r"name Ada\nFORGED\x1b[2J\u2028FORGED\ud800" in logged
    for line in logged.splitlines():
        assert re.match(r"\d{4}-\d\d-\d\d |  \| |A log message", line)


def test_debug_is_for_our_own_messages(logged):
    assert "our detail" in logged
    assert "7 of Cups" not in logged
    assert "healthz" not in logged
