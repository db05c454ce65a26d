"""Turns phrase-structure trees into head-marked arcs. SQL gives the arcs their dependency labels."""
