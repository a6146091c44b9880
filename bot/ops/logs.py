"""Logs that hold no secret and no line that the bot did not write."""

import logging
import re
import sys
import textwrap
import threading
from collections.abc import Iterable
from types import TracebackType
from urllib.parse import quote

REDACTED = "[secret]"

# Controls, line separators, marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

log = logging.getLogger(__name__)


def configure_logging(level: str | int, secrets: Iterable[str | None]) -> None:
    """Send every log record, warning and uncaught exception to stderr, without `secrets`."""
    handler = _Handler()
    handler.setFormatter(_Formatter(secrets))
    ours = logging.getLogger("bot")
    ours.setLevel(level)
    # Libraries stop at INFO: at DEBUG `telegram` prints every message, hidden cards included.
    logging.basicConfig(level=max(ours.level, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("aiohttp.access").setLevel(logging.CRITICAL)
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)
    sys.unraisablehook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)


class Redactor:
    def __init__(self, secrets: Iterable[str | None]) -> None:
        forms = {form for secret in secrets if secret for form in _spellings(secret)}
        # Longest first, as one secret may contain another.
        self._secrets = sorted(forms, key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, REDACTED)
        return text

    def line(self, text: str) -> str:
        return _escape(self.text(text))


class _Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__()
        self._redact = Redactor(secrets)

    def format(self, record: logging.LogRecord) -> str:
        message = self._redact.line(record.getMessage())
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"]
        trace = self.formatException(record.exc_info) if record.exc_info else record.stack_info
        if trace:
            # Indented, because an exception's text may hold a user's line breaks.
            escaped = "\n".join(map(_escape, self._redact.text(trace).split("\n")))
            lines.append(textwrap.indent(escaped, "  | ", lambda _: True))
        return "\n".join(lines)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            text = self.format(record)
        except Exception:
            # The standard handler would print the record's arguments as they are.
            text = f"A log message could not be formatted at {record.pathname}:{record.lineno}"
        try:
            sys.stderr.write(text + "\n")
            sys.stderr.flush()
        except (OSError, ValueError):
            pass  # a closed terminal or a full disk must not stop the game


def _spellings(secret: str) -> set[str]:
    """A secret as it is, as URLs and `repr` write it, and a token without the bot's id."""
    forms = {secret, quote(secret, safe=""), repr(secret)[1:-1], repr(secret.encode())[2:-1]}
    if token := re.fullmatch(r"\d+:([\w-]{20,})", secret):
        forms.add(token[1])
    return forms


def _escape(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    log.critical("Uncaught exception", exc_info=(kind, error or kind(), trace))
