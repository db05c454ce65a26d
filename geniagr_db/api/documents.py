"""PubMed records."""

from geniagr_db.api.base import Base


class Documents(Base):
    pass
