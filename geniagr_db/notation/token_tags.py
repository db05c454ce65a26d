"""Tags and lemmas in GR XML, as `cells|NNS|cell`. Each repeats its token, so that edits to the text cannot shift it."""

import re
from collections.abc import Sequence

from geniagr_db.notation.words import ITEM, unescape

_FIELD = r"((?>(?:\\.|[^|])*))"
_TAGGED = re.compile(rf"{_FIELD}\|?{_FIELD}\|?(.*)")


def read_token_tags(written: str, tokens: Sequence[str]) -> tuple[list[str], list[str]]:
    """The tag and the lemma of each token. One that has been edited since has neither."""
    found = (_TAGGED.match(item) for item in ITEM.findall(written))
    items = [[unescape(field) for field in item.groups()] for item in found if item]
    forms = [item[0] for item in items]
    if forms != tokens:
        from geniagr_db.alignment.tokens import link_tokens

        linked = {link.gold: items[link.system] for link in link_tokens(forms, tokens) if link.is_same_word}
        items = [linked.get(index, ["", "", ""]) for index in range(len(tokens))]
    return [item[1] for item in items], [item[2] for item in items]
