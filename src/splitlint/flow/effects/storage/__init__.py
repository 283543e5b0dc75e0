"""Effects on paths and files."""
