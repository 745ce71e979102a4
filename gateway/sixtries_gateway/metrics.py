from prometheus_client import Counter, Gauge, Histogram

from sixtries_runtime.metrics import SECONDS

SOCKETS = Gauge("sixtries_sockets", "Open WebSockets")
ROOMS = Gauge("sixtries_rooms", "Rooms with a socket on this gateway")
OVERLOADED = Gauge("sixtries_overloaded", "1 while new rooms and joins are refused")
REPLY_SECONDS = Histogram(
    "sixtries_reply_seconds", "From an operation's arrival to its outcome", buckets=SECONDS
)
REFUSALS = Counter("sixtries_refusals", "Refusals sent to clients", ["code"])
DOCUMENTS_MADE = Counter("sixtries_documents_made", "Results, CSV files, reviews and reports made")
RESYNCS = Counter("sixtries_resyncs", "Rooms fetched again because an event was missed")
RESENDS = Counter("sixtries_resends", "Operations sent again because no worker answered")
SLOW_CLIENTS = Counter("sixtries_slow_clients", "Sockets dropped because they did not read")
