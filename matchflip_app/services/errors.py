"""The error that a host is meant to read."""


class StartError(Exception):
    """Stops the start. Its message is the one line that is printed."""
