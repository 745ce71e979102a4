"""A puzzle a day, for any game: its calendar, and its secret order of answers."""
