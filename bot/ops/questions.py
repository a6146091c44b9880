"""Asks `setup`'s questions, at a terminal or through a pipe."""

import re
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager

from bot.ops.environment import tidy

_TOKEN = re.compile(r"[0-9]+:[0-9]*[A-Za-z_-][A-Za-z0-9_-]*")
"""Not a time of day, which a copied message may begin with."""
_BOTFATHERS = re.compile(
    r"BotFather, |Done! Congratulations|Use this token|Here is the token|Your token was replaced"
    r"|Keep your token secure|(?P<last>For a description of the Bot API)"
)
"""The other lines of the message with the token, which people paste whole."""


def token_in(text: str) -> str | None:
    return max(_TOKEN.findall(text), key=len, default=None)


class Questions:
    def __init__(self) -> None:
        self.ended = False
        """Whether there are no more answers to be had."""
        self._in_message = False

    def ask(self, question: str, default: str = "", secret: bool = False) -> str:
        """Return the answer, which is empty for the default."""
        with _unseen(secret):
            print(f"{question}{f' [{default}]' if default else ''}: ", end="", flush=True)
            answer = self._next_line()
        if secret or not sys.stdin.isatty():
            print()
        return answer

    def _next_line(self) -> str:
        while line := sys.stdin.readline():
            answer = tidy(line)
            if found := _BOTFATHERS.search(answer):
                self._in_message = not found["last"]
                if token_in(answer):  # pasted as one line
                    self._in_message = False
                    return answer
            elif answer or not self._in_message:
                self._in_message = False
                return answer
        self.ended = True
        return ""


@contextmanager
def _unseen(hide: bool) -> Iterator[None]:
    """Unlike `getpass`, it throws away none of the lines of a paste."""
    if not (hide and sys.stdin.isatty()):
        yield
        return
    usual, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    quiet[3] &= ~termios.ECHO
    termios.tcsetattr(sys.stdin, termios.TCSADRAIN, quiet)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, usual)
