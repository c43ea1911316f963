"""The games that a host can run: each has a `step`, and declares the view that it gives."""
