"""The long run: `python -m tests.monkey [--seeds=20] [--first=100] [--steps=1500]`."""

import argparse
import logging
import tempfile
from hashlib import sha256
from pathlib import Path

from tests.monkey.monkey import run_monkey
from tests.redis_servers import RedisServer


def main(options):
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        for seed in range(options.first, options.first + options.seeds):
            server.flush()
            print(f"Seed {seed}: ", end="", flush=True)
            faults, live = bool(seed % 2), seed % 4 > 1
            monkey = run_monkey(server.url, seed, options.steps, faults, live)
            counts = ", ".join(f"{count} {name}" for name, count in monkey.counts.items())
            print(f"{counts}. Transcript {digest(monkey.world)}. Every check passed.")


def digest(world):
    """Of every call, with its time, its pictures and its reply. A seed always gives the same."""
    calls = repr(world.tg.calls)
    if world.web_url:  # on whichever port was free
        calls = calls.replace(world.web_url, "")
    return sha256(calls.encode()).hexdigest()[:12]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seeds", 20), ("first", 100), ("steps", 1500)):
        parser.add_argument(f"--{name}", type=int, default=default)
    logging.getLogger().setLevel(logging.ERROR)
    main(parser.parse_args())
