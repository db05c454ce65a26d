"""Comparisons of runs."""

from geniagr_db.api.base import Base


class Comparing(Base):
    pass
