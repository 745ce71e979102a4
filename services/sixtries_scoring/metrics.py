from prometheus_client import Counter

ROWS_SCORED = Counter("sixtries_rows_scored", "Leaderboard rows worked out")
GAMES_SCORED = Counter("sixtries_results_scored", "Final standings worked out")
