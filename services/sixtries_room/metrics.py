from prometheus_client import Counter, Gauge, Histogram

from sixtries_runtime.metrics import SECONDS

STORE_SECONDS = Histogram(
    "sixtries_redis_seconds", "Round trip of a Redis script", ["script"], buckets=SECONDS
)
STORE_FAILURES = Counter("sixtries_redis_failures", "Redis round trips that failed")
STORE_BYTES = Gauge("sixtries_store_bytes", "The store's size, as last measured")
STORE_MAX_BYTES = Gauge("sixtries_store_max_bytes", "The size past which new rooms are refused")
GUESSES = Counter("sixtries_guesses", "Guesses stored")
ROOMS_CREATED = Counter("sixtries_rooms_created", "Rooms created")
GAMES_FINISHED = Counter("sixtries_games_finished", "Games that have ended")
GAMES_READ = Counter("sixtries_games_read", "Finished games read from Redis")
CONFLICTS = Counter("sixtries_conflicts", "Changes decided again because the room had moved on")
JOBS_SHED = Counter(
    "sixtries_jobs_shed", "Jobs turned away because they came late or found no room"
)
JOBS_WAITING = Gauge("sixtries_jobs_waiting", "Jobs in this worker's queue")
