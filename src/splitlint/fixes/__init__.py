"""Edits that mend findings. A rule says what is needed, the trace what the values are, and this package writes it."""
