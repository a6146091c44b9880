"""The measures, by the names that the command line takes."""

from collections.abc import Callable, Coroutine

from benchmarks.measures import memory, pace, picture, speed, store, strain
from benchmarks.report import Row
from benchmarks.rig.options import Options

MEASURES: dict[str, Callable[[Options], Coroutine[None, None, list[Row]]]] = {
    "saturation": speed.saturation,
    "steady": speed.steady,
    "picture": picture.picture,
    "pace": pace.pace,
    "trips": store.trips,
    "memory": memory.open_tables,
    "soak": memory.soak,
    "scale": store.scale,
    "neighbours": strain.neighbours,
    "webhook": speed.webhook,
    "overload": strain.overload,
}
