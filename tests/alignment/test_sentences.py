"""Pairing a run's sentences with gold's, by text and without it."""

import random
from importlib.resources import files

import pytest

from geniagr_db import InputError
from geniagr_db.alignment.sentences import pair_sentences
from geniagr_db.ingest import text_alignment

GOLD = [
    "Resting cells lack the receptor .",
    "Levels rose within an hour ; they fell again by the next morning .",
    "TNF-α reversed this effect in every donor .",
    "No binding was seen .",
    "These data suggest a second pathway .",
]


def pairs(system, gold=GOLD):
    return [(group.ours, list(group.theirs)) for group in pair_sentences(system, gold)]


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ([GOLD[0], GOLD[3]], [([0], [0]), ([1], [3])]),
        ([GOLD[3], GOLD[0], GOLD[2]], [([0], [3]), ([1], [0]), ([2], [2])]),
        ([GOLD[0], "Quite another matter entirely .", GOLD[1]], [([0], [0]), ([2], [1])]),
        (["Levels rose within an hour ;", "they fell again by the next morning ."], [([0, 1], [1])]),
        ([GOLD[2] + GOLD[3], GOLD[4]], [([0], [2, 3]), ([1], [4])]),
        ([GOLD[0] + " Levels rose within an hour ;", "they fell again by the next morning ."], [([0, 1], [0, 1])]),
        (["TNF - alpha reversed this effect in every donor ."], [([0], [2])]),
        (["TNF-alpha reversed this effect in every donor . " + GOLD[3]], [([0], [2, 3])]),
    ],
    ids=["skipped", "reordered", "extra", "split", "merged", "straddling", "rewritten", "rewritten and merged"],
)
def test_pairing_by_text(system, expected):
    assert pairs(system) == expected


def test_exact_text_beats_near_text_ids_and_order():
    plus, minus, other = "CD4+ cells grow in culture .", "CD4- cells grow in culture .", GOLD[0]
    assert pairs([minus], [plus, minus]) == [([0], [1])]
    assert pairs([minus, plus], [plus, minus]) == [([0], [1]), ([1], [0])]
    assert pairs([plus.replace("4", "8"), other, plus], [plus, other]) == [([1], [1]), ([2], [0])]
    renumbered = pair_sentences([minus, other], [plus, minus, other], ["s1", "s2"], ["s1", "s2", "s3"])
    assert [group.theirs[0] for group in renumbered] == [1, 2]


def test_an_id_chooses_between_identical_sentences():
    groups = pair_sentences([GOLD[0]], [GOLD[0], GOLD[0]], ["b"], ["a", "b"])
    assert [group.theirs[0] for group in groups] == [1]


def test_a_full_stop_split_off_stays_with_its_sentence():
    assert pairs([GOLD[0][:-1], ".", GOLD[3][:-1], "."]) == [([0, 1], [0]), ([2, 3], [3])]


def test_a_short_sentence_that_changed_is_paired_only_where_it_is_due():
    gold = [GOLD[0], "Dogs bark .", GOLD[2], GOLD[3]]
    assert pairs([GOLD[0], "Cats bark .", GOLD[2]], gold) == [([0], [0]), ([1], [1]), ([2], [2])]
    assert pairs([GOLD[2], "Cats bark .", GOLD[3]], gold) == [([0], [2]), ([2], [3])]


@pytest.mark.parametrize("pieces", [["Levels", "Banks lend money .", "morning ."], ["by the next morning"], ["L"]])
def test_a_few_words_of_a_skipped_sentence_are_not_that_sentence(pieces):
    assert pairs([GOLD[0], *pieces, GOLD[2]]) == [([0], [0]), ([len(pieces) + 1], [2])]


def test_a_word_added_to_every_sentence_is_not_taken_from_the_one_before():
    gold = ["The cells were washed by ten", "Each dish was left for a fortnight", "Colonies were counted by them"] * 2
    assert pairs([f"Then {text}" for text in gold], gold) == [([index], [index]) for index in range(6)]


def test_a_stranger_between_two_pieces_stays_out():
    assert pairs(["Levels rose within an hour ; they", "Banks lend .", "fell again by the next", "morning"]) == [
        ([0, 2, 3], [1])
    ]


def test_a_long_sentence_that_differs_is_found():
    words = ["".join(random.Random(seed).choices("abcdefgh", k=100)) for seed in range(2000)]
    assert pairs([" ".join(words[:900] + words[901:])], [GOLD[0], " ".join(words)]) == [([0], [1])]


def made_up_run(rng):
    """Gold's sentences, a run's that skip, split, merge and respell them, and the origins of the run's."""
    vocabulary = ["".join(rng.choices("abcdefghilmnoprstu", k=rng.randint(2, 9))) for _ in range(300)]
    gold = [rng.choices(vocabulary, k=rng.randint(8, 25)) for _ in range(200)]
    system, origins = [], []
    for index, words in enumerate(gold):
        fate = "skipped" if 50 < index < 130 else rng.choice(["kept", "respelt", "skipped", "split", "merged"])
        if fate == "merged" and origins and origins[-1][-1] == index - 1:
            system[-1], origins[-1] = system[-1] + words, [*origins[-1], index]
        elif fate != "skipped":
            parts = {"split": [words[:4], words[4:]], "respelt": [[*words[:3], words[3] + "s", *words[4:]]]}
            system += parts.get(fate, [words])
            origins += [[index]] * (len(system) - len(origins))
    return gold, system, origins


@pytest.mark.parametrize("seed", range(10))
def test_any_mix_of_skips_splits_and_merges_is_followed(seed):
    gold, system, origins = made_up_run(random.Random(seed))
    groups = pairs(*([" ".join(words) for words in side] for side in (system, gold)))
    found = {index: theirs for ours, theirs in groups for index in ours}
    assert all(set(origin) <= set(found.get(index, ())) for index, origin in enumerate(origins))
    assert {at for theirs in found.values() for at in theirs} == {at for origin in origins for at in origin}


@pytest.mark.parametrize("seed", range(3))
def test_unrelated_sentences_change_no_count(db, write, seed):
    rng = random.Random(seed)
    gold, system, _ = made_up_run(rng)
    vocabulary = [word for words in gold for word in words]
    mixed = list(system)
    for _ in range(400):
        words = rng.choices(vocabulary, k=rng.choice([1, 1, 2, 3, 8, 20]))
        mixed.insert(rng.randint(0, len(mixed)), rng.choice([words, words, [words[0][0]], ["."]]))
    for name, side in {"gold": gold, "alone": system, "mixed": mixed}.items():
        file = write(name, xml(*((" ".join(words), f"(dobj {words[0]}:1 {words[-1]}:{len(words)})") for words in side)))
        (db.load_corpus if side is gold else db.load_run)(name, file)
    alone, mixed = (db.score(run, by="sentence").select("gold", "system", "matched").rows for run in ("alone", "mixed"))
    assert alone == mixed


def test_another_treebank_beside_the_parses_changes_nothing_and_alone_is_refused(db, write, data):
    sample = files("geniagr_db") / "sample"
    [other] = (data / "ewt").glob("*.conllu*")
    parses = (sample / "spacy-trf.conllu").read_text().split("\n\n", 1)[1]
    db.load_corpus("g", sample / "sample.xml")
    db.load_run("alone", write("alone", parses))
    db.load_run("mixed", [other, write("alone", parses)])
    alone, mixed = db.score(scheme="labelled").select("gold", "system", "matched").rows
    assert alone == mixed
    with pytest.raises(InputError, match="this output is for other sentences"):
        db.load_run("strangers", other)


def xml(*sentences):
    return "<c>{}</c>".format(
        "".join(
            f"<sentence><sentence_form>{text}</sentence_form><rasp>\n{lines}\n</rasp></sentence>\n"
            for text, lines in sentences
        )
    )


def test_a_merge_costs_only_the_relation_across_it_and_the_rest_is_listed(db, write):
    gold = [("Cells grow .", "(ncsubj grow:2 Cells:1 _)"), ("Genes act .", "(ncsubj act:2 Genes:1 _)")]
    db.load_corpus("g", write("g", xml(*gold, ("Mice die .", "(ncsubj die:2 Mice:1 _)"))))
    merged = "(ncsubj grow:2 Cells:1 _)\n(ncsubj act:5 Genes:4 _)\n(ccomp _ grow:2 act:5)"
    db.load_run("s", write("s", xml(("Cells grow . Genes act !", merged), ("Stocks fell sharply", ""))))
    assert db.score(by="sentence").select("gold", "system", "matched").rows == [(1, 1, 1), (1, 2, 1), (1, 0, 0)]
    assert db.query("select kind, text from unaligned order by all").rows == [
        ("differing word", "!"),
        ("extra sentence", "Stocks fell sharply"),
        ("missing sentence", "Mice die ."),
    ]
    assert len(db.warnings("g", "s")) == 3


def test_output_for_other_text_is_refused(db, write):
    db.load_corpus("g", write("g", xml(*((text, "") for text in GOLD))))
    with pytest.raises(InputError, match=r"other\.xml:1: this output is for other sentences"):
        db.load_run("s", write("other.xml", xml(("Stocks fell sharply .", ""), ("Bonds did not .", ""))))
    assert not db.listing("runs")


def numbered(indexes, numbers=None):
    return "".join(
        f"{n}\n(dobj v{i} n{i})\n(det n{i} the{i})\n" for n, i in zip(numbers or range(1, 99), indexes, strict=False)
    )


@pytest.mark.parametrize("dropped", [0, 4, 8])
def test_a_dropped_sentence_is_named_where_only_order_pairs_them(db, write, dropped):
    db.load_corpus("g", write("g", numbered(range(10))))
    with pytest.raises(InputError, match=f"s:{3 * dropped + 1}: from sentence {dropped + 1} on"):
        db.load_run("s", write("s", numbered(index for index in range(10) if index != dropped)))


def test_a_skipped_number_or_one_odd_parse_only_costs_its_relations(db, write):
    db.load_corpus("g", write("g", numbered(range(6))))
    db.load_run("s", write("s", numbered([0, 77, 2, 4, 5], [1, 2, 3, 5, 6])))
    assert db.score().select("gold", "system", "matched").rows == [(12, 10, 8)]


def test_ellip_is_no_evidence_either_way(db, write):
    db.load_corpus("g", write("g", numbered(range(3))))
    db.load_run("s", write("s", "1\n(dobj ellip ellip)\n2\n(dobj ellip ellip)\n"))
    assert db.score()[0]["matched"] == 0


def test_lemmas_take_gold_tokens_or_are_refused(db, write):
    lemmas = write("s", "1\n(ncsubj be+s:2_VBZ It:1_PPH1 _)\n(xcomp _ be+s:2_VBZ bind+ed:3_VVN)\n")
    db.load_corpus("textless", write("t", "1\n(ncsubj is It _)\n"))
    with pytest.raises(InputError, match="--tokens"):
        db.load_run("s", lemmas, corpus="textless")
    db.load_corpus("g", write("g", xml(("It is bound .", "(ncsubj is It _)\n(xcomp _ is bound)"))))
    db.load_run("s", lemmas, corpus="g")
    assert db.score(corpus="g")[0]["f1"] == 100


def test_batches_do_not_change_the_alignment(db, write, monkeypatch):
    monkeypatch.setattr(text_alignment, "_BATCH", 2)
    sentences = [(text, "(det {1}:2 {0}:1)".format(*text.split())) for text in GOLD]
    db.load_corpus("g", write("g", xml(*sentences)))
    db.load_run("s", write("s", xml(*sentences[::-1])))
    assert (db.score()[0]["f1"], db.warnings("g", "s")) == (100, [])


@pytest.mark.parametrize("gold_word", ["Corp", "Corp."])
@pytest.mark.parametrize("system_word", ["Corp", "Corp.", "corp."])
def test_an_abbreviation_matches_with_or_without_its_own_full_stop(db, write, gold_word, system_word):
    def parse(word):
        return xml((f"we sued {word} .", f"(dobj sued:2 {word}:3)"))

    db.load_corpus("g", write("g", parse(gold_word)))
    db.load_run("s", write("s", parse(system_word)))
    assert (db.score()[0]["matched"], db.warnings("g", "s")) == (1, [])


def test_a_skipped_sentence_does_not_take_the_place_of_a_short_exact_match():
    gold = ["Green Tea .", "Green tea", GOLD[0]]
    assert pairs(gold[1:], gold) == [([0], [1]), ([1], [2])]
