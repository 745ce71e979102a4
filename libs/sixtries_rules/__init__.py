"""The games as pure functions: no I/O, no clock, no asyncio."""

import sixtries_old_paths  # noqa: F401
