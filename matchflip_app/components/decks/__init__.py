"""What the decks' pages look like."""
