"""What `check` prints: a line for each thing that it tried."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

from bot.ops.logs import Redactor


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL"]
    """Only what stops play fails."""
    subject: str
    text: str


ok, warn, fail = partial(Finding, "ok"), partial(Finding, "warn"), partial(Finding, "FAIL")


class Report:
    def __init__(self, secrets: Iterable[str]) -> None:
        self._clean = Redactor(secrets).line
        self._verdicts: Counter[str] = Counter()

    def add(self, finding: Finding) -> None:
        self._verdicts[finding.verdict] += 1
        print(self._clean(f"{finding.verdict:4}  {finding.subject}: {finding.text}"), flush=True)

    @property
    def failed(self) -> bool:
        return bool(self._verdicts["FAIL"])

    @property
    def verdict(self) -> str:
        failures, warnings = self._verdicts["FAIL"], self._verdicts["warn"]
        if failures:
            return f"The bot cannot play yet. Failures: {failures}. Warnings: {warnings}."
        return f"The bot can play. Warnings: {warnings}."
