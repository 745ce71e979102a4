"""Places, silhouettes, distances, the daily order and the bonus rounds."""
