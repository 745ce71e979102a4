"""Members, phases, deadlines and progress: decides, stores, then tells."""

import sixtries_old_paths  # noqa: F401
