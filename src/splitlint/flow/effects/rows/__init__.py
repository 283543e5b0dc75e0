"""Effects that pick, order, split or combine rows."""
