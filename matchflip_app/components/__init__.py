"""What things look like. Components take a view and actions, and know no State."""
