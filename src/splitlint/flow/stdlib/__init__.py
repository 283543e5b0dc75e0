"""The standard library, where it calls the user's code, builds objects or holds settings."""
