"""Effects that make, compute or pick columns."""
