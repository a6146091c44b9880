"""What Prometheus can scrape."""

from prometheus_client import Counter, Gauge, Histogram

TAP_SECONDS = Histogram(
    "sem_tap_seconds",
    "From receiving a tap to Telegram accepting its answer",
    buckets=(0.025, 0.05, 0.1, 0.2, 0.5, 1, 2, 5),
)
TABLE_LAG_SECONDS = Histogram(
    "sem_table_lag_seconds",
    "From a change of a table to its chat showing it",
    buckets=(0.5, 1, 2, 3.5, 6.5, 10, 30, 120),
)
RATE_LIMITED = Counter("sem_rate_limited", "Calls that Telegram refused with a 429")
PASSED_OVER = Counter("sem_updates_passed_over", "Updates that could not be read or handled")
DAMAGED_CHATS = Gauge("sem_damaged_chats", "Chats whose data this process could not read")
OPEN_TABLES = Gauge("sem_open_tables", "Open tables, in all processes together")
PLAYERS = Gauge("sem_players", "People at open tables, in all processes together")
HANDS = Counter("sem_hands", "Hands that this process has settled")
BACKLOG = Gauge("sem_backlog", "Calls to Telegram and commits that this process has under way")
