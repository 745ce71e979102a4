"""Places, distances, the daily order and bonus rounds."""
