"""What holds for any corpus. Each seed makes many sentences from few words, so that relations often compete."""

import random
from collections import Counter
from itertools import pairwise

import pytest

DEFAULT_SCHEMES = ["labelled", "subsumption", "unlabelled"]
WORDS = ["cells", "bind", "IL-2", "ellip", "T_cells"]
SHAPES = ["ncmod _ {} {}", "ncmod num {} {}", "ncmod poss {} {}", "mod _ {} {}", "dobj {} {}", "obj {} {}"]
SHAPES += ["ncsubj {} {} _", "ncsubj {} {} obj", "subj {} {} _", "dependent _ {} {}", "passive {}"]
SEEDS = range(2)


def sentences(rng, words=WORDS, shapes=SHAPES):
    return [
        [
            "(det cells the)",
            *(f"({rng.choice(shapes).format(*rng.choices(words, k=2))})" for _ in range(rng.randint(12, 30))),
        ]
        for _ in range(150)
    ]


def numbered(corpus):
    return "".join(f"{number}\n" + "".join(f"{line}\n" for line in lines) for number, lines in enumerate(corpus, 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_line_order_changes_nothing(db, write, seed):
    rng = random.Random(seed)
    gold, system = sentences(rng), sentences(rng)
    for name in ("first", "shuffled"):
        db.load_corpus(name, write("gold", numbered(gold)))
        db.load_run("run", write("system", numbered(system)), corpus=name)
        for lines in gold + system:
            rng.shuffle(lines)
    first, shuffled = (db.score(corpus=name, scheme=DEFAULT_SCHEMES, by="relation") for name in ("first", "shuffled"))
    assert [row[1:] for row in first.rows] == [row[1:] for row in shuffled.rows]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_corpus_scores_100_against_itself_and_nothing_scores_more(db, write, seed):
    rng = random.Random(seed)
    db.load_corpus("gold", gold := write("gold", numbered(sentences(rng))))
    db.load_run("itself", gold)
    db.load_run("other", write("other", numbered(sentences(rng))))
    for row in db.score(scheme=DEFAULT_SCHEMES, by="relation"):
        ratios = [row[name] for name in ("precision", "recall", "f1") if row[name] is not None]
        assert all(ratio == 100 if row["run"] == "itself" else 0 <= ratio <= 100 for ratio in ratios), row


@pytest.mark.parametrize("seed", SEEDS)
def test_without_wildcards_matching_is_multiset_intersection(db, write, seed):
    rng = random.Random(seed)
    gold, system = (sentences(rng, WORDS[:3], ["dobj {} {}", "iobj {} {}"]) for _ in range(2))
    db.load_corpus("gold", write("gold", numbered(gold)))
    db.load_run("run", write("system", numbered(system)))
    expected = [(Counter(ours) & Counter(theirs)).total() for ours, theirs in zip(gold, system, strict=True)]
    assert db.score(by="sentence").column("matched") == expected


def xml(corpus):
    return "<corpus>{}</corpus>".format(
        "".join(
            f"<sentence>{terms}<sentence_form>{' '.join(tokens)}</sentence_form><rasp>\n"
            + "".join(f"({kind} {head} {dependent})\n" for kind, head, dependent in relations)
            + "</rasp></sentence>\n"
            for terms, tokens, relations in corpus
        )
    )


def analysis(rng, length):
    return [(rng.choice(["dobj", "ncmod _"]), *rng.sample(range(length), 2)) for _ in range(12)]


def written(arcs, words):
    return [(kind, words[head], words[dependent]) for kind, head, dependent in arcs]


def resplit(rng, tokens, arcs):
    """The same analysis with tokens cut up: any piece stands for its token, and the pieces hang together."""
    pieces, words, inner = [], [], []
    for token in tokens:
        cuts = [0, *sorted(rng.sample(range(1, len(token)), rng.randint(0, 2))), len(token)]
        parts = [token[start:end] for start, end in pairwise(cuts)]
        named = [f"{part}:{len(pieces) + index}" for index, part in enumerate(parts, 1)]
        pieces += parts
        words.append(rng.choice(named))
        inner += [("ncmod _", words[-1], other) for other in named if other != words[-1]]
    return "", pieces, written(arcs, words) + inner


@pytest.mark.parametrize("seed", SEEDS)
def test_splitting_tokens_differently_changes_no_score(db, write, seed):
    rng = random.Random(seed)
    gold, whole, split = [], [], []
    for _ in range(100):
        tokens = rng.choices(["NF-kappa", "cells", "C-terminal", "IL-2/IL-4", "bind"], k=7)
        words = [f"{token}:{position}" for position, token in enumerate(tokens, 1)]
        term = f'<named_entities><term id="T1" span="2:3">{tokens[1]} {tokens[2]}</term></named_entities>'
        gold_arcs = [arc for arc in analysis(rng, 7) if set(arc[1:]) != {1, 2}]
        gold.append((term, tokens, written(gold_arcs, [words[0], "*T1*", "*T1*", *words[3:]])))
        arcs = gold_arcs[:6] + analysis(rng, 7)
        whole.append(("", tokens, written(arcs, words)))
        split.append(resplit(rng, tokens, arcs))
    db.load_corpus("gold", write("gold", xml(gold)))
    db.load_run("whole", write("whole", xml(whole)))
    db.load_run("split", write("split", xml(split)))
    for term_match in ("collapse", "head"):
        scores = [db.score(run, term_match=term_match, by="sentence") for run in ("whole", "split")]
        assert scores[0].select("gold", "system", "matched") == scores[1].select("gold", "system", "matched")
        assert sum(scores[0].column("matched")) > 300


def test_long_sentences_of_repeats_match_as_a_plain_greedy_loop_does(db, write):
    rng = random.Random(0)
    gold, system = ([rng.choices(["_", "num", "poss"], [1, 1, weight], k=150) for weight in (1, 30, 300)] for _ in "gs")
    files = [
        write(name, numbered([f"(ncmod {subtype} a b)" for subtype in subtypes] for subtypes in side))
        for name, side in (("gold", gold), ("system", system))
    ]
    db.load_files(files[0], files[1:])

    def last_line_first(ours, theirs):
        free = theirs[::-1]
        for subtype in ours[::-1]:
            if partner := next((other for other in free if subtype == other or "_" in (subtype, other)), None):
                free.remove(partner)
        return len(theirs) - len(free)

    found = db.score(scheme="greval-equality", by="sentence").column("matched")
    assert found == list(map(last_line_first, gold, system))
