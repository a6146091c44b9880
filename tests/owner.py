"""The owner's commands, in this process."""

import time
from types import SimpleNamespace
from unittest.mock import patch

from bot.ops import blocking, broadcast, status
from bot.ops.data import commands
from bot.ops.settings import Settings
from bot.store.errors import StoreError


class Owner:
    """On the Redis at `url`, or else on the embedded one. `data_dir` also keeps the erasures."""

    def __init__(self, url, data_dir, now=time.time):
        self.clock = SimpleNamespace(time=now, monotonic=time.monotonic)
        self.settings = Settings(redis_url=url, data_dir=data_dir)

    async def __call__(self, name, *arguments, **options):
        module = next(one for one in (commands, blocking, broadcast, status) if hasattr(one, name))
        with patch.object(module, "time", self.clock):
            await getattr(module, name)(self.settings, *arguments, **options)

    async def refusal(self, name, *arguments, **options):
        try:
            await self(name, *arguments, **options)
        except StoreError as error:
            assert "\n" not in str(error)
            return str(error)
        raise AssertionError(f"{name} was not refused")
