"""The one error that users are meant to see."""

from collections.abc import Iterable


class InputError(Exception):
    """Bad input or usage. The message gives the place, the cause and the remedy."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known name, or else listing them."""
    from difflib import get_close_matches

    by_lower_case = {option.lower(): option for option in known}
    if nearest := get_close_matches(name.lower(), by_lower_case, n=1):
        return f"Did you mean '{by_lower_case[nearest[0]]}'?"
    if not by_lower_case:
        return "There are none yet."
    options = list(by_lower_case.values())
    return f"Choose from: {', '.join(options[:30])}{', ...' if options[30:] else '.'}"


def require_known(kind: str, name: str, known: Iterable[str]) -> str:
    """Return `name` if it is known, and refuse it with a suggestion if not."""
    options = list(known)
    if name not in options:
        raise InputError(f"There is no {kind} named '{name}'. {suggestion(name, options)}")
    return name
