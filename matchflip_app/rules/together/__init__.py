"""Pairs for two to four players: in a room, or round one device."""
