"""The code that one library needs beyond its library data, in one file each."""
