"""Reads `(type slot ...)` lines, as every GR format writes them."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice

from geniagr_db.errors import suggestion
from geniagr_db.files.source import Source
from geniagr_db.notation.words import ANY_POSITION, ITEM, Notation, notation_of, read_word
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD, Malformed, Relation, RelationLines, Word
from geniagr_db.scheme import SLOTS, SUBTYPES

WEIGHT_THRESHOLD = 0.5
"""Where a parser gives only weighted relations, those above this are its analysis."""

NOTATION_SAMPLE = 200  # How many of a file's first relations decide its notation.

# After a word such as CD4(+), a lone semicolon may be the next word.
TRAILING_COMMENT = r"(?<![^ \t)]);;;.*|(?<=[^)]\))[ \t]++;[ \t](?![ \t]*\w*[ \t]*\)).*"

# Patterns that a tidy file never needs are left as text, to be compiled when they are first used.
_RELATION_LINE = re.compile(r"(?m)^[ \t]*+\([ \t]*+(\w++),?[ \t](.*)\)")
_QUOTED = r"""(?<!\S)(?:"([^"\s][^"]*+)"|'([^'\s].*?)'|“(.+?)”|‘(.+?)’|`([^`]++)`|\|([^|]++)\|)(?=[\s,:_-]|$)"""
_COMMA_AFTER_WORD = r",(?<=[^\s\\],)(?=\s++\S)"
_ITEM_WITH_ODD_SPACES = r"(?>(?:\\.|[^ \t])+)"
_AFTER_WORD = re.compile(r"""[,"'”’`|](?<=\S.)(?![^\s:_-])""")
_REMARK = r"(?<=\S\))(?:[,;.]$|:\s.*|\s++(?:[-–—#→=<]|//).*[^)]$|\s++(?:[-–—#→]|//|->)\s.*\s.*)"
_PLAIN = Notation.PLAIN  # Looking up a member of an enum is slow.
_TAG = r"_(?<=[0-9]_)\S+"
_WITH_SUBTYPE = "|".join(name for name, slots in SLOTS.items() if "subtype" in slots)
_PLACED_SUBTYPE = rf"(\n(?:{_WITH_SUBTYPE}) [a-z]++){FIELD_SEPARATOR}[0-9]+"
_PENN_BRACKET = re.compile("(?i)-[LR][RSC]B-")
_INDENT = re.compile(r"\n[ \t]+")
GR_ATTRIBUTES = {"subtype": "subtype", "head": "head", "dependent": "dep", "initial_gr": "init"}
_LABELS = SUBTYPES | {"obj", "inv", "rais"}
_OLD_SCHEME = "the GR scheme from before 2006, which is not read. Convert the file to Briscoe's 2006 scheme."


class RelationError(ValueError):
    """Why a line is not a relation. The caller knows the place."""


def read_relations(source: Source, line: int, text: str, notation: Notation) -> list[RelationLines]:
    """Read lines that are each a relation, a comment or blank, and report the others to `source`.

    Runs of tidy lines are taken in bulk, and the lines between them one by one.
    """
    tidy = _tidy(notation).match
    if (run := tidy(text)) and run.end() == len(text):
        return _read_tidy(source, line, text.removesuffix("\n"), notation)
    text = _INDENT.sub("\n", text.lstrip(" \t"))
    blocks: list[RelationLines] = []
    start = 0
    while start < len(text):
        run = tidy(text, start)
        end = run.end() if run else text.find("\n", start) + 1 or len(text)
        if part := text[start:end].removesuffix("\n"):
            blocks += (_read_tidy if run else _read_any)(source, line, part, notation)
        start, line = end, line + part.count("\n") + 1
    return blocks


def _read_tidy(source: Source, line: int, text: str, notation: Notation) -> list[RelationLines]:
    """The quick way, for lines that `_tidy` matches: they are the packed form but for brackets and tags."""
    if ("B-" in text or "b-" in text) and _PENN_BRACKET.search(text):
        return _read_any(source, line, text, notation)
    text = text[1:-1].replace(")\n(", "\n")
    if notation is not _PLAIN:
        if notation is Notation.COLON:
            text = re.sub(_TAG, "", text).replace(":", FIELD_SEPARATOR)
        else:
            text = re.sub("_([0-9]+)", lambda position: f"{FIELD_SEPARATOR}{int(position[1]) + 1}", text)
        text = re.sub(_PLACED_SUBTYPE, lambda start: start[1], "\n" + text)[1:]
    return [RelationLines(line, text)]


def _read_any(source: Source, line: int, text: str, notation: Notation) -> list[RelationLines]:
    relations = []
    for number, written in enumerate(text.split("\n"), line):
        if not written.strip() or is_comment(written):
            continue
        for attempt in _attempts(written.strip()) if source.is_lenient else [written]:
            try:
                relations.append((number, relation_from(split_items(attempt), notation)))
            except RelationError as error:
                source.malformed(Malformed(number, str(error), attempt.strip()))
    return pack(relations)


def _attempts(line: str) -> list[str]:
    """What a language model meant as relations, on a line that may have several, a remark, or only talk."""
    name, *words = re.split(r"[\s,(]+", line.lstrip("( "))
    if not words and name.rstrip(")") in SLOTS and line.startswith("("):
        return [line]
    if not line.startswith("("):
        return [line] if name in SLOTS and 0 < len(words) < 6 and not line.endswith((".", ":")) else []
    if name.lower() not in SLOTS and not (re.fullmatch(r"[a-z][\w:-]*\w|[A-Z_]{2,}", name) and 0 < len(words) < 6):
        return []
    first, *others = re.split(r"(?<=\S\))[\s,;]*+(?=\(\w++,? )", re.sub(_REMARK, "", line))
    return [first, *(other for other in others if re.split(r"\W", other)[1].lower() in SLOTS)]


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", ";", "%", "//"))


def split_items(written: str) -> list[str]:
    """The type and slots of one line, still escaped."""
    written = (re.sub(TRAILING_COMMENT, "", written) if ";" in written else written).strip()
    if not written.startswith("("):
        raise RelationError(f"expected a relation such as (dobj binds DNA), but found '{written[:60]}'.")
    if not written.endswith(")"):
        raise RelationError("the relation has no closing bracket. Add it, or check that the file is not cut short.")
    written = _as_meant(written[1:-1])
    if not written.isascii():  # A no-break space is part of a word if the relation has all its slots without it.
        items = re.findall(_ITEM_WITH_ODD_SPACES, written)
        if items and items[0] in SLOTS and len(items) == len(SLOTS[items[0]]) + 1:
            return [" ".join(ITEM.findall(item)) or item for item in items]
    return ITEM.findall(written)


def _as_meant(written: str) -> str:
    """The inside of a relation without commas between its slots, and without quotes if several words have them."""
    if not _AFTER_WORD.search(written):
        return written
    unquoted, quoted = re.subn(_QUOTED, lambda word: word[word.lastindex or 0].replace(" ", "\\ "), written)
    if quoted > 1 or (quoted and written.lower().startswith(("passive", "quote"))):
        written = unquoted
    return re.sub(_COMMA_AFTER_WORD, "", written)


def relation_from(items: list[str], notation: Notation) -> Relation:
    """Make a relation of a type and its written slots, which may omit or add a `_`."""
    name = relation_type(items[0] if items else "")
    slots, values = SLOTS[name], items[1:]
    if "subtype" in slots and _omits_subtype(values):
        values = ["_", *values]
    while len(values) > len(slots) and values[-1] == "_":
        values.pop()
    if "initial_gr" in slots and len(values) == 2:
        values.append("_")
    if name == "iobj" and len(values) == 3:
        raise RelationError(f"iobj with three slots belongs to {_OLD_SCHEME}")
    if len(values) != len(slots):
        raise RelationError(
            f"{name} takes ({name} {' '.join(slots)}), but the line has {len(items) - 1} slots. "
            "Write one relation to a line, and a space inside a word as '\\ '."
        )
    return _relation(name, {slot: read_word(value, notation) for slot, value in zip(slots, values, strict=True)})


def relation_from_attributes(attributes: Mapping[str, str], word_of: Callable[[str], Word | None]) -> Relation:
    """Make a relation of a `gr` element's type, subtype, head, dep and init."""
    name = relation_type(attributes.get("type", ""))
    words = {}
    for slot, attribute in GR_ATTRIBUTES.items():
        written = attributes.get(attribute, "").strip()
        if slot not in SLOTS[name] and written not in ("", "_"):
            raise RelationError(f"{name} takes no {attribute}. Remove the attribute, or change the type.")
        if slot in SLOTS[name] and slot in ("head", "dependent") and not written:
            raise RelationError(f'the {name} has no {attribute}. Add one, or write {attribute}="_".')
        if written:
            words[slot] = word_of(written)
    return _relation(name, words)


def _relation(name: str, words: Mapping[str, Word | None]) -> Relation:
    subtype, initial_gr = _label(words.get("subtype")), _label(words.get("initial_gr"))
    return Relation(name, subtype, words["head"], words.get("dependent"), initial_gr)


def relation_type(written: str) -> str:
    name = written.lower()
    if name == "detmod":
        raise RelationError(f"detmod belongs to {_OLD_SCHEME}")
    if name not in SLOTS:
        raise RelationError(f"'{written[:60]}' is not a GR type. {suggestion(name[:60], SLOTS)}")
    return name


def notation_in(text: str, usual: Notation = Notation.PLAIN) -> Notation:
    """The notation of the relation lines in some text, such as a file's head."""
    lines = islice(_RELATION_LINE.finditer(text), NOTATION_SAMPLE)
    return notation_of(
        [word for word in written_words("\n".join(line[0] for line in lines)) if word not in _LABELS], usual
    )


def sentence_notation(text: str, usual: Notation) -> Notation:
    """The notation of one sentence's relation lines. Its first word usually shows that it is the file's own."""
    if usual is _PLAIN:
        return notation_in(text) if ANY_POSITION.search(text, 0, 50) else usual
    return usual if re.search(f"[a-z]{usual[-2]}[0-9]", text[:80]) else notation_in(text, usual)


def written_words(text: str) -> list[str]:
    """The slots of the relation lines in some text, still escaped."""
    found = [(name, slots) for name, slots in _RELATION_LINE.findall(text) if name.lower() in SLOTS]
    lines = " ".join(slots for _, slots in found)
    if _AFTER_WORD.search(lines):
        lines = " ".join(_as_meant(f"{name} {slots}").partition(" ")[2] for name, slots in found)
    return ITEM.findall(lines) if "\\" in lines else lines.split()


def pack(relations: Iterable[tuple[int, Relation]]) -> list[RelationLines]:
    """Pack relations, each given with its line number."""
    blocks: list[tuple[int, list[str]]] = []
    for line, relation in relations:
        if not blocks or blocks[-1][0] + len(blocks[-1][1]) != line:
            blocks.append((line, []))
        slots = [_packed(getattr(relation, slot)) for slot in SLOTS[relation.type]]
        blocks[-1][1].append(" ".join([relation.type, *slots]))
    return [RelationLines(line, "\n".join(lines)) for line, lines in blocks]


def _packed(slot: Word | str | None) -> str:
    if slot is None:
        return "_"
    fields = [slot] if isinstance(slot, str) else ["" if field is None else str(field) for field in slot]
    packed = FIELD_SEPARATOR.join(fields).rstrip(FIELD_SEPARATOR)
    if packed == "_":  # The word itself, not an empty slot.
        return packed + FIELD_SEPARATOR
    return packed.replace(" ", SPACE_IN_WORD).replace("\n", SPACE_IN_WORD)


def _omits_subtype(values: list[str]) -> bool:
    if len(values) == 3 and values[2] == "_":
        return values[0] != "_" and values[0] not in SUBTYPES
    return len(values) == 2 and values[0] != "_"


def _label(word: Word | None) -> str | None:
    """A subtype or initial_gr: no position, and the scheme's own in lower case."""
    if word is None:
        return None
    return word.form.lower() if word.form.lower() in _LABELS else word.form


@cache
def _tidy(notation: Notation) -> re.Pattern[str]:
    """Matches lines with every slot present, single spaces, and nothing to undo in any word."""
    # Listing the characters allowed makes the match several times as fast as excluding the others.
    if notation is Notation.HYPHEN:  # Too rare to need a quick way.
        return re.compile("(?!)")
    bare = r"""(?<![,"'`|])"""
    word, position = r"[!-'+-<>-\[^`-~][!-'*-:<>-\[^-~]*+" + bare, ""
    if notation is not Notation.PLAIN:
        number = "(?:0|[1-9][0-9]{0,5}+)"
        position = rf":{number}(?:_[A-Z][A-Z0-9$]{{0,9}}+)?" if notation is Notation.COLON else f"_{number}"
        word = rf"(?:[!-)+-9<>-\[^`-~]++{bare}{position}|ellip|;)"
    label = "(?:_|[a-z]++)"
    subtype = f"(?:_|[a-z]++(?:{position})?)" if position else label
    patterns = {"subtype": subtype, "head": word, "dependent": word, "initial_gr": label}
    shapes: dict[tuple[str, ...], list[str]] = {}
    for name in dict.fromkeys(["ncmod", "dobj", "det", "ncsubj", *SLOTS]):  # The commonest are tried first.
        shapes.setdefault(SLOTS[name], []).append(name)
    line = "|".join(
        f"(?:{'|'.join(names)}) {' '.join(map(patterns.__getitem__, slots))}" for slots, names in shapes.items()
    )
    return re.compile(rf"(?>(?:\((?:{line})\)(?:\n|\Z))+)")
