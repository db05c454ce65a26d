"""Sentences and reports for people to look at."""

from geniagr_db.api.base import Base


class Reporting(Base):
    pass
