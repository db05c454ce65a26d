"""Saved queries, one to a file."""
