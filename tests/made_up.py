"""Writes and loads small corpora."""

import tempfile
from pathlib import Path


def xml(sentences):
    """Each sentence is (id, text, relations), then any terms as (id, span, class). A document's id ends at a dot."""

    def element(name, text, relations, *terms):
        named = "".join(
            f'<term id="{term}" span="{first}:{last}"{f" sem={sem!r}" if sem else ""}>'
            f"{' '.join(text.split()[first - 1 : last])}</term>"
            for term, (first, last), sem in terms
        )
        document = name.partition(".")[0] if "." in name else ""
        lines = relations.replace(") (", ")\n(")
        return (
            f'<sentence id="{name}" document="{document}"><named_entities>{named}</named_entities>'
            f"<sentence_form>{text}</sentence_form><rasp>\n{lines}\n</rasp></sentence>\n"
        )

    return f"<corpus>\n{''.join(element(*sentence) for sentence in sentences)}</corpus>"


def numbered(sentences):
    """Numbered GR, from the relations of each sentence."""
    return "".join(
        f"{number}\n{text.replace(') (', ')' + chr(10) + '(')}\n" for number, text in enumerate(sentences, 1)
    )


def load(database, corpus, gold, runs):
    """Loads the text of a corpus, and of each named run."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "input").write_text(gold)
        database.load_corpus(corpus, file)
        for name, text in runs.items():
            file.write_text(text)
            database.load_run(name, file, corpus=corpus)
