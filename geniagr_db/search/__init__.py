"""Search patterns: reading them, and compiling them to SQL."""
