"""Reflex States, one for each thing that a player does."""
