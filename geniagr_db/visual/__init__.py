"""Sentences and reports for people to look at: terminal text, SVG arc diagrams and HTML."""
