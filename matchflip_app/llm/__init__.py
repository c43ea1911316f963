"""Boards, hints and pictures from a model. `studio.Studio` is the way in."""
