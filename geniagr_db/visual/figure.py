"""One sentence as an SVG file: an arc diagram for each run, and a key to the marks that they use."""

from geniagr_db.visual.layout import LABEL_SIZE, MARGIN, Diagram, lay_out, text_width
from geniagr_db.visual.placement import place
from geniagr_db.visual.sentences import UNSCORED, ShownSentence
from geniagr_db.visual.templating import render
from geniagr_db.visual.wrapping import wrapped

_MEANINGS = {"−": "missing", "+": "spurious", "≠": "wrong type, head or slot"}


def svg(sentence: ShownSentence, widest: int) -> str:
    panels = []
    for run, pairs in sentence.comparisons().items():
        line = place(sentence, pairs)
        panels.append((_caption(sentence.gold_name, run), wrapped(line, widest) if widest else [lay_out(line)]))
    diagrams = [diagram for _, lines in panels for diagram in lines]
    key = _key(sentence, diagrams)
    widths = [
        *(text_width(caption, LABEL_SIZE + 2) + 2 * MARGIN for caption, _ in panels),
        *(text_width(line, LABEL_SIZE) + 2 * MARGIN for line in key),
        *(diagram.width for diagram in diagrams),
    ]
    return render("figure.svg", sentence=sentence, panels=panels, key=key, width=max(widths)) + "\n"


def _caption(gold_name: str, run: str) -> str:
    if run:
        return f"Above the words: {gold_name}. Below: {run}."
    return "" if gold_name == "gold" else gold_name.capitalize()


def _key(sentence: ShownSentence, diagrams: list[Diagram]) -> list[str]:
    pairs = [pair for pairs in sentence.runs.values() for pair in pairs]
    signs = {pair.sign for pair in pairs if pair.is_error}
    marks = [f"{sign} {meaning}" for sign, meaning in _MEANINGS.items() if sign in signs]
    if any(pair.outcome == UNSCORED for pair in pairs):
        marks.append("( ) not scored")
    lines = ["; ".join(marks)] if marks else []
    if any(arc.rings for diagram in diagrams for arc in diagram.arcs):
        lines.append("? The word is repeated and has no position: the ringed end is a guess.")
    if not sentence.text or any(not word.is_token for diagram in diagrams for word in diagram.words):
        lines.append(
            "Words in italics are not tokens of the sentence."
            if sentence.text
            else "The corpus has no text: only the words that relations name are drawn."
        )
    return lines
