"""Reads JSON Lines in which each line has a sentence's `id` and a parser's `output` for it, in any text format."""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from geniagr_db.errors import InputError
from geniagr_db.files.source import NO_PARSE, InMemory, Source, open_source
from geniagr_db.records import Malformed, Sentence

Reader = Callable[[Source], Iterator[Sentence]]

_KINDS = ("GRs", "dependencies", "trees")
# A chat template may supply the opening tag, so that the answer has only the closing one.
_OPENING_THOUGHTS = r"(?s)\A.*?</think(?:ing)?>"


class _Answer(NamedTuple):
    id: str
    line: int
    text: str


def read_answers(source: Source, read: Reader) -> Iterator[Sentence]:
    """The sentences that `read` finds in each output. An answer that has none is a failed parse."""
    answers = _answers(source)
    numbers = _numbers([answer.id for answer in answers])
    # Batches come back in any order, and programs often count from 0.
    answers.sort(key=lambda answer: numbers[answer.id])
    shift = 0 in numbers.values()
    readings = [_reading(source, answer, read) for answer in answers]
    usual = max(_KINDS, key=[_kind(sentences[0]) for sentences, _ in readings if sentences].count)
    for answer, (sentences, faults) in zip(answers, readings, strict=True):
        if sentences and _kind(sentences[0]) != usual:
            sentences, faults = [], [Malformed(0, f"most answers are {usual}, but this is not.", answer.text, "answer")]
        for fault in faults:
            source.malformed(fault._replace(line=answer.line))
        for sentence in sentences or [Sentence(source.name, answer.line)]:
            sentence.file, sentence.line, sentence.id = source.name, answer.line, answer.id
            sentence.number = numbers[answer.id] + shift
            sentence.problems = [problem._replace(line=answer.line) for problem in sentence.problems]
            yield sentence


def _kind(sentence: Sentence) -> str:
    return "GRs" if sentence.parse is None else "trees" if sentence.parse.brackets else "dependencies"


def _numbers(ids: list[str]) -> dict[str, int]:
    """The number in each id, such as `7` or `request-7`, if they count the sentences; or else its place in the file."""
    found = [match for name in ids if (match := re.fullmatch("([^0-9]*)([0-9]{1,9})", name))]
    numbers, prefixes = {match[0]: int(match[2]) for match in found}, {match[1] for match in found}
    if len(found) == len(ids) and (prefixes == {""} or (len(prefixes) == 1 and min(numbers.values()) <= 1)):
        return numbers
    return {name: number for number, name in enumerate(ids, 1)}


def _answers(source: Source) -> list[_Answer]:
    answers: dict[str, _Answer] = {}
    for line, text in source.lines():
        if not text.strip():
            continue
        try:
            record = json.loads(text, parse_float=lambda number: number.removesuffix(".0"))
            name, output = record["id"], record["output"] or ""
            output = output if isinstance(output, str) else "\n".join(output if isinstance(output, list) else [output])
            name = str(name).encode().decode()
        except (ValueError, LookupError, TypeError, RecursionError):
            source.report(line, 'expected a line of JSON such as {"id": 1, "output": "..."}. Check that it is whole.')
            continue
        if (first := answers.setdefault(name, _Answer(name, line, output))).line != line:
            source.report(line, f"id {name[:60]} was answered on line {first.line} too. Keep one answer for each id.")
    return list(answers.values())


def _reading(source: Source, answer: _Answer, read: Reader) -> tuple[list[Sentence], list[Malformed]]:
    """An answer's sentences, and what is malformed in it."""
    if not answer.text.strip():
        return [], []
    text = re.sub(_OPENING_THOUGHTS, "", answer.text) if source.is_lenient else answer.text
    # An answer is one sentence, so its blank lines mean nothing.
    content = re.sub(r"\n\s*\n", "\n", text).encode(errors="replace") + b"\n\n"
    try:
        with open_source(InMemory("output", content), is_lenient=source.is_lenient) as output:
            output.is_answer = True
            sentences = [each for each in read(output) if each.relations or each.parse]
            if not sentences and not output.faults:
                raise output.error(1, NO_PARSE)
            return sentences, output.faults
    except InputError as error:
        cause = re.sub(r"^output(?::[0-9]+)?: ", "", str(error)).partition("\n")[0]
        return [], [Malformed(answer.line, cause, answer.text, "answer")]
