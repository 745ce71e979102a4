"""Bots that play as people do, and the audit of what they were told."""
