"""Writes XML elements with their markup, and the groups around the sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from geniagr_db.records import Markup
from geniagr_db.writers.markup import Marks, paths_to

_IN_ATTRIBUTE = str.maketrans({"&": "&amp;", "<": "&lt;", '"': "&quot;", "\n": "&#10;", "\t": "&#9;", "\r": "&#13;"})


def start_tag(tag: str, attributes: Mapping[str, str | None]) -> str:
    given = (f' {name}="{value.translate(_IN_ATTRIBUTE)}"' for name, value in attributes.items() if value is not None)
    return f"<{tag}{''.join(given)}>"


def fragments(rows: Iterable[Markup]) -> list[str]:
    """Markup as XML, in which another format's line of text is a comment."""
    texts = ((row.is_xml, row.text) for row in rows if row.is_xml or row.name is None)
    return [text if is_xml else f"<!-- {text.lstrip('#;%/ ').replace('--', '- - ')} -->" for is_xml, text in texts]


class Groups:
    """Opens and closes groups as the sentences come. A path is `1/corpus/abstract[7]`, in which `1` is a file."""

    def __init__(self, rows: Mapping[str, Sequence[Markup]], paths: Sequence[str]) -> None:
        self._rows = rows
        roots = {tuple(path.split("/")[:2]) for path in paths}
        self.has_root = len(roots) == 1 and all(len(root) == 2 for root in roots)
        """Whether one element of the files holds all the sentences."""
        self._open: list[tuple[str, Marks, dict[str, str]]] = []
        self._first = paths[0] if paths else ""

    @property
    def margin(self) -> str:
        return "  " * (max(len(self._open) - 1, 0) + (not self.has_root))

    def inherited(self, name: str) -> str | None:
        return next((stated[name] for _, _, stated in reversed(self._open) if name in stated), None)

    def move_to(self, path: str | None) -> Iterator[str]:
        """The lines that lead into a group. A sentence that was never in one stays where the last was."""
        if path is None and self._open:
            return
        wanted = paths_to(self._first if path is None else path)
        while self._open and self._open[-1][0] not in wanted:
            left, marks, _ = self._open[-1]
            yield from self._lines(marks.take("group", left, "end"))
            self._open.pop()
            if "/" in left:
                yield f"{self.margin}</{_tag(left)}>"
        for entered in wanted[len(self._open) :]:
            marks = Marks(self._rows.get(entered, ()))
            attributes = marks.attributes("group", entered)
            yield from self._lines(marks.take("group", entered, "before"))
            if "/" in entered:
                yield self.margin + start_tag(_tag(entered), attributes)
            self._open.append((entered, marks, attributes))
            yield from self._lines(marks.take("group", entered, "start"))

    def _lines(self, rows: list[Markup]) -> list[str]:
        # A DOCTYPE cannot stand inside the root that is added. Its entities have been expanded.
        return [self.margin + text for text in fragments(rows) if self.has_root or not text.startswith("<!DOCTYPE")]


def _tag(path: str) -> str:
    return path.rpartition("/")[2].partition("[")[0]
