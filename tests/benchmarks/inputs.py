"""Large inputs: real files repeated, and corpora generated from the sample."""

import re
from pathlib import Path

from geniagr_db import sample

SAMPLE = Path(sample.__file__).parent
SAMPLE_SENTENCES = 40


def repeat_numbered(source, times, target):
    """A file of numbered sentences, repeated and renumbered."""
    header, *parts = re.split(r"(?m)^([0-9]+)$", source.read_text("utf-8"))
    bodies = parts[1::2] * times
    target.write_text(header + "".join(f"{number}{body}\n" for number, body in enumerate(bodies, 1)), "utf-8")
    return target


def repeat(text, times, target, before_id=None):
    """Text repeated, with a prefix that keeps each copy's ids apart."""
    with target.open("w", encoding="utf-8") as file:
        for copy in range(times):
            file.write(re.sub(before_id, rf"\g<0>{copy + 1}0", text) if before_id else text)
    return target


def generate(name, sentences, target):
    """Copies of a sample file. Each respells the nouns, so that the vocabulary grows as a real corpus's does."""
    parse = (SAMPLE / "spacy-trf.conllu").read_text("utf-8")
    nouns = set(re.findall(r"(?m)^\d+\t([a-z]{5,})\t\S+\tNOUN", parse)) - {"sentence", "corpus", "abstract", "category"}
    noun = re.compile(rf"\b(?:{'|'.join(sorted(nouns))})\b")
    parts = re.split(f"({noun.pattern})", (SAMPLE / name).read_text("utf-8"))
    with target.open("w", encoding="utf-8") as file:
        for copy in range(sentences // SAMPLE_SENTENCES):
            mark = chr(ord("a") + copy % 26) + chr(ord("a") + copy // 26 % 26)
            text = "".join(mark + part[2:] if index % 2 else part for index, part in enumerate(parts))
            file.write(text.replace("demo", f"copy{copy}-"))
    return target
