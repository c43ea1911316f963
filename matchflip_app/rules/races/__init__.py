"""Races: everyone plays their own round of the same pairs, and the results are compared."""
