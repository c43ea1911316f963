"""Where races are kept: in the database, which every process shares."""
