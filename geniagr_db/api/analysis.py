"""Error analysis."""

from geniagr_db.api.base import Base


class Analysis(Base):
    pass
