"""Column comments, taken from the SQL: the remark beside a column, or beside the first of its name."""

import re
from functools import cache

from geniagr_db.catalogue import entries, in_order
from geniagr_db.catalogue.tables import tables


def column_comment(owner: str, column: str) -> str | None:
    """The comment on a column of a table, view or table macro."""
    sources = [owner, *(entry.name for entry in reversed(in_order([owner]))), *tables(), *entries()]
    return next((comment for source in sources if (comment := _remarks(source).get(column))), None)


@cache
def _remarks(name: str) -> dict[str, str]:
    if name in tables():
        return tables()[name].columns
    return dict(re.findall(r'(?m)\b(\w+)"?,? -- (.*)$', entries()[name].sql)) if name in entries() else {}
