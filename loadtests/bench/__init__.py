"""One lean open-loop generator that drives Six Tries and a Colyseus room in turn."""
