"""The settings, and the running store, rooms and model client that States use."""
