"""How far a long command has got: a bar on standard error, if that is a terminal."""

from collections.abc import Iterable
from functools import partial
from typing import NoReturn, TypeVar

from tqdm import tqdm

T = TypeVar("T")

_bar = partial(tqdm, leave=False, delay=1, disable=None)


def progress(doing: str, unit: str, items: Iterable[T], total: int | None = None) -> Iterable[T]:
    return _bar(items, desc=doing, unit=f" {unit}", total=total)


def counter(
    doing: str, unit: str, total: int | None = None, shown: bool = True
) -> "tqdm[NoReturn]":
    """A progress bar for work that calls `update` itself."""
    return _bar(desc=doing, unit=f" {unit}", total=total, disable=None if shown else True)
