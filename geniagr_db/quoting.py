"""Names and text as SQL."""


def quoted(*names: str) -> str:
    """A name, or the parts of a qualified one, as SQL."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def literal(text: str) -> str:
    """Text as SQL, for the few statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"
