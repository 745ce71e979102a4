"""Turns progress into leaderboard rows, final standings and the series."""
