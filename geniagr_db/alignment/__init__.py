"""Pairs the sentences of two versions of a text, and aligns their tokens."""
