"""Reads the values that options stand for: ids, parameters and SQL, each perhaps in a file."""

from pathlib import Path

from geniagr_db.errors import InputError


def ids_in(file: Path | None) -> list[str]:
    """The ids that a file lists, between white space or commas."""
    lines = [] if file is None else _text_of(file).split("\n")
    return [name for line in lines for name in line.partition("#")[0].replace(",", " ").split()]


def parameters_in(options: list[str] | None) -> dict[str, str]:
    """The values that `--param` options give."""
    parameters = {}
    for option in options or []:
        key, equals, value = option.partition("=")
        if not equals:
            raise InputError(f"--param takes KEY=VALUE, not '{option}'.")
        if key in parameters:
            raise InputError(f"--param {key} is given twice. A parameter has one value.")
        if value.startswith("@") and value[1:2] not in ("", "@"):
            try:
                parameters[key] = _text_of(value[1:])
            except InputError as error:
                raise InputError(f"{error}\nIf the value itself starts with @, write {key}=@{value}.") from error
        else:
            parameters[key] = value[1:] if value.startswith("@@") else value
    return parameters


def sql_in(argument: str) -> str:
    """The text of the .sql file or standard input that an argument names, or else the argument."""
    return _text_of(argument) if argument == "-" or argument.lower().endswith(".sql") else argument


def _text_of(path: Path | str) -> str:
    from geniagr_db.files.source import open_source

    with open_source(path) as source:
        return "\n".join(line for _, line in source.lines())
