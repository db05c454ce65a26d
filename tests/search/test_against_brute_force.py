"""Random patterns on a random corpus, against a matcher that tries every choice of relations."""

import random
from collections import Counter
from fnmatch import fnmatchcase
from itertools import permutations, product
from typing import NamedTuple

import pytest
from pattern_corpora import gr_xml

from geniagr_db import Database

UNDER = {
    "ncsubj": ["ncsubj"],
    "dobj": ["dobj"],
    "obj": ["dobj", "iobj"],
    "arg": ["ncsubj", "dobj", "iobj"],
    "conj": ["conj"],
    "iobj|conj": ["iobj", "conj"],
    "_": ["ncsubj", "dobj", "iobj", "conj"],
}
CONDITIONS = [("form", "c*|DOG"), ("form", "*s"), ("lemma", "cat|dog"), ("tag", "NNS"), ("sem", "prot*")]


class Word(NamedTuple):
    node: str
    first: int
    last: int
    form: str
    lemma: str
    tag: str
    sem: str


def random_sentence(rng):
    forms = rng.choices(["cat", "Cats", "dog", "dogs", "eel"], k=6)
    spans = [(1, 2, rng.choice(["Protein_molecule", "Cell"])), *((at, at, "") for at in range(3, 7))]
    words = [
        Word(
            "*T1*" if sem else f"{forms[last - 1]}:{last}",
            first,
            last,
            " ".join(forms[first - 1 : last]),
            forms[last - 1].lower().rstrip("s"),
            "NNS" if forms[last - 1].endswith("s") else "NN",
            sem,
        )
        for first, last, sem in spans
    ]
    relations = [(rng.choice(UNDER["_"]), *rng.sample(words, 2)) for _ in range(7)]
    return forms, spans[:1], relations


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    rng = random.Random(1)
    sentences = {f"s{number}": random_sentence(rng) for number in range(25)}
    written = {
        name: (
            " ".join(forms),
            ";".join(f"{kind} {h.node} {d.node}{' _' * (kind == 'ncsubj')}" for kind, h, d in relations),
            terms,
        )
        for name, (forms, terms, relations) in sentences.items()
    }
    file = tmp_path_factory.mktemp("random") / "c.xml"
    file.write_text(gr_xml(written))
    with Database() as db:
        db.load_corpus("c", file)
        tagging = "update token set lemma = rtrim(lower(form), 's'), tag = if(form like '%s', 'NNS', 'NN')"
        db.query(tagging, write=True)
        yield db, {name: relations for name, (*_, relations) in sentences.items()}


def random_relations(rng, number, variables):
    def slot():
        return rng.choice([*variables, *variables, None]), rng.choice(CONDITIONS) if rng.random() < 0.2 else None

    return [(rng.choice(list(UNDER)), slot(), slot()) for _ in range(number)]


def written(relations):
    def slot(variable, condition):
        if not variable and condition and condition[0] == "form":
            return condition[1]
        return (f"?{variable}" if variable else "_") + ("[{}={}]".format(*condition) if condition else "")

    return " ".join(f"({kind} {slot(*head)} {slot(*dependent)})" for kind, head, dependent in relations)


def conjuncts(word, relations):
    reached, waiting = set(), [word]
    while waiting:
        new = {d for kind, h, d in relations if kind == "conj" and h in waiting} - reached
        reached, waiting = reached | new, list(new)
    return [found for found in reached if not any(kind == "conj" and h == found for kind, h, _ in relations)] or [word]


def distributed(relations):
    return [
        (kind, *words)
        for kind, h, d in relations
        for words in ([(h, d)] if kind == "conj" else product(conjuncts(h, relations), conjuncts(d, relations)))
    ]


def fits(word, attribute, values):
    return any(fnmatchcase(getattr(word, attribute).lower(), value.lower()) for value in values.split("|"))


def bindings(wanted, relations, given):
    for chosen in permutations(relations, len(wanted)):
        bound = dict(given)
        if all(
            found[0] in UNDER[kind]
            and all(
                (not variable or bound.setdefault(variable, word) == word) and (not condition or fits(word, *condition))
                for (variable, condition), word in zip(slots, found[1:], strict=True)
            )
            for (kind, *slots), found in zip(wanted, chosen, strict=True)
        ):
            yield bound


@pytest.mark.parametrize("seed", range(40))
def test_search_finds_what_brute_force_finds(corpus, seed):
    db, sentences = corpus
    rng = random.Random(seed)
    wanted = random_relations(rng, rng.randint(1, 3), "abcd")
    unwanted = random_relations(rng, rng.choice([0, 0, 1, 2]), "abx")
    variables = sorted({variable for _, *slots in wanted for variable, _ in slots if variable})
    order = rng.sample(variables, 2) if len(variables) > 1 and rng.random() < 0.4 else None
    through = seed % 4 == 0
    pattern = written(wanted) + f" not ({written(unwanted)})" * bool(unwanted)
    pattern += " ?{} < ?{}".format(*order) if order else ""
    expected = Counter(
        (name, *(bound[variable].form for variable in variables))
        for name, own in sentences.items()
        for relations in [distributed(own) if through else own]
        for bound in bindings(wanted, relations, {})
        if not order or bound[order[0]].last < bound[order[1]].first
        if not unwanted or next(bindings(unwanted, relations, bound), None) is None
    )
    found = db.search(pattern, through_coordination=through)
    assert Counter(found.select("sentence_id", *variables).rows) == expected, pattern
    assert all(found.column("certain"))
