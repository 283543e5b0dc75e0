"""The keys by which the writer and the readers of a data file meet."""

LOOSE = "~"
"""Starts a key that says only how a path ends."""
