"""A module for each command, with a function `command(settings, its arguments)`."""
