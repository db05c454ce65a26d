"""Finds what a GR XML file holds beside the annotation: comments, other attributes and elements, and its groups."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from geniagr_db.files import xml
from geniagr_db.notation.annotation import SENTENCE_PARTS, distinct_names
from geniagr_db.notation.comments import comments_in
from geniagr_db.records import Markup

_OWN_ATTRIBUTES = {
    "sentence": {"id"},
    "term": {"id", "sem", "span"},
    "entity": {"id", "sem", "span"},
    "note": {"category"},
    "field": {"name"},
}
_XML_SPACE = {"xml": "http://www.w3.org/XML/1998/namespace"}
_CONTAINERS = ("sentence", "named_entities", "notes")
_ORDER = {tag: index for index, tag in enumerate(SENTENCE_PARTS)}


class Groups:
    """The elements around a file's sentences. Each is known by a path such as `/corpus/abstract[8523529]`."""

    def __init__(self) -> None:
        self._paths: dict[xml.Element, str] = {}
        self._uses: Counter[str] = Counter()

    def around(self, sentence: xml.Element) -> Iterator[Markup]:
        """A sentence's group, and whatever lies between it and the sentence before."""
        yield from self._enter(sentence, "sentence", "")
        yield Markup("sentence", "", "group", None, self._paths[_parent(sentence)])

    def ends(self) -> Iterator[Markup]:
        """Whatever follows the last sentence of each group."""
        for group, path in self._paths.items():
            last = next(child for child in reversed(group) if self._is_member(child))
            yield from _fragments("group", path, "end", last.tail, list(last.itersiblings()))

    def _is_member(self, element: xml.Element) -> bool:
        return element in self._paths or element.tag == "sentence"

    def _enter(self, member: xml.Element, part: str, item: str) -> Iterator[Markup]:
        group = _parent(member)
        between = list(takewhile(lambda other: not self._is_member(other), member.itersiblings(preceding=True)))[::-1]
        if group in self._paths:
            previous = (between[0] if between else member).getprevious()
            yield from _fragments(part, item, "before", None if previous is None else previous.tail, between)
        else:
            yield from self._open(group)
            yield from _fragments("group", self._paths[group], "start", group.text, between)

    def _open(self, group: xml.Element) -> Iterator[Markup]:
        if group.getparent() is None:  # The document itself, of which a file may hold several.
            path = self._path(group, "")
            yield from (Markup("group", path, "start", None, item, True) for item in xml.prolog_of(group))
            return
        # The path is known only once the groups above have theirs.
        above = list(self._enter(group, "group", "?"))
        parent, attributes = self._paths[_parent(group)], _written_attributes(group)
        # An id is preferred, so that a group is still itself after an annotator has added an attribute.
        names = sorted(attributes, key=lambda name: not name.lower().endswith("id"))
        label = attributes[names[0]] if names and "/" in parent else ""
        path = self._path(group, f"{parent}/{_written_tag(group)}[{label.replace('/', '_')}]".removesuffix("[]"))
        yield from (row._replace(item=path) if row.item == "?" else row for row in above)
        yield from (Markup("group", path, "attribute", name, value) for name, value in attributes.items())

    def _path(self, group: xml.Element, path: str) -> str:
        self._uses[path] += 1
        self._paths[group] = path if self._uses[path] == 1 else f"{path}[{self._uses[path]}]"
        return self._paths[group]


def in_sentence(sentence: xml.Element) -> Iterator[Markup]:
    """The markup of a sentence, but for what stands among its relations."""
    items = _items(sentence)
    for element in (sentence, *(part for part in sentence.iter(*SENTENCE_PARTS) if _is_part(part))):
        part, item = str(element.tag), items.get(element, "")
        for name, value in _written_attributes(element).items():
            if name not in _OWN_ATTRIBUTES.get(part, ()):
                yield Markup(part, item, "attribute", name, value)
        if part in _CONTAINERS:
            yield from _among_children(element, items)
        elif part != "rasp" and any(child.tag != "gap" for child in element):
            yield Markup(part, item, "content", None, _content_of(element), True)
    tags = [str(child.tag) for child in sentence if child.tag in _ORDER]
    if tags != sorted(tags, key=_ORDER.__getitem__) or "notes" in tags:
        yield Markup("sentence", "", "order", None, " ".join(tags))


def among_relations(sentence: xml.Element, line_of: xml.LineOf) -> Iterator[tuple[int, Markup]]:
    """The comments, notes and ids of `gr` elements in a sentence's `rasp`, each with its line, for `anchored`."""
    for rasp in sentence.iter("rasp"):
        line = line_of(rasp)
        yield from comments_in(line, rasp.text or "")
        line += (rasp.text or "").count("\n")
        for child in rasp.iterdescendants():
            if child.tag == "note":
                yield line_of(child), Markup(name=_items(sentence)[child], text="<note/>", is_xml=True)
            elif child.tag == "gr" and (name := child.get("id")):
                yield line_of(child), Markup(role="attribute", name="id", text=name)
            elif not isinstance(child.tag, str) and _parent(child).tag != "note":
                yield line, Markup(text=_written(child), is_xml=True)
            if _parent(child) is rasp:
                line += _written(child).count("\n")
                yield from comments_in(line, child.tail or "")
                line += (child.tail or "").count("\n")


def _items(sentence: xml.Element) -> dict[xml.Element, str]:
    """The names by which markup knows the elements that a sentence may have several of."""
    items = {note: str(number) for number, note in enumerate(sentence.iter("note"), 1)}
    for tag, attribute in (("term", "id"), ("entity", "id"), ("field", "name")):
        if elements := list(sentence.iter(tag)):
            items.update(zip(elements, distinct_names(xml.attribute(one, attribute) for one in elements), strict=True))
    return items


def _is_part(element: xml.Element) -> bool:
    return _parent(element).tag in (*_CONTAINERS, "rasp")


def _among_children(container: xml.Element, items: dict[xml.Element, str]) -> Iterator[Markup]:
    waiting: list[Markup] = []
    for child in container:
        if child.tag in _ORDER:
            yield from (row._replace(part=str(child.tag), item=items.get(child, ""), role="before") for row in waiting)
            waiting = []
            continue
        is_element, previous = isinstance(child.tag, str), child.getprevious()
        field = xml.in_lower_case(str(child.tag)) if is_element and container.tag == "sentence" else None
        row = Markup(str(container.tag), "", "end", field, _written(child), True)
        if not is_element and previous is not None and previous.tag in _ORDER and "\n" not in (previous.tail or ""):
            yield row._replace(part=str(previous.tag), item=items.get(previous, ""), role="beside")
        else:
            waiting.append(row)
    yield from waiting


def _fragments(part: str, item: str, role: str, text: str | None, elements: list[xml.Element]) -> Iterator[Markup]:
    texts = [xml.escaped(text)]
    for element in elements:
        texts += [_written(element), xml.escaped(element.tail)]
    return (Markup(part, item, role, None, text.strip(), True) for text in texts if text.strip())


def _parent(element: xml.Element) -> xml.Element:
    return next(element.iterancestors())


def _written(element: xml.Element) -> str:
    from lxml import etree

    text = etree.tostring(element, encoding="unicode", with_tail=False)
    for prefix, uri in _parent(element).nsmap.items():  # lxml declares again what the groups declare.
        text = text.replace(f' {_declaration(prefix)}="{uri}"', "", 1)
    return text


def _declaration(prefix: str | None) -> str:
    return f"xmlns:{prefix}" if prefix else "xmlns"


def _content_of(element: xml.Element) -> str:
    return xml.escaped(element.text) + "".join(_written(child) + xml.escaped(child.tail) for child in element)


def _written_tag(element: xml.Element) -> str:
    return f"{element.prefix}:" * bool(element.prefix) + str(element.tag).rpartition("}")[2]


def _written_attributes(element: xml.Element) -> dict[str, str]:
    """The attributes under their names in the file, and the namespaces that the element declares."""
    if not (spaces := element.nsmap) and not any(name.startswith("{") for name in element.attrib):
        return xml.attributes(element)
    prefixes = {f"{{{uri}": f"{prefix}:" for prefix, uri in (spaces | _XML_SPACE).items() if prefix}
    written = {
        prefixes.get(name.rpartition("}")[0], "") + name.rpartition("}")[2]: value
        for name, value in xml.attributes(element).items()
    }
    above = _parent(element).nsmap
    return written | {_declaration(prefix): uri for prefix, uri in spaces.items() if above.get(prefix) != uri}
