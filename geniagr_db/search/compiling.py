"""Compiles a pattern to a query on public views. A user's values enter it only as bound parameters."""

import re
from dataclasses import dataclass, field
from itertools import combinations, count
from typing import Any, NamedTuple

import sqlglot
from sqlglot import exp

from geniagr_db.search.pattern import WORD_SLOTS, Condition, Pattern, RelationPattern


class Scope(NamedTuple):
    """Where to search."""

    corpus: str
    run: str | None
    sentence_ids: list[str] | None
    through_coordination: bool
    has_lemmas: bool
    types_under: dict[str, list[str]]


@dataclass
class _Join:
    """The relations of a pattern, or of one `not`, and what they must meet."""

    aliases: list[str]
    first_mentions: dict[str, str]
    """The column that gives each variable its value, such as r1.head."""
    conditions: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Conditions under which a match is uncertain."""
    words: dict[str, str] = field(default_factory=dict)
    """The joins to `edge_word`, by their aliases. It is slow, so only slots that need it are joined."""


class Compiler:
    def __init__(self, pattern: Pattern, counted: dict[str, tuple[str, str]], scope: Scope) -> None:
        """`counted` has the columns to count by, each with its variable and attribute."""
        self.values: dict[str, Any] = {}
        self.is_loose = (len(pattern.relations) > 3 or pattern.pieces() > 1) and not pattern.attributes()
        """Whether it may have vast numbers of matches. Only joins in the written order then stop early at a limit."""
        self._scope, self._is_count, self._numbers = scope, bool(counted), count(1)
        self._corpus, self._run = self._bound(scope.corpus), scope.run and self._bound(scope.run)
        self._join = join = self._joined(pattern, None)
        columns = counted or {variable: (variable, "form") for variable in pattern.variables()}
        self._columns = {
            f'"{name}"': self._attribute(join, join.first_mentions[variable], attribute)
            for name, (variable, attribute) in columns.items()
        }
        for negated in pattern.negations:
            self._exclude(negated)
        if scope.sentence_ids is not None:
            join.conditions.append(f"r1.sentence_id in (select unnest({self._bound(scope.sentence_ids)}))")

    def query(self, limit: int | None = None) -> exp.Select:
        """The query, with a parameter for each of `values`. It looks at no more than `limit` matches."""
        found = self._select(
            self._join,
            "r1.corpus, r1.run, r1.sentence_id",
            *(f"{value} as {name}" for name, value in self._columns.items()),
            f"{_none_of(self._join.doubts)} as certain",
            f"[{', '.join(f'{alias}.relation_id' for alias in self._join.aliases)}] as ids",
        ) + (f" limit {limit}" if limit else "")
        source, names = ["corpus", *(["run"] if self._run else [])], [f"found.{name}" for name in self._columns]
        if self._is_count:
            keys = ", ".join([*source, *names])
            sql = f"""select {keys}, count(*) as "count", count(*) filter (where not certain) as uncertain
                from ({found}) as found group by {keys} order by "count" desc, {keys}"""
        else:
            sql = f"""select {", ".join([*source, "sentence_id", *names])},
                certain, array_to_string(ids, ' ') as relation_ids, text
                from ({found}) as found join sentence using (corpus, sentence_id)
                order by {", ".join(["sentence.ordinal", "ids", *names])}"""
        return self._parsed(sql)

    def size(self, limit: int) -> str:
        """A query for the number of matches, up to a limit."""
        return self._parsed(f"select count(*) from ({self._select(self._join, '1')} limit {limit})").sql("duckdb")

    def _parsed(self, sql: str) -> exp.Select:
        query = sqlglot.parse_one(sql, dialect="duckdb", into=exp.Select)
        if self._scope.through_coordination:
            distributed = f"select * from distributed_edge({self._corpus}, {self._run or 'null'})"
            return query.with_("distributed", distributed, materialized=True, dialect="duckdb")
        return query

    def text(self) -> str:
        """The query with its values written out, for a shell."""
        return exp.replace_placeholders(self.query(), **self.values).sql("duckdb", pretty=True)

    def _select(self, join: _Join, *columns: str) -> str:
        table = "distributed" if self._scope.through_coordination else "edge"
        tables = " cross join ".join(f"{table} as {alias}" for alias in join.aliases)
        conditions = " and ".join(dict.fromkeys(join.conditions))
        return f"select {', '.join(columns)} from {tables} {' '.join(join.words.values())} where {conditions}"

    def _joined(self, pattern: Pattern, outer: _Join | None) -> _Join:
        join = _Join(
            [f"r{next(self._numbers)}" for _ in pattern.relations], dict(outer.first_mentions if outer else {})
        )
        for alias, relation in zip(join.aliases, pattern.relations, strict=True):
            self._add(join, alias, relation)
        identity = ("relation_id", "head_node", "dependent_node")[: 3 if self._scope.through_coordination else 1]
        for one, other in combinations(join.aliases, 2):
            join.conditions.append(f"({' or '.join(f'{one}.{part} <> {other}.{part}' for part in identity)})")
        for order in pattern.orders:
            earlier, later = (join.first_mentions[slot.variable or ""] for slot in order)
            end, start = (
                f"coalesce({self._attribute(join, column, edge)}, {column}_position)"
                for column, edge in ((earlier, "last_position"), (later, "first_position"))
            )
            precedes = f"{end} < {start}"
            if self._run:  # A parser may have split the sentence, and counts afresh in each part.
                one, other = (f"{column.partition('.')[0]}.system_ordinal" for column in (earlier, later))
                precedes = f"case when {one} = {other} then {precedes} else {one} < {other} end"
            join.conditions.append(f"coalesce({precedes}, true)")
            join.doubts.append(f"({precedes}) is null")
        return join

    def _add(self, join: _Join, alias: str, relation: RelationPattern) -> None:
        join.conditions.append(self._in_scope(alias, "r1"))
        if under := dict.fromkeys(lower for name in relation.types for lower in self._scope.types_under[name]):
            join.conditions.append(f"{alias}.type in ({', '.join(map(self._bound, under))})")
        if self._scope.through_coordination:
            join.doubts.append(f"not {alias}.is_certain")
        for name, slot in relation.slots.items():
            column = f"{alias}.{name}"
            join.conditions.extend(self._meets(join, column, condition) for condition in slot.conditions)
            if not slot.variable:
                continue
            first = join.first_mentions.setdefault(slot.variable, column)
            if first != column and name in WORD_SLOTS:
                join.conditions.append(f"{column}_node = {first}_node")
                join.doubts.append(f"not {column}_is_placed")
            elif first != column:
                join.conditions.append(f"{column} is not distinct from {first}")
            elif name in WORD_SLOTS:
                join.conditions.append(f"{column} is not null")

    def _exclude(self, negated: Pattern) -> None:
        """A match that is only perhaps ruled out is kept, as uncertain."""
        join = self._joined(negated, self._join)
        rivals = self._select(join, "1")
        self._join.conditions.append(f"not exists ({rivals} and {_none_of(join.doubts)})")
        if join.doubts:
            self._join.doubts.append(f"exists ({rivals} and ({' or '.join(join.doubts)}))")

    def _attribute(self, join: _Join, column: str, attribute: str, *, is_required: bool = False) -> str:
        if attribute == "form":
            return column
        relation, alias = column.partition(".")[0], column.replace(".", "_")
        owner = join if relation in join.aliases else self._join
        same = f"{self._in_scope(alias, relation)} and {alias}.node = {column}_node"
        if is_required or alias not in owner.words:
            owner.words[alias] = f"{'join' if is_required else 'left join'} edge_word as {alias} on {same}"
        return f"{alias}.{attribute}"

    def _in_scope(self, alias: str, beside: str) -> str:
        run = f"= {self._run}" if self._run else "is null"
        sentence = f" and {alias}.sentence_id = {beside}.sentence_id" if alias != beside else ""
        return f"{alias}.corpus = {self._corpus} and {alias}.run {run}{sentence}"

    def _meets(self, join: _Join, column: str, condition: Condition) -> str:
        attribute, choices, is_negated = condition
        is_guessed = attribute == "lemma" and not self._scope.has_lemmas
        text = column if is_guessed else self._attribute(join, column, attribute, is_required=not is_negated)
        expression = "(?i)" + "|".join(map(_inflected if is_guessed else _expression, choices))
        test = f"regexp_full_match({text}, {self._bound(expression)})"
        return f"not coalesce({test}, false)" if is_negated else test

    def _bound(self, value: object) -> str:
        self.values[name := f"v{len(self.values)}"] = value
        return f"${name}"


def _none_of(doubts: list[str]) -> str:
    opposites = (doubt.removeprefix("not ") if doubt.startswith("not ") else f"not ({doubt})" for doubt in doubts)
    return " and ".join(opposites) or "true"


def _expression(pieces: list[str]) -> str:
    return ".*".join(map(re.escape, pieces))


def _inflected(pieces: list[str]) -> str:
    """A lemma's regular English forms and RASP's `bind+s`, alone or as the last word of a term."""
    stem, last = _expression([*pieces[:-1], pieces[-1][:-1]]), re.escape(pieces[-1][-1:].lower())
    endings = {"e": "e|es|ed|ing", "y": "y|ys|yed|ying|ies|ied"}.get(last, f"{last}(|s|es|ed|ing|{last}ed|{last}ing)")
    return rf"(.* )?{stem}({endings})(\+\w*)?"
