"""Seeded structural corruptions of a positioned corpus in GR XML, one to each copy of a sentence."""

import copy
import random
import re

from lxml import etree

from geniagr_db.scheme import SLOTS


def relations_of(sentence):
    return [line.strip()[1:-1].split() for line in sentence.findtext("rasp").strip().splitlines()]


def corrupt_relations(change):
    """A corruption from a function that gives the relations to stand in place of one, or None if it cannot."""

    def corrupt(sentence, rng):
        relations = relations_of(sentence)
        index = rng.randrange(len(relations))
        kind, *values = relations[index]
        relation = {"type": kind, **dict(zip(SLOTS[kind], values, strict=True))}
        words = sorted({word for other in relations for word in other[1:] if re.search(r":\d+$|^\*", word)})
        others = [word for word in words if word not in values]
        changed = change(relation, rng.choice(others)) if others else None
        if changed is None:
            return False
        relations[index : index + 1] = [list(new.values()) for new in changed]
        sentence.find("rasp").text = "\n".join(f"({' '.join(slots)})" for slots in relations)
        return True

    return corrupt


def corrupt_term(change):
    def corrupt(sentence, rng):
        if terms := sentence.findall(".//term"):
            change(rng.choice(terms), rng)
        return bool(terms)

    return corrupt


def shifted(relation, _):
    if found := re.fullmatch(r"(.+):(\d+)", relation["head"]):
        return [relation | {"head": f"{found[1]}:{int(found[2]) + 1}"}]
    return None


def move_span_end(term, rng):
    first, last = map(int, term.get("span").split(":"))
    term.set("span", f"{first}:{last + rng.choice([-1, 1, 50])}")


def binary(change):
    return corrupt_relations(lambda relation, other: change(relation, other) if "dependent" in relation else None)


CORRUPTIONS = {
    "drop a relation": corrupt_relations(lambda r, _: []),
    "repeat a relation": corrupt_relations(lambda r, _: [r, r]),
    "shift a position": corrupt_relations(shifted),
    "misspell a word": corrupt_relations(lambda r, _: [r | {"head": "x" + r["head"]}]),
    "swap head and dependent": binary(lambda r, _: [r | {"head": r["dependent"], "dependent": r["head"]}]),
    "add the reverse": binary(lambda r, _: [r, r | {"head": r["dependent"], "dependent": r["head"]}]),
    "make a loop": binary(lambda r, _: [r | {"head": r["dependent"]}]),
    "replace the dependent": binary(lambda r, other: [r | {"dependent": other}]),
    "add a second head": binary(lambda r, other: [r, r | {"head": other}]),
    "move the end of a span": corrupt_term(move_span_end),
    "rename a term": corrupt_term(lambda term, _: term.set("id", "T99")),
    "drop a term": corrupt_term(lambda term, _: term.getparent().remove(term)),
}
# This mostly leaves a well-formed graph with another meaning, so it is measured apart.
REATTACHMENT = {"replace the head": binary(lambda r, other: [r | {"head": other}])}


def corrupted_corpus(path, count, seed, corruptions=CORRUPTIONS):
    """XML with `count` corrupted sentences, and the corruption of each by its id."""
    rng = random.Random(seed)
    sentences = etree.parse(path).findall(".//sentence")
    root, made = etree.Element("corpus"), {}
    while len(made) < count:
        name = list(corruptions)[len(made) % len(corruptions)]
        sentence = copy.deepcopy(rng.choice(sentences))
        if corruptions[name](sentence, rng):
            sentence.set("id", f"corrupt{len(made)}")
            made[sentence.get("id")] = name
            root.append(sentence)
    return etree.tostring(root), made
