"""Parquet."""

from geniagr_db.api.base import Base


class Exporting(Base):
    pass
