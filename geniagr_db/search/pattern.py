"""Reads a pattern such as `(ncsubj ?v[lemma=bind] ?a) (obj ?v ?b) not (passive ?v) ?a < ?b`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from geniagr_db import limits
from geniagr_db.errors import InputError, suggestion
from geniagr_db.scheme import SLOTS

ATTRIBUTES = ("form", "lemma", "tag", "sem")
WORD_SLOTS = ("head", "dependent")
_COLUMNS = ("corpus", "run", "sentence_id", "text", "certain", "relation_ids", "ids", "count", "uncertain")
_VARIABLE = r"\?[^\W\d]\w*"
_QUOTED = r'"(?:[^"]|"")*"'
# A comma ends a value only before another condition, since a word or tag may have one.
_VALUE = rf'(?:{_QUOTED}|(?!,\s*\w+\s*!?=)[^\s"()\[\]|])+'
_VALUES = rf"{_VALUE}(?:\s*\|\s*{_VALUE})*"


class Condition(NamedTuple):
    """Each choice is a list of literal pieces, between which any text may stand."""

    attribute: str
    choices: list[list[str]]
    is_negated: bool = False


class Slot(NamedTuple):
    at: int
    variable: str | None
    conditions: list[Condition]


class RelationPattern(NamedTuple):
    types: list[str]
    """Empty if any type will do."""
    slots: dict[str, Slot]
    """By their names, `type` among them."""


@dataclass
class Pattern:
    relations: list[RelationPattern] = field(default_factory=list)
    orders: list[tuple[Slot, Slot]] = field(default_factory=list)
    """Pairs of variables, of which the first comes earlier in the sentence."""
    negations: list["Pattern"] = field(default_factory=list)

    def slots(self) -> list[tuple[str, Slot]]:
        return [named for relation in self.relations for named in relation.slots.items()]

    def variables(self) -> dict[str, bool]:
        """The variables outside `not`, in order, with whether each is a word rather than a label."""
        return {slot.variable: name in WORD_SLOTS for name, slot in self.slots() if slot.variable}

    def pieces(self) -> int:
        """The number of parts that share no word."""
        pieces: list[set[str]] = []
        for relation in self.relations:
            words = {slot.variable for name, slot in relation.slots.items() if slot.variable and name in WORD_SLOTS}
            joined = words.union(*(piece for piece in pieces if piece & words))
            pieces = [*(piece for piece in pieces if not piece & words), joined]
        return len(pieces)

    def attributes(self) -> set[str]:
        own = {condition.attribute for _, slot in self.slots() for condition in slot.conditions}
        return own.union(*(negated.attributes() for negated in self.negations))


def read_pattern(text: str) -> Pattern:
    if len(text) > limits.PATTERN_CHARACTERS:
        raise InputError(f"A pattern may have at most {limits.PATTERN_CHARACTERS:,} characters. Search in parts.")
    # Word processors curl quotation marks.
    reader = _Reader(re.sub(r"\s", " ", re.sub("[“”]", '"', text.encode(errors="replace").decode())))
    pattern = reader.pattern(r"\Z")
    reader.validate(pattern, {})
    return pattern


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.size = text, 0, 0

    def fail(self, message: str, at: int | None = None) -> NoReturn:
        at = self.at if at is None else at
        start = max(at - 60, 0)
        raise InputError(
            f"pattern, column {at + 1}: {message}\n  {self.text[start : start + 110]}\n  {' ' * (at - start)}^"
        )

    def take(self, expression: str) -> str | None:
        """Pass any spaces, and then the next text if it matches."""
        self.at = len(self.text) - len(self.text[self.at :].lstrip())
        found = re.compile(expression).match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found[0] if found else None

    def need(self, expression: str, message: str) -> str:
        if (found := self.take(expression)) is None:
            self.fail("this quotation mark is not closed." if self.text.count('"', self.at) == 1 else message)
        return found

    def pattern(self, end: str) -> Pattern:
        pattern = Pattern()
        while self.take(end) is None:
            if end == r"\Z" and self.take(r"(?i)not\b"):
                is_group = self.take(r"\((?=\s*\()")
                pattern.negations.append(self.pattern(r"\)") if is_group else Pattern([self.relation()]))
            elif self.text.startswith("?", self.at):
                pattern.orders.append(self.order())
            else:
                pattern.relations.append(self.relation())
        if not pattern.relations:
            self.fail("a pattern needs a relation outside `not`, such as (ncsubj ?v ?a).", 0)
        return pattern

    def order(self) -> tuple[Slot, Slot]:
        usage = "outside brackets, a variable can only be put in order, as in ?a < ?b."
        first = Slot(self.at, self.need(_VARIABLE, usage)[1:], [])
        sign = self.need(r"[<>]\s*", usage)
        second = Slot(self.at, self.need(_VARIABLE, usage)[1:], [])
        return (first, second) if "<" in sign else (second, first)

    def relation(self) -> RelationPattern:
        self.need(r"\(", "expected a relation in brackets, such as (ncsubj ?v ?a).")
        opened = self.at - 1
        self.size += 1
        if self.size > limits.PATTERN_RELATIONS:
            self.fail(f"a pattern may have at most {limits.PATTERN_RELATIONS} relations. Search in parts.", opened)
        written = self.need(rf"{_VARIABLE}|\w+(?:\s*\|\s*\w+)*", "expected a type of relation, a variable or _.")
        label = Slot(self.at - len(written), written[1:] if written[0] == "?" else None, [])
        types = [] if label.variable or written == "_" else re.findall(r"\w+", written.lower())
        for unknown in (name for name in types if name not in SLOTS):
            self.fail(f"there is no type of relation named '{unknown}'. {suggestion(unknown, SLOTS)}", label.at)
        given = []
        while self.take(r"\)") is None:
            if self.text[self.at : self.at + 1] in ("", "("):
                self.fail('this bracket is not closed. To match a bracket in a word, quote it: "CD4(+)".', opened)
            given.append(self.slot())
        shapes = {SLOTS[name] for name in types}
        full = shapes.pop() if len(shapes) == 1 else WORD_SLOTS
        words = tuple(name for name in full if name in WORD_SLOTS)
        if len(given) not in (len(full), len(words)):
            usage = " or ".join(dict.fromkeys(f"({written} {' '.join(shape).upper()})" for shape in (words, full)))
            self.fail(f"this relation has the wrong number of slots. Write {usage}.", opened)
        slots = dict(zip(full if len(given) == len(full) else words, given, strict=True))
        return RelationPattern(types, {"type": label, **slots})

    def slot(self) -> Slot:
        at, conditions = self.at, []
        if self.take(r"\["):
            self.fail("write a condition straight after its word, as in ?v[tag=NN] or _[tag=NN].", at)
        variable = self.take(_VARIABLE)
        if not variable and self.take(r"_(?=[\s)\[])") is None:
            word = self.need(_VALUES, "expected a word, a variable or _. Put a word with brackets or | in quotes.")
            if re.fullmatch(r"[^\d\"].*:\d+|\*T\d+\*|\?.+", word):
                remedy = "Write a word without its position, a term as its text, and a variable as ?name."
                self.fail(f'{word} is no word. {remedy} To match this very text, write "{word}".', at)
            if re.fullmatch(r"['‘].+['’]|.+,", word):
                self.fail(
                    f'write a word bare or in double quotes, with no comma. For this very text, write "{word}".', at
                )
            conditions.append(Condition("form", _choices(word)))
        while self.take(r"(?<!\s)\["):
            conditions.append(self.condition())
            while not self.take(r"\]"):
                self.take(",")
                conditions.append(self.condition())
        if self.text[self.at - 1] != " " and self.text[self.at : self.at + 1] not in ("", ")", "("):
            self.fail("expected a space or a closing bracket.")
        return Slot(at, variable and variable[1:], conditions)

    def condition(self) -> Condition:
        usage = "expected a condition such as lemma=bind|activate, or a closing ]."
        attribute = self.need(r"\w+", usage)
        if attribute.lower() not in ATTRIBUTES:
            message = f"there is no condition named '{attribute}'. {suggestion(attribute, ATTRIBUTES)}"
            self.fail(message, self.at - len(attribute))
        sign = self.need("!?=", usage)
        return Condition(attribute.lower(), _choices(self.need(_VALUES, usage)), sign == "!=")

    def validate(self, pattern: Pattern, outer: dict[str, bool]) -> None:
        known = dict(outer)
        for name, (at, variable, conditions) in pattern.slots():
            if name not in WORD_SLOTS and any(condition.attribute != "form" for condition in conditions):
                self.fail(f"this slot is the {name}, which is no word. Only its form can be matched.", at)
            if not variable:
                continue
            if variable.lower() in {*_COLUMNS, *map(str.lower, known.keys() - {variable})}:
                self.fail(f"a column is named {variable.lower()} already. Give the variable another name.", at)
            if known.setdefault(variable, name in WORD_SLOTS) != (name in WORD_SLOTS):
                self.fail(f"?{variable} stands for a word in one slot and a label in another. Use two variables.", at)
        for at, variable, _ in (slot for order in pattern.orders for slot in order):
            if not known.get(variable or ""):
                self.fail(f"?{variable} is no head or dependent of a relation here, so it has no order.", at)
        if pattern.pieces() > limits.PATTERN_PIECES:
            self.fail(f"a pattern may have at most {limits.PATTERN_PIECES} parts that share no variable.", 0)
        for negated in pattern.negations:
            self.validate(negated, known)


def _choices(written: str) -> list[list[str]]:
    choices = [[""]]
    for piece in re.findall(rf"{_QUOTED}|\S", written):
        if piece == "|":
            choices.append([""])
        elif piece == "*":
            choices[-1].append("")
        else:
            choices[-1][-1] += piece[1:-1].replace('""', '"') if piece[0] == '"' else piece
    return choices
