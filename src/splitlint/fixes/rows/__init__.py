"""The training rows of a later split, and how to name them at an earlier statement."""
