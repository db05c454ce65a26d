"""CoNLL-U, CoNLL-U Plus, CoNLL-X or CoreNLP's CoNLL, with UD, Stanford or ClearNLP (spaCy) labels; converted to GR."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from operator import itemgetter
from pathlib import Path

from geniagr_db import limits
from geniagr_db.files.source import CERTAIN, Source
from geniagr_db.records import Malformed, Multiword, Sentence

from .shared.word_rows import COLUMNS, NUMBERS, SPACE, add_parse

NAME = "conll"

_WORD_LINE = re.compile(
    r"(?m)^[ \t]*+[0-9]++(?: *+\t[^\t\n]*+){3}.*|^ *+[0-9]++ +(?:\S++ +){4,5}[0-9]++ +\S++(?: +\S++){0,2} *$"
)
_RUN_OR_LINE = re.compile(r"((?>(?:[0-9]{1,4}+\t.*+\n)+))|(.*+)\n")
_DECLARED = re.compile(r"(?im)^[ \t]*+#[ \t]*+global\.columns\s*=(.*)")
_NOT_A_WORD = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6})|\.[0-9]+)")
_FACT = re.compile(r"#\s*(sent_id|text|newdoc)(?: id)?\s*(?:=\s*(.*))?", re.IGNORECASE)
_CORENLP_COLUMNS = ("ID", "FORM", "LEMMA", "XPOS", "NER", "HEAD", "DEPREL")
_MOST_SKIPPED = 10
_CHECK_WHOLE = "Check that the file is whole, and that joined files each end with a newline."


@dataclass(slots=True)
class _Block:
    """The lines of one sentence."""

    start: int = 0
    facts: dict[str, str | None] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    multiwords: list[Multiword] = field(default_factory=list)


def evidence(head: str) -> int:
    if re.match(r"(?>(?:\s|#.*+)*)1(?:-[0-9]++)?(?:\t[^\t\n]++){9}\n", head):
        return CERTAIN
    return len(_WORD_LINE.findall(head))


def read(source: Source) -> Iterator[Sentence]:
    document, unnamed = None, 0
    for block in _blocks(source, _layout(source)):
        facts = block.facts
        if "newdoc" in facts and not (document := facts["newdoc"]):
            unnamed += 1
            document = f"{Path(source.name.removesuffix('.gz')).stem}-{unnamed}"
        sentence = Sentence(
            source.name, block.start, id=facts.get("sent_id"), document_id=document, text=facts.get("text")
        )
        add_parse(source, sentence, block.lines, block.rows, block.multiwords)
        if "" in sentence.tokens and not source.is_lenient:
            line = block.lines[[row[1] for row in block.rows].index("")]
            source.report(line, "the word's form is empty. Write the word in the second column.")
        if block.rows and not source.is_lenient and _FACT.search(block.rows[-1][-1]):
            source.report(block.lines[-1], f"a comment starts at the end of a word's line. {_CHECK_WHOLE}")
        if sentence.tokens or not block.rows:
            yield sentence


def _layout(source: Source) -> Sequence[str]:
    """The names of the file's columns."""
    if declared := _DECLARED.search(source.head):
        names = declared[1].upper().split()
        if names[:1] != ["ID"] or not {"FORM", "HEAD", "DEPREL"} <= set(names):
            raise source.error(1, "global.columns must start with ID, and have FORM, HEAD and DEPREL. Add them.")
        return names
    rows = [_split(line[0]) for line in islice(_WORD_LINE.finditer(source.head), 50)]
    if 2 * sum(bool(re.search(r"\t[a-z_]+_arg[0-9]", "\t".join(row[3:]))) for row in rows) > len(rows):
        raise source.error(1, "this is Enju's -conll output, which is not read. Run Enju with -xml, or with no option.")
    if 2 * sum(len(row) > 11 for row in rows) > len(rows):
        raise source.error(
            1,
            "this looks like CoNLL-2009, which has gold and predicted columns. Say which to read in a first line, "
            "such as `# global.columns = ID FORM _ LEMMA _ XPOS _ FEATS _ HEAD _ DEPREL` for the predicted ones.",
        )
    return _CORENLP_COLUMNS if 2 * sum(len(row) == 7 and not row[6].isdigit() for row in rows) > len(rows) else COLUMNS


def _blocks(source: Source, layout: Sequence[str]) -> Iterator[_Block]:
    """Each sentence. One ends where the next begins, since blank lines get lost and doubled."""
    block, space = _Block(), ""
    for line, text, tidy in _pieces(source, tuple(layout) == COLUMNS):
        expected, fact, row = NUMBERS[len(block.rows) + 1], None, tidy[0] if tidy else []
        if not tidy:
            # A token that is a line end breaks its row in two.
            text, space, source.is_open = space + text, "", False
            if "\t" in text and text.strip() in ("1", expected):
                space = f"{text} "
            if space or not (text := text.strip()):
                continue
            is_text = not block.rows and bool(block.facts.get("text")) and not text[0].isdigit()  # It had a line end.
            if not (fact := _FACT.fullmatch(text)) and not is_text:
                row = _columns(text, layout, expected if source.is_lenient or not block.rows else None)
        if _starts_sentence(block, fact[1].lower() if fact else row[0] if row else None):
            yield block
            block, expected = _Block(), "1"
        source.is_open = bool(row)
        if fact or row:
            block.start = block.start or line
        if fact:
            block.facts[fact[1].lower()] = fact[2] or None
        elif tidy and row[0] == expected:
            block.rows += tidy
            block.lines += range(line, line + len(tidy))
        elif row:
            for number, (written, columns) in enumerate(zip(text.split("\n"), tidy or [row], strict=True), line):
                _add_row(source, block, number, written, columns, len(layout))
        elif block.facts.get("text") and not (block.rows or source.is_lenient or text.startswith("#")):
            block.facts["text"] = f"{block.facts['text']} {text}"
        if len(block.rows) > limits.SENTENCE_TOKENS:
            raise source.too_large(block.start, "the parser split the text into sentences")
    if source.is_open and block.rows and _is_cut_short(block):
        source.cut_short(block.lines[-1])
    if block.rows or block.facts.keys() - {"newdoc"}:
        yield block


def _pieces(source: Source, has_ten_columns: bool) -> Iterator[tuple[int, str, list[list[str]]]]:
    """Each run of tidy rows that are numbered in order, with their columns, and each other line, with none."""
    for line, chunk in source.chunks():
        for run, other in _RUN_OR_LINE.findall(chunk):
            rows = [text.split("\t") for text in run[:-1].split("\n")] if run and has_ten_columns else []
            if rows and set(map(len, rows)) == {10} and " \t" not in run and "\t " not in run:
                first = int(rows[0][0])
                if list(map(itemgetter(0), rows)) == NUMBERS[first : first + len(rows)]:
                    yield line, run[:-1], rows
                    line += len(rows)
                    continue
            for text in run[:-1].split("\n") if run else [other]:
                yield line, text, []
                line += 1


def _starts_sentence(block: _Block, key: str | None) -> bool:
    """Whether a fact or a row's id starts the next sentence. A sentence with facts and no rows is a failed parse."""
    if key not in ("sent_id", "text", "newdoc"):
        return bool(block.rows) and (key or "").partition("-")[0] == "1"
    return bool(block.rows) or (bool(block.facts.keys() - {"newdoc"}) and key in (*block.facts, "newdoc"))


def _is_cut_short(block: _Block) -> bool:
    text, words = (
        "".join(filter(str.isalnum, each))
        for each in (block.facts.get("text") or "", "".join(row[1] for row in block.rows))
    )
    lacks_head = any(row[6].isdecimal() and row[6] not in NUMBERS[: len(block.rows) + 1] for row in block.rows)
    return lacks_head or (text != words and text.startswith(words))


def _split(text: str) -> list[str]:
    return [column.strip() for column in text.strip().split("\t" if "\t" in text else None)]


def _columns(text: str, layout: Sequence[str], expected: str | None) -> list[str]:
    """The ten columns of an untidy row, or only the first two of a damaged one. A comment and a title have none.

    Where a title may start with a number, `expected` is the one that would make it a row.
    """
    row = _split(text)
    if text.startswith(("#", "--", ":-")) or row[0].upper() == "ID":
        return []
    is_space = row[1:2] == [""] and not re.match(r"[0-9]+\t\t[^\t]", text)
    if is_space:  # It may be a tab, and so may its lemma.
        row = [row[0], "_", "_", *row[3:][3 - len(layout) :]]
    is_row = "\t" in text or _WORD_LINE.match(text) or len(row) == len(layout)
    if row[0].isdigit() and is_row and layout.index("DEPREL") < len(row) and (len(row) <= 10 or layout is not COLUMNS):
        named = dict(zip(layout, row, strict=False)) | ({"UPOS": SPACE} if is_space else {})
        return [named.get(name, "_") for name in COLUMNS]
    is_title = row[0] != expected if expected else not text[0].isdigit()
    return [] if is_title and "\t" not in text and not _NOT_A_WORD.fullmatch(row[0]) else [*row, ""][:2]


def _add_row(source: Source, block: _Block, line: int, text: str, row: list[str], width: int) -> None:
    number = len(block.rows) + 1
    if span := _NOT_A_WORD.fullmatch(row[0]):
        block.multiwords += [Multiword(int(span[1]), int(span[2]), row[1])] if span[2] else []
        return
    if len(row) < 10:
        found = f"this has {len(_split(text))} and starts with {row[0][:20]!r}"
        source.malformed(
            Malformed(line, f"a word's line has {width} columns between tabs, but {found}. {_CHECK_WHOLE}", text)
        )
    elif row[0] != NUMBERS[number] and not (source.is_lenient and row[0] in NUMBERS[number : number + _MOST_SKIPPED]):
        message = f"word {number} was expected, not {row[0][:20]}. Number each sentence's words from 1."
        source.malformed(Malformed(line, message, text))
        source.raise_reported()
    if row[0] in NUMBERS[number : number + _MOST_SKIPPED]:
        for added in [*([skipped, ""] for skipped in NUMBERS[number : int(row[0])]), row]:
            block.rows.append(added + ["_"] * (10 - len(added)))
            block.lines.append(line)
