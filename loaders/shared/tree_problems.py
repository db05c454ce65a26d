"""What keeps a sentence's dependencies from being a tree."""

from collections.abc import Sequence

from geniagr_db.records import Arc, Problem


def tree_problems(arcs: Sequence[Arc]) -> list[Problem]:
    """Spare roots and cycles. The arcs are still converted, each by itself."""
    if not arcs:
        return []
    heads, dependents, _, lines = zip(*arcs, strict=True)
    problems = []
    if (roots := heads.count(0)) > 1:
        line = lines[heads.index(0, heads.index(0) + 1)]
        problems.append(Problem(line, f"The sentence has {roots} roots, which no relation joins."))
    # Climbing from every word at once leaves fewer words at each step, until only cycles remain.
    head_of = dict(zip(dependents, heads, strict=True)).get
    reached = set(dependents)
    while (above := reached.intersection(map(head_of, reached))) != reached:
        reached = above
    if reached:
        word = min(reached)
        problems.append(Problem(lines[dependents.index(word)], f"The heads form a cycle through word {word}."))
    return problems
