"""Writes a stored corpus or run as a GR file. Each format's module has `write(stored, file)`."""
