"""Aligns a parser's sentences and tokens with gold's, by their text."""
