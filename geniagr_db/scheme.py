"""The GR types as loaders and writers need them, read from the SQL that states them."""

import re

from geniagr_db.folders import SQL

_ROWS = re.findall(r"\(\d+, '(\w+)', \[(.*?)\], \[.*?\], \[(.*?)\]\)", (SQL / "scheme/gr_type.sql").read_text("utf-8"))

SLOTS: dict[str, tuple[str, ...]] = {name: tuple(re.findall(r"\w+", slots)) for name, slots, _ in _ROWS}
SUBTYPES = frozenset(subtype for _, _, subtypes in _ROWS for subtype in re.findall(r"\w+", subtypes))
