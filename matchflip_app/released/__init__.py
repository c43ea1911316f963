"""What earlier releases offered under names that the rest of the package no longer uses."""
