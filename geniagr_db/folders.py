"""Where the folders that install inside this package are, in a checkout or a wheel."""

from importlib import import_module
from pathlib import Path


def _folder(name: str) -> Path:
    return Path(import_module(f"geniagr_db.{name}").__path__[0])


SQL = _folder("sql")
QUERIES = _folder("queries")
LOADERS = _folder("loaders")
