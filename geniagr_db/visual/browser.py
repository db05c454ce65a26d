"""The data of the report's sentence browser: what its script filters by, and the cards that it shows."""

import base64
import zlib
from typing import Any

from geniagr_db.visual.layout import lay_out
from geniagr_db.visual.placement import place
from geniagr_db.visual.sentences import ShownSentence
from geniagr_db.visual.templating import templates, without_controls


def browser_data(sentences: list[ShownSentence]) -> dict[str, Any]:
    """A sentence has a list of keys and a card for each of `runs` in turn. It names a key by its place in `keys`."""
    keys: dict[str, int] = {}
    entries = [
        {
            "id": sentence.id,
            "text": sentence.text or _named_words(sentence),
            "keys": [
                sorted({keys.setdefault(pair.key, len(keys)) for pair in pairs})
                for pairs in sentence.comparisons().values()
            ],
            "cards": _cards(sentence),
        }
        for sentence in sentences
    ]
    return {"runs": list(sentences[0].comparisons()) if sentences else [], "keys": list(keys), "sentences": entries}


def _named_words(sentence: ShownSentence) -> str:
    """What can be searched for in a sentence that has no text."""
    named = (word.form for relation in sentence.relations for word in (relation.head, relation.dependent) if word)
    return " ".join(dict.fromkeys(named))


def _cards(sentence: ShownSentence) -> str:
    """The HTML is deflated, since diagrams are bulky and few are ever on the screen."""
    card = vars(templates().get_template("card.html").module)["card"]
    cards = (
        card(sentence, run, pairs, lay_out(place(sentence, pairs))) for run, pairs in sentence.comparisons().items()
    )
    return base64.b64encode(zlib.compress(without_controls("".join(cards)).encode(), 1)).decode()
