"""The GR types as loaders and writers need them: the rows of the view `gr_type`."""

from geniagr_db.catalogue import listed

SLOTS: dict[str, tuple[str, ...]] = {row["type"]: tuple(row["slots"]) for row in listed("gr_type")}
SUBTYPES = frozenset[str](subtype for row in listed("gr_type") for subtype in row["subtypes"])
