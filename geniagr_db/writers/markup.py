"""Puts comments and attributes back where they were read."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import TextIO

from geniagr_db.notation.annotation import SENTENCE_SETTINGS
from geniagr_db.notation.comments import anchored
from geniagr_db.notation.relations import is_comment
from geniagr_db.records import Markup
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.stored import Stored, StoredSentence

COMMENT_ROLES = ("before", "start", "beside", "end", "after")


class Marks:
    """The markup of a sentence or group. A writer takes each row once, and can then ask for the rest."""

    def __init__(self, rows: Iterable[Markup], relation_ids: Iterable[int] = ()) -> None:
        self._rows = list(rows)
        if self._rows and (comments := [(int(row.item), row) for row in self._rows if row.part == "relation"]):
            # A comment on a relation that has been deleted moves to the next.
            self._rows = [
                *anchored(comments, list(relation_ids)),
                *(row for row in self._rows if row.part != "relation"),
            ]

    def take(self, part: str, item: object, *roles: str) -> list[Markup]:
        if not self._rows:
            return []
        taken = [row for row in self._rows if row.part == part and row.role in roles and row.item == str(item)]
        self._rows = [row for row in self._rows if row not in taken] if taken else self._rows
        return taken

    def attributes(self, part: str, item: object = "") -> dict[str, str]:
        return {str(row.name): row.text for row in self.take(part, item, "attribute")}

    def rest(self, *roles: str) -> list[Markup]:
        taken = [row for row in self._rows if row.role in roles]
        self._rows = [row for row in self._rows if row.role not in roles]
        return taken

    def lines(self, part: str, item: object, text: str, notes: dict[str, str]) -> list[str]:
        """Text with its comments, in a format that is not XML. The notes that stand there are taken from `notes`."""
        lines = [*comment_lines(self.take(part, item, "before"), notes), text]
        for comment in comment_lines(self.take(part, item, "beside"), notes):
            if comment.startswith((";;;", "; ") if part == "relation" else ";;;") and lines[-1] == text:
                lines[-1] += f" {comment}"
            else:
                lines.append(comment)
        return lines

    def among_relations(self, relations: list[str], notes: dict[str, str]) -> list[str]:
        if not self._rows:
            return relations
        lines = [
            line for number, text in enumerate(relations, 1) for line in self.lines("relation", number, text, notes)
        ]
        return [*lines, *comment_lines(self.take("rasp", "", "end"), notes)]

    def count_rest(self, fields: Mapping[str, str], losses: Losses) -> None:
        """Count what only XML can hold. Fields and settings have their own counts."""
        rest = (row for row in self.rest("attribute", "content") if row.name not in SENTENCE_SETTINGS[1:])
        losses[Loss.MARKUP] += sum(row.part != "sentence" or str(row.name).lower() not in fields for row in rest)


def comment_lines(rows: Iterable[Markup], notes: dict[str, str]) -> Iterator[str]:
    """Comments for a format that is not XML. A row with a name stands for a note or a field."""
    for row in rows:
        if row.name is not None:
            yield from [notes.pop(row.name)] if row.name in notes else []
        elif not row.is_xml:
            yield row.text
        elif not row.text.startswith(("<?", "<!DOCTYPE")):
            text = row.text.removeprefix("<!--").removesuffix("-->")
            yield from (f"% {line.strip()}" for line in text.splitlines() if line.strip())


def with_headings(stored: Stored, sentences: Iterable[StoredSentence], file: TextIO) -> Iterator[StoredSentence]:
    """Before each sentence, writes the comments of the groups that it enters, in a format that is not XML."""
    groups, losses = dict(stored.group_markup), stored.losses
    if stored.remark:
        file.write(f"% {stored.remark}\n")
    ends: list[Markup] = []
    is_first = True
    for sentence in sentences:
        for path in (path for row in sentence.markup if row.role == "group" for path in paths_to(row.text)):
            marks = Marks(groups.pop(path, ()))
            # Only the top of a file can hold a title.
            lines = comment_lines(marks.rest("before", "start"), {})
            file.writelines(f"{line}\n" if is_first or is_comment(line) else f"% {line}\n" for line in lines)
            ends += marks.rest("end")
            marks.count_rest({}, losses)
        is_first = False
        losses[Loss.ENTITIES] += len(sentence.entities)
        losses[Loss.TAGS] += bool(sentence.tagged)
        yield sentence
    file.writelines(f"{line}\n" for line in comment_lines(ends, {}))


def paths_to(group: str) -> list[str]:
    """The paths of a group and of those around it, outermost first."""
    return list(accumulate(group.split("/"), "{}/{}".format)) if group else []
