"""Where rooms are kept: in a folder for one process, or in Redis for any number."""
