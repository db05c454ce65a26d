"""Made-up parses in Enju's tabular format."""

import re


def tabular(sentence):
    """Enju's rows for `word/TAG/type/ARG1/ARG2...`. An argument is a position from 1, or ?; ! marks a root."""
    items = [item.split("/") for item in sentence.split()]

    def word(position):
        if position == "?":
            return "UNKNOWN\t" * 4 + "-1"
        form, tag = items[int(position) - 1][:2]
        return f"{form.lstrip('!')}\t{form.lstrip('!').lower()}\t{tag}\t{tag}\t{int(position) - 1}"

    rows = []
    for position, (form, _, *predicate) in enumerate(items, 1):
        if form.startswith("!"):
            rows.append("ROOT\t" * 4 + f"-1\tROOT\tROOT\t{word(position)}")
        if predicate:
            kind, *arguments = predicate
            roles = [f"ARG{digit}" for digit in re.findall(r"\d", kind)] + ["MOD"] * ("_mod" in kind)
            rows += [f"{word(position)}\t{kind}\t{role}\t{word(at)}" for role, at in zip(roles, arguments, strict=True)]
    return "\n".join(rows) + "\n\n"
