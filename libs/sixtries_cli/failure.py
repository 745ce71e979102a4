class Failure(Exception):
    """Ends the command with one plain line that says what to do."""
