"""One file for each route, joining a game to its components."""
