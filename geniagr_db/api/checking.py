"""Consistency checks."""

from geniagr_db.api.base import Base


class Checking(Base):
    pass
