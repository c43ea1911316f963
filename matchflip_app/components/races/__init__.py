"""What the races' pages look like."""
