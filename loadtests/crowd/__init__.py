"""One big room that does the heaviest things that a room can, for the scenario `neighbours`."""
