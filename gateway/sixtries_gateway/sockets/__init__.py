"""WebSockets: sessions, their link to the room workers, and the fan-out of events."""
