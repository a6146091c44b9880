"""The long run: `python -m tests.monkey [--seeds=20] [--first=100] [--steps=1500]`."""

import argparse
import asyncio
import logging
import tempfile
from pathlib import Path

from tests.monkey.monkey import Monkey
from tests.redis_servers import RedisServer
from tests.world import open_world


async def main(options):
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        for seed in range(options.first, options.first + options.seeds):
            server.flush()
            print(f"Seed {seed}: ", end="", flush=True)
            async with open_world(server.url, live=seed % 4 > 1) as world:
                monkey = Monkey(world, seed, faults=bool(seed % 2))
                hands = await monkey.run(options.steps)
            counts = f"{len(world.tg.calls)} calls, {monkey.buttons_checked} buttons looked at"
            played = f"{hands} hands in groups, {monkey.friends_hands} among friends"
            played += f", {monkey.pages.moves} moves on pages"
            print(f"{played}, {counts}, every check passed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seeds", 20), ("first", 100), ("steps", 1500)):
        parser.add_argument(f"--{name}", type=int, default=default)
    logging.getLogger().setLevel(logging.ERROR)
    asyncio.run(main(parser.parse_args()))
