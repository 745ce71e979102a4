"""Every message and NATS subject, a module per peer and direction."""
