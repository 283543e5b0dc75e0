"""Methods and attributes, by the kind of value that they are read from."""
