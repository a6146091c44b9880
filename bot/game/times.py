"""Moments that are stored, and so must follow the machine's clock."""

from dataclasses import fields, is_dataclass
from typing import Annotated

Time = Annotated[float, "seconds since 1970"]


def set_back(value: object, seconds: float) -> None:
    """Move every `Time` within a value back, as the machine's clock has been."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            set_back(item, seconds)
    elif is_dataclass(value):
        for part in fields(value):
            item = getattr(value, part.name)
            if item and part.type in (Time, Time | None):
                setattr(value, part.name, item - seconds)
            else:
                set_back(item, seconds)
