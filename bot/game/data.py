"""The base of commands, changes and events: each subclass is a frozen dataclass."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Data:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
