"""Puts records into temporary tables, from which SQL stores them as a corpus or a run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from geniagr_db.records import Parse, Sentence
from geniagr_db.store.session import Session

_BATCH = 2048
_TABLES = {
    "staged_sentence": """ordinal integer, stated_id varchar, stated_number integer, document_id varchar,
        text varchar, tokens varchar, lemmas varchar, tags varchar, is_lemmatised boolean,
        fields map(varchar, varchar), file varchar, line integer""",
    "staged_lines": "ordinal integer, first_id integer, line integer, text varchar",
    "staged_term": """ordinal integer, term_id varchar, sem varchar, first_position integer, last_position integer,
        form varchar, line integer""",
    "staged_entity": """ordinal integer, entity_id varchar, sem varchar, first_position integer, last_position integer,
        form varchar, line integer""",
    "staged_note": "ordinal integer, note_id integer, text varchar, category varchar, line integer",
    "staged_parse": "ordinal integer, label_set varchar, words varchar, arcs varchar",
}


def stage(session: Session, sentences: Iterable[Sentence], corpus: str, run: str | None) -> set[str]:
    """Fill the staged tables, and store parses and their problems. Returns the names of the tables that got rows."""
    session.connection.execute(";".join(f"create temp table {name} ({body})" for name, body in _TABLES.items()))
    session.run_step("staged_token")
    filled: set[str] = set()
    rows: defaultdict[str, list[Sequence[object]]] = defaultdict(list)

    def flush() -> None:
        filled.update(rows)
        while rows:
            session.append(*rows.popitem())

    next_id = 1
    for ordinal, sentence in enumerate(sentences, 1):
        rows["staged_sentence"].append(_row(ordinal, sentence, session.converts))
        for line, text in sentence.relations:
            rows["staged_lines"].append((ordinal, next_id, line, text))
            next_id += text.count("\n") + 1
        if sentence.tokens:
            filled.add("staged_token")
        if sentence.terms:
            rows["staged_term"] += [(ordinal, *term) for term in sentence.terms]
        if sentence.entities:
            rows["staged_entity"] += [(ordinal, *entity) for entity in sentence.entities]
        if sentence.notes:
            rows["staged_note"] += [(ordinal, number, *note) for number, note in enumerate(sentence.notes, 1)]
        if sentence.problems:
            rows["parse_problem"] += [(corpus, run, ordinal, message, line) for line, message in sentence.problems]
        if parse := sentence.parse:
            rows["staged_parse"].append(_packed(ordinal, parse))
            if parse.brackets:
                rows["constituent"] += [(corpus, run, ordinal, *bracket, None) for bracket in parse.brackets]
            if parse.multiwords:
                rows["multiword_token"] += [(corpus, run, ordinal, *token) for token in parse.multiwords]
        if ordinal % _BATCH == 0:
            flush()
    flush()
    if "staged_parse" in filled:
        session.run_step("unpack_words", corpus=corpus, run=run)
        session.run_step("unpack_arcs", corpus=corpus, run=run)
    return filled


def clear_stage(session: Session) -> None:
    """Drop the staged tables, the conversion's among them."""
    staged = session.values(
        "select table_name from duckdb_tables() where database_name = 'temp' and table_name ^@ 'staged_'"
    )
    session.connection.execute(";".join(f"drop table temp.{name}" for name in staged))


def _packed(ordinal: int, parse: Parse) -> tuple[int, str, str, str]:
    words = [
        f"{position}\x1f{form}\x1f{lemma or ''}\x1f{tag or ''}\x1f{universal or ''}\x1f{features or ''}\x1f{line}"
        for position, form, lemma, tag, universal, features, line in parse.nodes
    ]
    arcs = [f"{head}\x1f{dependent}\x1f{label}\x1f{line}" for head, dependent, label, line in parse.arcs]
    return ordinal, parse.label_set, "\x1e".join(words), "\x1e".join(arcs)


def _row(ordinal: int, sentence: Sentence, tags_tokens: bool) -> tuple[object, ...]:
    lemmas, tags = sentence.lemmas, sentence.tags
    if sentence.parse and tags_tokens and not (lemmas or tags):
        lemmas, tags = [""] * len(sentence.tokens), [""] * len(sentence.tokens)
        for node in sentence.parse.nodes:
            lemmas[node.position - 1], tags[node.position - 1] = node.lemma or "", node.tag or node.universal_tag or ""
    return (
        ordinal,
        sentence.id,
        sentence.number,
        sentence.document_id,
        sentence.text,
        # One text crosses into DuckDB many times as fast as a list.
        "\n".join(sentence.tokens) or None,
        "\n".join(lemmas) if any(lemmas) else None,
        "\n".join(tags) if any(tags) else None,
        sentence.lemmatised,
        sentence.fields or None,
        sentence.file,
        sentence.line,
    )
