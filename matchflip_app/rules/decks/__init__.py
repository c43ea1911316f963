"""Decks of one's own: what they hold, how lists become them, and how they are dealt."""
