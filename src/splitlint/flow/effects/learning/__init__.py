"""Effects that learn from rows, predict them or score the predictions."""
