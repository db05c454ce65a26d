"""Writing corpora and runs as GR files."""

from geniagr_db.api.base import Base


class Writing(Base):
    pass
