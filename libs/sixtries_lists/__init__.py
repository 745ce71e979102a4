"""Reads hosts' own lists. It knows a game only by its `Vocabulary`."""
