"""WSJ-GR (gold*.rasp) and the GENIA-GR paper's figure: sentence(id(...) sentence_form(...) rasp(...))."""

import re
from collections.abc import Iterator

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.annotation import distinct_names, document_of, read_span
from geniagr_db.notation.comments import anchored, comments_in, heading_in, lines_of, without_lead
from geniagr_db.notation.relations import is_comment, read_relations, written_words
from geniagr_db.notation.tokeniser import tokenise
from geniagr_db.notation.words import Notation, is_escaping, notation_beside, split_tokens, unescape
from geniagr_db.records import Markup, Note, Sentence, Term
from geniagr_db.scheme import SLOTS

from .shared.sections import sections

NAME = "wsj-gr"

_START = re.compile(r"\n[ \t]*(sentence)[ \t]*\(", re.IGNORECASE)
_BRACKETED_LINE = re.compile(r"(?m)^[ \t)]*+[^\s)#%;/].*\)")
_NOTE = re.compile(r";;;(?<![^\s)];;;)(.*)")
_CATEGORY = re.compile(r"(?:\[category: ([^\]]*)\] ?)?(.*)")
_FIELD = re.compile(r"(?>(?:[\s)]++|[#%;].*+)*)(?:(\w++)[ \t]*\()?")
_MAIN_FIELD = r"\s*+(?i:sentence_form|named_entities|structure|rasp|term)\("
_BRACKET = re.compile(rf"(?>(?:[^()\\]++|\\.|\([^()\\]*+\)(?!{_MAIN_FIELD}))*)([()])", re.DOTALL)
_ANY_FIELD_NEXT = re.compile(r"[\s)]{0,200}+(?:\w++[ \t]*\(|(?>(?:[#%;].*+\n\s{0,200}+){1,200})\w++\(|\Z)")
_MAIN_FIELD_NEXT = re.compile(_MAIN_FIELD)
_TERM = re.compile(r"((?>(?:\s*+\w++[ \t]*+\([^()]*+\))*))\s*+\((.*)\)\s*", re.DOTALL)


def evidence(head: str) -> int:
    return len(re.findall(r"(?im)^[ \t]*(?:sentence|sentence_form|named_entities|rasp)[ \t]*\((?![^\n]*-\d+\)$)", head))


def read(source: Source) -> Iterator[Sentence]:
    heading: list[Markup] = []
    for start, line, body, is_last in sections(source, _START, "starts with sentence("):
        if start is None:
            if written_words(body):
                source.report(1, "relations come before any sentence(. If this is not WSJ-GR, check --input-format.")
            heading = heading_in(body)
            continue
        body, lead = (body, []) if is_last else without_lead(body)
        if sentence := _sentence(source, line, body, is_last):
            sentence.markup, heading = [*heading, *sentence.markup], lead
            yield sentence


def _sentence(source: Source, line: int, body: str, is_last: bool) -> Sentence | None:
    notes = _notes(line, body)
    if notes:
        body = _NOTE.sub("", body)
    fields: dict[str, str] = {}
    terms: list[Term] = []
    comments = [(note.line, Markup(name=str(number), text=";;;")) for number, note in enumerate(notes, 1)]
    markup: list[Markup] = []
    for name, field_line, value in _fields(source, line, body, comments):
        part, item = (name, "") if name in ("sentence_form", "rasp") else ("field", name)
        if name == "term":
            term, attributes = _term(source, field_line, value)
            terms.append(term)
            part, item = name, [*distinct_names(term.id for term in terms)][-1]
            markup += (Markup(part, item, "attribute", *attribute) for attribute in attributes.items())
        elif name in fields:
            source.report(field_line, f"the sentence has a second {name}(...). Start each sentence with sentence(.")
        elif name != "rasp":
            fields[name] = value
        else:
            sentence = Sentence(source.name, line, terms=terms, notes=notes)
            _add_relations(source, sentence, fields.pop("sentence_form", ""), field_line, value, is_last)
            _add_fields(sentence, fields)
            sentence.markup = [*markup, *_rasp_comments(sentence, field_line, value, comments)]
            return sentence
        for at, comment in sorted((pair for pair in comments if pair[0] <= field_line), key=lambda pair: pair[0]):
            markup.append(comment._replace(part=part, item=item, role="before" if at < field_line else "beside"))
            comments.remove((at, comment))
    return None


def _notes(line: int, body: str) -> list[Note]:
    if ";;;" not in body:
        return []
    comments = ((number, _NOTE.search(text)) for number, text in enumerate(body.split("\n"), line))
    parts = ((number, _CATEGORY.match(comment[1].lstrip(";").strip())) for number, comment in comments if comment)
    return [Note(found[2], found[1], number) for number, found in parts if found]


def _rasp_comments(sentence: Sentence, line: int, block: str, comments: list[tuple[int, Markup]]) -> Iterator[Markup]:
    """Anchor the comments and notes from just above rasp( to the next sentence."""
    comments = sorted([*comments, *comments_in(line, block)], key=lambda pair: pair[0])
    if comments:
        lines = enumerate(block.split("\n"), line)
        last = max((number for number, text in lines if text.strip() and not is_comment(text)), default=line)
        yield from (comment._replace(part="rasp", role="before") for at, comment in comments if at < line)
        yield from anchored((pair for pair in comments if line <= pair[0] <= last), lines_of(sentence.relations))
        yield from (comment._replace(part="sentence", role="after") for at, comment in comments if at > last)


def _fields(source: Source, line: int, body: str, comments: list[tuple[int, Markup]]) -> Iterator[tuple[str, int, str]]:
    """The name, line and content of each field. `rasp` is the last, and comes with its closing brackets.

    The comments between the fields are added to `comments`.
    """
    first_line, counted, position = line, 0, 0
    while field := _FIELD.match(body, position):
        line, counted = line + body.count("\n", counted, field.end()), field.end()
        comments += comments_in(line - field[0].count("\n"), field[0].lstrip(" )"))
        name, position = (field[1] or "").lower(), field.end()
        if name == "rasp":
            yield name, line, body[position:]
            return
        if not name and position == len(body):
            source.report(first_line, "the sentence has no rasp(...). Add it, or check that the file is not cut short.")
            return
        if not name:
            found = body[position : position + 60].partition("\n")[0]
            source.report(line, f"expected a field such as sentence_form(...) or rasp(...), but found '{found}'.")
            return
        if name != "named_entities":  # Its terms are read as fields, since the paper's figure never closes it.
            end = _closing_bracket(body, position)
            if end is None:
                source.report(line, f"{name}( is never closed. Close it, or check that the file is not cut short.")
                return
            yield name, line, body[position:end]
            position = end + 1


def _closing_bracket(body: str, position: int) -> int | None:
    """Where a field ends. Text may have a bracket without its partner, so what follows counts too."""
    depth = 1
    while bracket := _BRACKET.match(body, position):
        position = bracket.end()
        depth += 1 if bracket[1] == "(" else -1
        if bracket[1] == ")" and (_ANY_FIELD_NEXT if depth <= 0 else _MAIN_FIELD_NEXT).match(body, position):
            return position - 1
    return None


def _term(source: Source, line: int, written: str) -> tuple[Term, dict[str, str]]:
    """A term, and whatever else is stated of it."""
    found = _TERM.fullmatch(written)
    if not found:
        source.report(line, "the term is not written as term( id(T1) span(1:2) (its words)). Check its brackets.")
        return Term(None, None, None, None, "", line), {}
    stated = {name.lower(): unescape(value.strip()) for name, value in re.findall(r"(\w+)\s*\((.*?)\)", found[1])}
    first, last = read_span(source, line, stated.pop("span", None))
    return Term(
        stated.pop("id", None), stated.pop("sem", None), first, last, " ".join(split_tokens(found[2])), line
    ), stated


def _add_fields(sentence: Sentence, fields: dict[str, str]) -> None:
    # WSJ-GR gives two ids: the Penn Treebank's, and then the PARC 700's.
    ids = [unescape(name) for name in re.findall(r"(?:\\.|[^\s,])+", fields.pop("id", ""))]
    sentence.id = ids[0] if ids else None
    document = unescape(fields.pop("document").strip()) if "document" in fields else document_of(sentence.id)
    sentence.document_id = document or None
    sentence.fields = {name: value.strip() for name, value in fields.items()}
    if ids[1:]:
        sentence.fields = {"parc_id": ", ".join(ids[1:]), **sentence.fields}


def _add_relations(source: Source, sentence: Sentence, form: str, line: int, block: str, is_last: bool) -> None:
    tokens = split_tokens(form)
    if len(tokens) > limits.SENTENCE_TOKENS or len(_BRACKETED_LINE.findall(block)) > limits.SENTENCE_RELATIONS:
        raise source.error(
            sentence.line,
            f"the sentence has more than the limit of {limits.SENTENCE_TOKENS:,} tokens or "
            f"{limits.SENTENCE_RELATIONS:,} relations. Check that each sentence starts with sentence(.",
        )
    text = " ".join(tokens)
    lines, is_closed = _without_closing_brackets(block, text)
    if is_last and not is_closed:
        source.report(line, "rasp( is never closed. Close it, or check that the file is not cut short.")
    words = written_words(lines)
    notation = notation_beside(words, text)
    sentence.relations = read_relations(source, line, lines, notation)
    if notation is not Notation.PLAIN or sentence.terms:
        sentence.tokens = tokens  # Positions and spans count the items between spaces.
    elif text:
        sentence.text, sentence.tokens = text, tokenise(form, {unescape(word) for word in words})


def _without_closing_brackets(block: str, text: str) -> tuple[str, bool]:
    """The lines of a rasp block less the brackets that close it, which may follow any; and whether there were any."""
    lines = block.split("\n")
    is_closed = False
    for index, line in enumerate(lines):
        stem = line.rstrip(") \t")
        closing = line[len(stem) :]
        if not stem.strip("( \t") and ")" in closing:
            lines[index], is_closed = "", True
        elif closing.count(")") > 1 and not is_comment(line):
            own = _own_brackets(stem, closing, text)
            is_closed |= closing.count(")") > own.count(")") + 1
            lines[index] = stem + own + ")"
    return "\n".join(lines), is_closed


def _own_brackets(stem: str, closing: str, text: str) -> str:
    """Those of a line's last brackets that belong to a word, as in `CD4(+)`, `1)` or a bare `)`."""
    word = stem.split()[-1]
    if is_escaping(word):
        return closing[0]
    if closing.startswith(" ))") and ")" in text.split() and _lacks_dependent(stem):
        return " )"
    unclosed = word.count("(") - word.count(")")
    if unclosed <= 0:
        unclosed = int(f"{word})" in text.split() and text.count(")") > text.count("("))
    own = ")" * unclosed
    is_in_text = word + own in text if text else not word.endswith("(") and ":" not in word
    return own if is_in_text and "\\" not in word and closing.startswith(own + ")") else ""


def _lacks_dependent(stem: str) -> bool:
    name, *slots = stem.replace("(", "", 1).split()
    expected = SLOTS.get(name.lower(), ())
    return "dependent" in expected and len(slots) == expected.index("dependent")
