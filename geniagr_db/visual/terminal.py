"""One sentence as text: its words, terms and notes, then the corpus's relations beside each run's."""

import io

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from geniagr_db.rendering import printable
from geniagr_db.visual.sentences import MATCHED, UNSCORED, Pair, ShownSentence

_UNLIMITED = 10_000
_STYLES = {MATCHED: "green", UNSCORED: "dim", "missing": "bold red", "spurious": "bold magenta"}


def text(sentence: ShownSentence, corpus: str, width: int | None, colour: bool) -> str:
    output = io.StringIO()
    console = Console(
        file=output, width=width or _UNLIMITED, color_system="standard" if colour else None, force_jupyter=False
    )
    console.print(_plain(f"{corpus} {sentence.id}", "bold"))
    console.print(_words(sentence))
    for term in sentence.terms:
        span = f"{term.first_position}-{term.last_position}" if term.first_position else None
        about = ", ".join(filter(None, (term.sem, span)))
        name = f"term *{term.id}*" if term.id else "term"
        console.print(_plain(f"{name}: ", "cyan") + _plain(f"{term.form} ({about})" if about else term.form))
    for note in sentence.notes:
        name = f"note ({note.category})" if note.category else "note"
        console.print(_plain(f"{name}: ", "cyan") + _plain(" ".join(note.text.split())))

    # As many runs as fit stand side by side.
    groups: list[list[str]] = [[]]
    unlimited = console.options.update(width=_UNLIMITED)
    for run in sentence.runs:
        wider = _table(sentence, [*groups[-1], run])
        if groups[-1] and console.measure(wider, options=unlimited).maximum > console.width:
            groups.append([])
        groups[-1].append(run)
    for runs in groups:
        console.print("", _table(sentence, runs))
    return "\n".join(line.rstrip() for line in output.getvalue().rstrip().split("\n"))


def _plain(words: str | None, style: str = "") -> Text:
    """Neither rich nor the terminal finds markup in this."""
    return Text(printable(words or ""), style)


def _words(sentence: ShownSentence) -> Text:
    if sentence.has_positions and sentence.tokens:
        return Text(" ").join(_plain(form) + _plain(f":{at}", "dim") for at, form in sentence.tokens.items())
    return _plain(sentence.text) if sentence.text else _plain("(The corpus has no text.)", "dim")


def _table(sentence: ShownSentence, runs: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in (sentence.gold_name, *runs):
        table.add_column(_plain(name), overflow="fold")
    columns = [sentence.runs[run] for run in runs]
    golds = dict(enumerate(sentence.relations.values()))
    for index in range(max(map(len, columns), default=len(golds))):
        cells = (_cell(sentence, pairs[index]) if index < len(pairs) else Text() for pairs in columns)
        table.add_row(_plain(sentence.written(golds.get(index))), *cells)
    return table


def _cell(sentence: ShownSentence, pair: Pair) -> Text:
    cell = _plain(pair.sign, style := _STYLES.get(pair.outcome, "bold yellow"))
    if pair.outcome != MATCHED:
        cell += _plain(f" {pair.outcome}", style)
    system = sentence.written(pair.system)
    if system and system != sentence.written(pair.gold):
        cell += _plain(f" {system}")
    return cell
