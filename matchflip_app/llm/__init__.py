"""Boards, hints and pictures from a model. `client.ModelClient` is the way in."""
