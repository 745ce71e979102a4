"""HTTP, WebSockets and the built pages. Knows no rules, no answers and no Redis."""

import sixtries_old_paths  # noqa: F401
