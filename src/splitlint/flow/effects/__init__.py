"""What each role of the library data does to evaluated arguments. `dispatch` is the way in.

Each module below this package registers its roles when it is imported.
"""
