"""What playing together looks like: the way in, the lobby and the table."""
