"""What earlier releases offered under names that the rest of the package no longer uses.

`names` says where each is now, and `finder` serves them. The other modules hold adapters, and are
imported only when an old name is used.
"""
