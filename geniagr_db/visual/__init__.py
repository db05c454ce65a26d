"""Sentences and reports for people to look at: terminal text, SVG arc diagrams and HTML."""

SENTENCES_DRAWN = 2_000
"""By default a report's browser stops here, at some 10 MB for two runs."""
