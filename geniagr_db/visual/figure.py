"""One sentence as an SVG file: an arc diagram for each run, and a key to the marks that they use."""

from geniagr_db.visual.layout import LABEL_SIZE, MARGIN, Diagram, lay_out, text_width
from geniagr_db.visual.sentences import UNSCORED, ShownSentence
from geniagr_db.visual.templating import templates


def svg(sentence: ShownSentence) -> str:
    panels = {run: lay_out(sentence, pairs) for run, pairs in sentence.comparisons().items()}
    key = _key(sentence, list(panels.values()))
    captions = (text_width(caption, LABEL_SIZE + 1) + 2 * MARGIN for caption in (sentence.gold_name, *panels, *key))
    width = max([*captions, *(diagram.width for diagram in panels.values())])
    template = templates().get_template("figure.svg")
    return template.render(sentence=sentence, panels=panels, key=key, width=width) + "\n"


def _key(sentence: ShownSentence, diagrams: list[Diagram]) -> list[str]:
    pairs = [pair for pairs in sentence.runs.values() for pair in pairs]
    errors = sorted({(pair.sign, pair.outcome) for pair in pairs if pair.is_error})
    signs = {sign: " or ".join(kind for its_sign, kind in errors if its_sign == sign) for sign, _ in errors}
    marks = [f"{sign} {kinds}" for sign, kinds in signs.items()]
    if any(pair.outcome == UNSCORED for pair in pairs):
        marks.append("( ) not scored")
    lines = [";  ".join(marks)] if marks else []
    if any(arc.rings for diagram in diagrams for arc in diagram.arcs):
        lines.append("? The word is repeated and has no position: the ringed end is a guess.")
    if any(not word.is_token for diagram in diagrams for word in diagram.words):
        lines.append(
            "Words in italics are not tokens of the sentence."
            if sentence.tokens
            else "The corpus has no text: words are in the order of their first mention."
        )
    return lines
