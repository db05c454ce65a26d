"""Syntax that several formats share."""
