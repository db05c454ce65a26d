"""Streams elements out of XML, for every loader of it."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from geniagr_db import limits
from geniagr_db.errors import InputError
from geniagr_db.files.source import Source

if TYPE_CHECKING:
    from lxml.etree import _Element

    Element: TypeAlias = _Element
else:
    Element = Any  # lxml is imported only when a file is read.

LineOf: TypeAlias = Callable[[Element], int]

_BLOCK_BYTES = 1 << 16
_PROLOG_BYTES = 1 << 14
_CAPITALISED = re.compile(r"[a-z_-]*+[A-Z][A-Za-z_-]*+")
_ROOT = "geniagr-root"
_DECLARATION = re.compile(rb"(?=<\?xml\s)")
_ENCODING = re.compile(r"""<\?xml\s[^>]*encoding\s*=\s*["']([\w.-]+)""")
NOT_CONTENT = r"<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*+(?:\[.*?\]\s*)?>"
_PROLOG = re.compile(rb"(?>(?:\xef\xbb\xbf|\s|%s)*)" % NOT_CONTENT.encode(), re.DOTALL)


def elements(
    source: Source, *tags: str, limit: int = limits.SENTENCE_CHARACTERS, keep_markup: bool = False
) -> Iterator[tuple[Element, LineOf]]:
    """Each outermost element with one of the tags, and a function that gives the line of it or a descendant.

    Tags match in any letter case, and lose their namespace. An element's ancestors keep their attributes; all
    else is freed, the element too once the next is asked for. The root may be missing, and files may have been
    joined. `limit` is the most bytes that one element may take. With `keep_markup`, comments stay, and only the
    content of the wanted elements is freed.
    """
    wanted = {tag.lower() for tag in tags}
    line, document = 1, None
    for block in _blocks(source):
        for place, part in enumerate(_DECLARATION.split(block)):
            if document and place:
                document.close(line)
            if document is None or place:
                document = _Document(source, wanted, limit, line, keep_markup)
                prolog = _PROLOG.match(part)
                end = prolog.end() if prolog else 0
                part = part[:end] + f'<{_ROOT} prolog="{part[:end].hex()}">'.encode() + part[end:]
            # libxml2 keeps an element's line in 16 bits, so lines are fed, and counted, one by one.
            for text in part.splitlines(keepends=True):
                yield from document.feed(text, line)
                line += text.endswith((b"\n", b"\r"))
    if document:
        document.close(line)


def text_of(element: Element) -> str:
    """All the text inside an element."""
    return normalised("".join(element.itertext()))


def escaped(text: str | None) -> str:
    """Text as an element must hold it. The module `html` would add to every command's start."""
    return (text or "").replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")


def attribute(element: Element, name: str) -> str | None:
    value = element.get(name)
    return value and normalised(value)


def attributes(element: Element) -> dict[str, str]:
    return {name: normalised(value) for name, value in element.items()}


def in_lower_case(name: str) -> str:
    return name.lower() if _CAPITALISED.fullmatch(name) else name


def lower_names(element: Element, only: Container[str] | None = None) -> None:
    """Put the names of the tags and attributes in an element into lower case: all, or only some."""
    for part in element.iter("*"):
        for name in (str(part.tag), *part.attrib):
            if name.islower() or (lower := in_lower_case(name)) == name or (only is not None and lower not in only):
                continue
            if name in part.attrib:
                part.set(lower, part.attrib.pop(name))
            else:
                part.tag = lower


def normalised(text: str) -> str:
    """Text in NFC and without byte-order marks, as `Source` gives it for other formats."""
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def encoding_of(start: bytes) -> str:
    """The encoding that a document's first bytes state."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16-le" if start.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    declared = _ENCODING.match(start[:200].decode("latin-1"))
    # UTF-16 that can be read this way has been recoded.
    return declared[1] if declared and "16" not in declared[1][:6] else "utf-8"


def prolog_of(document: Element) -> list[str]:
    """The comments, stylesheet lines and DOCTYPE above a root, given the outermost ancestor of an element."""
    prolog = bytes.fromhex(document.get("prolog", ""))
    text = prolog.decode(encoding_of(prolog), "replace").replace("\r\n", "\n")
    return [item for item in re.findall(NOT_CONTENT, text, re.DOTALL) if not re.match(r"<\?xml\s", item)]


def _blocks(source: Source) -> Iterator[bytes]:
    """The file in pieces that end inside no tag, line end or prolog."""
    blocks: Iterator[bytes] = iter(lambda: source.stream.read(_BLOCK_BYTES), b"")
    if _is_utf16(source):
        blocks = (text.encode() for text in codecs.iterdecode(blocks, "utf-16"))
    rest = b""
    try:
        for block in blocks:
            block = rest + block
            declaration = max(
                (found.start() for found in _DECLARATION.finditer(block, max(len(block) - _PROLOG_BYTES, 0))), default=0
            )
            cut = declaration if declaration > 0 else max(block.rfind(b"<"), 0) or len(block.removesuffix(b"\r"))
            yield block[:cut]
            rest = block[cut:]
    except UnicodeError as error:
        raise source.error(1, "the file starts as UTF-16 but is damaged. Save it again as UTF-8.") from error
    yield rest


def _is_utf16(source: Source) -> bool:
    """XML requires UTF-16 to start with a byte-order mark, which `head` shows as two undecodable bytes."""
    return source.head.startswith("\ufffd\ufffd") and "\0" in source.head[:4]


class _Document:
    """The parser of one XML document, inside a root of our own."""

    def __init__(self, source: Source, wanted: set[str], limit: int, first_line: int, keep_markup: bool) -> None:
        from lxml import etree

        self._source, self._wanted, self._limit, self._lines_before = source, wanted, limit, first_line - 1
        self._syntax_error, self._keep_markup = etree.XMLSyntaxError, keep_markup
        self._parser = etree.XMLPullParser(
            ("start", "end"),
            encoding="utf-8" if _is_utf16(source) else None,
            resolve_entities="internal",
            load_dtd=False,
            no_network=True,
            remove_pis=not keep_markup,
        )
        self._open: list[tuple[str, int]] = []
        self._current: Element | None = None
        self._lines: dict[Element, int] = {}
        self._prefix: str | None = None
        self._bytes_held = 0

    def feed(self, text: bytes, line: int) -> Iterator[tuple[Element, LineOf]]:
        failure = None
        try:
            self._parser.feed(text)
        except self._syntax_error as error:
            failure = error
        element: Element
        for event, element in self._parser.read_events():
            if event == "start":
                self._start(element, line)
                continue
            self._open.pop()
            if element is self._current:
                if not self._keep_markup:
                    remove_comments(element)
                yield element, self._line_of
                self._current, self._lines = None, {}
                element.clear(keep_tail=True)
            if self._current is None:
                self._free(element)
        if failure:
            raise self._malformed(failure.msg, failure.lineno or 1) from failure
        self._bytes_held += len(text)
        if self._bytes_held > self._limit:
            self._raise_pending_error()
            raise self._source.error(
                line if self._current is None else self._lines[self._current],
                f"the element is longer than the limit of {self._limit:,} bytes. Check that this is the right file.",
            )

    def close(self, line: int) -> None:
        if self._open[1:]:
            self._raise_pending_error()
            tag, opened = self._open[-1]
            raise self._source.error(
                opened, f"malformed XML: <{tag}> is never closed. Close it, or check that the file is not cut short."
            )
        list(self.feed(f"</{_ROOT}>".encode(), line))
        try:
            self._parser.close()
        except self._syntax_error as error:
            raise self._malformed(error.msg, error.lineno or 1) from error

    def _raise_pending_error(self) -> None:
        """After a bare &, libxml2 waits for a semicolon, and complains only when told that none is coming."""
        try:
            self._parser.close()
        except self._syntax_error as error:
            if "EntityRef" in error.msg:
                raise self._malformed(error.msg, error.lineno or 1) from error

    def _line_of(self, element: Element) -> int:
        # Markup that came from an entity has no line of its own.
        return self._lines.get(element) or next(iter(self._lines.values()))

    def _start(self, element: Element, line: int) -> None:
        tag = str(element.tag)
        if tag.startswith("{") and ":" not in tag.rpartition("}")[2]:
            tag = tag.rpartition("}")[2]
            # Another vocabulary's elements, such as dc:title, are written again with their prefix.
            if not self._keep_markup or element.prefix in (None, self._prefix) or tag.lower() in self._wanted:
                self._prefix, element.tag = element.prefix or self._prefix, tag
        self._open.append((tag, line))
        if len(self._open) > limits.NESTING_DEPTH + 1:
            raise self._source.error(
                line, f"elements are nested deeper than the limit of {limits.NESTING_DEPTH}. Check the closing tags."
            )
        if self._current is None and tag.lower() in self._wanted:
            self._current, self._bytes_held = element, 0
        if self._current is not None:
            self._lines[element] = line

    def _free(self, element: Element) -> None:
        self._bytes_held = 0
        if not self._keep_markup:
            element.clear(keep_tail=True)
            parent = element.getparent()
            while parent is not None and element.getprevious() is not None:
                del parent[0]

    def _malformed(self, message: str, line: int) -> InputError:
        cause = re.sub(r"\s*, line \d+, column \d+$", "", message).strip().partition("\n")[0].rstrip(".")
        if "EntityRef" in cause:
            cause = "an & starts no entity"
        if _ROOT in cause:
            cause = "a closing tag has no opening tag, or the file is cut short"
        cause = re.sub(r"(?<= line )\d+", lambda number: str(int(number[0]) + self._lines_before), cause)
        remedy = "Correct the markup; in text, write & as &amp; and < as &lt;."
        if re.search("encoding|UTF-8", cause):
            remedy = "Save the file as UTF-8, or name its encoding in the XML declaration."
        return self._source.error(line + self._lines_before, f"malformed XML: {cause}. {remedy}")


def remove_comments(element: Element) -> None:
    """Leave only a comment's line ends, so that lines can still be counted in the text around it."""
    from lxml import etree

    for comment in element.iter(etree.Comment, etree.PI):
        comment.tail = "\n" * (comment.text or "").count("\n") + (comment.tail or "")
    etree.strip_tags(element, etree.Comment, etree.PI)
