# mypy cannot follow the mapping of loaders/ into this package.
from loaders import genia as genia
