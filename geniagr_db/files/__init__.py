"""Opening files to read, and writing them whole."""
