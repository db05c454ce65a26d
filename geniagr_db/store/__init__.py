"""The database file: opening it safely, keeping it current, and putting records in it."""
