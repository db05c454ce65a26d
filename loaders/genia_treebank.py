"""GENIA Treebank XML: Penn trees written as nested `cons` and `tok` elements; converted to GR."""

import re
from collections.abc import Iterator
from itertools import count

from geniagr_db.files import xml
from geniagr_db.files.source import Source
from geniagr_db.records import Sentence

from .trees.builder import TreeBuilder

NAME = "genia-treebank"

_PENN_TAGS = {
    "COMMA": ",",
    "PERIOD": ".",
    "COLON": ":",
    "LRB": "-LRB-",
    "RRB": "-RRB-",
    "LQT": "``",
    "RQT": "''",
    "PRPP": "PRP$",
    "WPP": "WP$",
}
_PENN_TRACES = {"NONE": "*", "ZERO": "0", "QSTN": "*?*"}
_FUNCTION_ATTRIBUTES = ("role", "func", "adv", "tpc", "syn")


def evidence(head: str) -> int:
    return len(re.findall(r"<tok\s+cat\s*=\s*[\"'][^\"'<>]*[\"']\s*>", head))


def read(source: Source) -> Iterator[Sentence]:
    abstract, numbers = None, count(1)
    for element, line_of in xml.elements(source, "sentence", "PMID"):
        if str(element.tag).lower() == "sentence":
            sentence = _tree(source, element, line_of).sentence()
            if abstract:
                # The file's own ids start again at S1 in each abstract.
                sentence.id, sentence.document_id = f"{abstract}.{next(numbers)}", abstract
            yield sentence
        elif not any(str(outer.tag).lower().startswith("comment") for outer in element.iterancestors()):
            abstract, numbers = xml.text_of(element).strip(), count(1)


def _tree(source: Source, sentence: xml.Element, line_of: xml.LineOf) -> TreeBuilder:
    from lxml import etree

    tree = TreeBuilder(source, line_of(sentence))
    for event, element in etree.iterwalk(sentence, ("start", "end")):
        tag, category = str(element.tag).lower(), (element.get("cat") or "X").upper()
        if tag == "cons" and event == "end":
            tree.close()
        elif tag == "cons":
            functions = tuple(value.upper() for name in _FUNCTION_ATTRIBUTES if (value := element.get(name)))
            tree.open(category, functions, element.get("id"), line_of(element))
            if kind := element.get("null"):
                tree.add_empty(_PENN_TRACES.get(kind, f"*{kind}*"), element.get("ref"))
        elif tag == "tok" and event == "start" and (form := " ".join(xml.text_of(element).split())):
            tree.add_word(_PENN_TAGS.get(category, category), form, line_of(element))
    return tree
