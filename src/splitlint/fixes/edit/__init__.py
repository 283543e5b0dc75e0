"""Reading and changing the text of one file. Knows nothing of what its values are."""
