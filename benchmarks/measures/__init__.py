"""The measures, by the names that the command line takes."""

from collections.abc import Callable, Coroutine

from benchmarks.measures import (
    bulk,
    evening,
    live,
    live_overload,
    memory,
    pace,
    page,
    picture,
    solo,
    speed,
    store,
    strain,
)
from benchmarks.report import Row
from benchmarks.rig.options import Options

Measure = Callable[[Options], Coroutine[None, None, list[Row]]]

SIMULATED: dict[str, Measure] = {
    "bulk": bulk.bulk,
    "evening": evening.evening,
    "solo": solo.solo,
    "pace": pace.pace,
}
MEASURES: dict[str, Measure] = {
    "saturation": speed.saturation,
    "steady": speed.steady,
    "small": speed.small,
    "live": live.live,
    "live-overload": live_overload.live_overload,
    "crowded": page.crowded,
    "first-load": page.first_load,
    "picture": picture.picture,
    "trips": store.trips,
    "memory": memory.open_tables,
    "soak": memory.soak,
    "scale": store.scale,
    "neighbours": strain.neighbours,
    "webhook": speed.webhook,
    "overload": strain.overload,
    **SIMULATED,
}
