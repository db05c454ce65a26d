"""Sentences and reports for people to look at: terminal text, SVG arc diagrams and HTML."""

FIGURE_WIDTH = 900
"""In pixels. Across a page, the words of a figure this wide are about the size of a footnote's."""

SENTENCES_DRAWN = 2_000
"""By default a report's browser stops here, at some 10 MB for two runs."""
