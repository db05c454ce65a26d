"""What keeps a sentence's dependencies from being a tree."""

from collections.abc import Sequence

from geniagr_db.records import Arc, Problem


def tree_problems(arcs: Sequence[Arc]) -> list[Problem]:
    """Spare roots and cycles. The arcs are still converted, each by itself."""
    problems = []
    roots = [line for head, _, _, line in arcs if head == 0]
    if len(roots) > 1:
        problems.append(Problem(roots[1], f"The sentence has {len(roots)} roots, which no relation joins."))
    unvisited = {position: head for head, position, _, _ in arcs}
    reached_from: dict[int, int] = {}
    for _, start, _, line in arcs:
        position = start
        while position in unvisited:
            reached_from[position] = start
            position = unvisited.pop(position)
            if reached_from.get(position) == start:
                problems.append(Problem(line, f"The heads form a cycle through word {position}."))
    return problems
