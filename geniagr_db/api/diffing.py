"""Differences between two corpora."""

from geniagr_db.api.base import Base


class Diffing(Base):
    pass
