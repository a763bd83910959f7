"""What the bot counts for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("huzzah_moves", "Moves stored", ["game"])
ANSWER_SECONDS = Histogram(
    "huzzah_answer_seconds", "From receiving an interaction to having answered it", buckets=(0.025, 0.1, 0.3, 1, 3)
)
ERRORS = Counter("huzzah_errors", "Presses and messages that met a bug, or a database that was unavailable", ["kind"])
UNDELIVERED = Counter("huzzah_undelivered", "Requests that Discord refused, by what is done about it", ["fate"])
DM_PAUSES = Counter("huzzah_dm_pauses", "Times that Discord made the bot stop starting DMs", ["cause"])
DM_PAUSE_SECONDS = Gauge("huzzah_dm_pause_seconds", "How much longer the bot will start no DMs")
OPEN_TABLES = Gauge("huzzah_open_tables", "Lobbies and games on this process's shards")
BACKLOG = Gauge("huzzah_backlog_tables", "Tables that Discord does not yet show as they stand")
SET_ASIDE = Gauge("huzzah_set_aside", "Damaged tables and other rows that this process has set aside", ["kind"])
