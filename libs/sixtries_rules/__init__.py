"""The games as pure functions: no I/O, no clock, no asyncio."""
