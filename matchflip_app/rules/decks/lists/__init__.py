"""Lists that people already have, read as pairs: a start decides how, then slices follow."""
