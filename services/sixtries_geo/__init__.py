"""Places, distances, the daily order and bonus rounds."""

import sixtries_old_paths  # noqa: F401
