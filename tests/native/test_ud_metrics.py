"""The UD scorer's metrics, against counts made by hand and against udtools."""

import csv
import io
import random
import re

import pytest
from udtools import udeval

from geniagr_db import Database, InputError

NAMES = "Tokens Sentences Words UPOS XPOS UFeats AllTags Lemmas UAS LAS CLAS MLAS BLEX"
METRICS = {name.lower(): name for name in NAMES.split()}


def conllu(*sentences):
    """A word is `form/head/label`."""
    return "".join(
        "".join(
            "{0}\t{1}\t{1}\tX\tXX\t_\t{2}\t{3}\t_\t_\n".format(position, *word.split("/"))
            for position, word in enumerate(sentence.split(), 1)
        )
        + "\n"
        for sentence in sentences
    )


GOLD = [
    "The/2/det owls/3/nsubj hunt/0/root mice/3/obj ./3/punct",
    "Bats/2/nsubj sleep/0/root in/4/case caves/2/obl ./2/punct",
    "Eels/2/nsubj swim/0/root slowly/2/advmod ./2/punct",
]
PARSED = [
    "The/2/det owls/3/nsubj:pass hunt/0/root mice/3/obl ./3/punct",
    "Bats/2/nsubj sleep/0/root in/2/case caves/2/obl ./2/punct",
    GOLD[2],
]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    file = tmp_path_factory.mktemp("native") / "parses"
    runs = {
        "parsed": PARSED,
        "perfect": GOLD,
        "skipping": [GOLD[0], GOLD[2]],
        "respelt": [GOLD[0], GOLD[1].replace("caves", "coves"), GOLD[2]],
        "clearnlp": [GOLD[0].replace("/obj", "/dobj"), "Bats/2/nsubj sleep/0/ROOT in/2/prep caves/3/pobj ./2/punct"],
    }
    with Database() as database:
        file.write_text(conllu(*GOLD))
        database.load_corpus("gold", file)
        for name, sentences in runs.items():
            file.write_text(conllu(*sentences))
            database.load_run(name, file)
        yield database


def counts(database, run, scheme, **options):
    return database.score(run, scheme=scheme, **options).select("gold", "system", "matched").rows


def test_attachment_scores(loaded):
    assert counts(loaded, "parsed", ["uas", "las", "clas", "mlas"]) == [
        (14, 14, 13),
        (14, 14, 12),
        (9, 9, 8),
        (9, 9, 6),
    ]


def test_a_missing_sentence_or_a_changed_word_costs_only_its_words(loaded):
    assert counts(loaded, "skipping", ["las", "sentences"]) == [(14, 9, 9), (3, 2, 2)]
    assert loaded.score("skipping", scheme="las")[0]["coverage"] == pytest.approx(200 / 3)
    # "in" hangs from the word that changed.
    assert counts(loaded, "respelt", ["words", "las"]) == [(14, 14, 13), (14, 14, 12)]


def test_the_native_row_follows_the_gr_row_if_the_formalism_is_shared(loaded):
    assert loaded.score(["parsed", "clearnlp", "perfect"]).select("run", "scheme").rows == [
        ("parsed", "labelled"),
        ("parsed", "las"),
        ("clearnlp", "labelled"),
        ("perfect", "labelled"),
        ("perfect", "las"),
    ]
    own, other = loaded.score(["parsed", "clearnlp"], scheme="las")
    assert (own["caveat"], other["caveat"]) == (None, "clearnlp labels against ud2")
    assert "conversion" not in own["signature"] and "convert" not in own["signature"]


def test_breakdowns(loaded):
    by_label = loaded.score("parsed", scheme="las", by="relation").select("relation", "gold", "system", "matched").rows
    assert by_label[0] == ("all", 14, 14, 12)
    assert {("obj", 1, 0, 0), ("obl", 1, 2, 1), ("case", 1, 1, 0)} < set(by_label)
    assert counts(loaded, "parsed", "las", by="sentence") == [(5, 5, 4), (5, 5, 4), (4, 4, 4)]
    assert counts(loaded, "parsed", "las", by="distance") == [(7, 7, 5), (3, 3, 3), (1, 1, 1), (3, 3, 3)]
    assert counts(loaded, "parsed", "las", where="ordinal > 1") == [(9, 9, 8)]


def test_errors_and_comparisons(loaded):
    assert loaded.errors("parsed", scheme="las").select("kind", "gold_gr", "system_gr").rows == [
        ("wrong type", "(obj hunt:3 mice:4)", "(obl hunt:3 mice:4)"),
        ("wrong head", "(case caves:4 in:3)", "(case sleep:2 in:3)"),
    ]
    assert len(loaded.errors("parsed", scheme="las", relation="case")) == 1
    assert loaded.errors("parsed", scheme="las")[0]["signature"] == loaded.score("parsed", scheme="las")[0]["signature"]
    assert sum(loaded.matches("parsed", scheme="las").column("matched")) == 12
    changes = loaded.errors("parsed", scheme="las", against="respelt").select("change", "gold_type", "system_type").rows
    assert set(changes) == {("broken", "obj", "obl"), ("fixed", "obl", None), ("fixed", None, "obl")}
    assert abs(loaded.compare(["perfect", "parsed"], scheme="las")[0]["difference"]) == pytest.approx(200 / 14)


def test_a_scheme_for_another_formalism_is_refused_in_python_and_sql(loaded):
    with pytest.raises(InputError, match="evalb compares Penn or GENIA trees, but corpus 'gold' has ud2"):
        loaded.score("parsed", scheme="evalb")
    with pytest.raises(Exception, match="clas compares Universal Dependencies"):
        loaded.query("from run_score('gold', 'clearnlp', 'clas')")
    with pytest.raises(Exception, match="No run 'prased'"):
        loaded.query("from run_score('gold', 'prased', 'las')")
    assert loaded.query("select bool_and(is_native(scheme)) from native_scheme").rows == [(True,)]


def test_files_scored_only_natively_are_not_converted(db, write):
    malt = conllu("owls/2/SUB hunt/0/ROOT in/2/VMOD barns/3/PMOD")
    db.load_files(write("gold", malt), [write("run", malt.replace("VMOD", "OBJ"))], scheme="las")
    assert counts(db, "run", "las") == [(4, 4, 3)]
    assert not db.query("from system_output")
    with pytest.raises(InputError, match="not converted"):
        db.score(scheme="labelled")


def test_the_command_says_which_row_is_which(cli, write):
    shown = cli("score", "--gold", write("gold", conllu(*GOLD)), "--system", write("run", conllu(*PARSED))).stdout
    assert shown.index("GR labelled") < shown.index("LAS") < shown.index("85.71")


CONTRACTIONS = {
    "du": ["de le", "de les", "d u"],
    "aux": ["à les", "à le"],
    "dámelo": ["da me lo", "dá melo", "me da lo"],
}
FEATURES = ["_", "Number=Sing", "Case=Nom|Number=Sing", "Number=Sing|Case=Nom", "Number=Sing|Style=Coll", "Typo=Yes"]
LABELS = ["nsubj", "nsubj:pass", "obj", "det", "case", "punct"]


def analysis(rng, pieces):
    """A text's pieces, cut at random into sentences, tokens and words, and parsed at random."""
    text, tokens = "", []
    for index, piece in enumerate(pieces):
        if tokens and rng.random() < 0.06:
            tokens[-1] += piece
        else:
            tokens += [piece[:1], piece[1:]] if piece[1:] and rng.random() < 0.06 else [piece]
        if index + 1 == len(pieces) or rng.random() < (0.8 if piece == "." else 0.03):
            text, tokens = text + tree(rng, tokens), []
    return text


def tree(rng, tokens):
    def usually(options):
        return options[0] if rng.random() < 0.7 else rng.choice(options)

    lines, position = [], 0
    for token in tokens:
        # Neighbours share no word, or udtools may align words whose tokens have no character in common.
        parts = re.findall(r"(\D+)(\d)", token)
        splits = [[word + mark for word in usually(CONTRACTIONS.get(part, [part])).split()] for part, mark in parts]
        words = (
            usually([[word for split in splits for word in split], [token]])
            if token[-1].isdigit() and parts
            else [token]
        )
        if len(words) > 1:
            lines.append(f"{position + 1}-{position + len(words)}\t{token}" + "\t_" * 8)
        for word in words:
            position += 1
            head = usually(range(position - 1, 0, -1)) if position > 1 else 0
            label = usually(LABELS[len(word) % 4 :]) if head else "root"
            tags = (
                usually([word, "_", "x"]),
                usually(["NOUN", "DET"]),
                usually(["NN", "DT"]),
                usually(FEATURES[::-1]),
            )
            lines.append("\t".join(map(str, [position, word, *tags, head, label, "_", "_"])))
    return "\n".join(lines) + "\n\n"


def test_every_metric_agrees_with_udtools(db, write):
    rng = random.Random(2018)
    vocabulary = [*CONTRACTIONS, "chat", "il", "voit", "mère", ".", "."]
    pieces = [word + str(at % 10) * (word != ".") for at, word in enumerate(rng.choices(vocabulary, k=3000))]
    gold, system = analysis(rng, pieces), analysis(rng, pieces)
    expected = udeval.evaluate(*(udeval.load_conllu(io.StringIO(text), "", {}) for text in (gold, system)))
    db.load_files(write("gold", gold), [write("run", system)], scheme=METRICS)
    assert dict(zip(METRICS, counts(db, "run", METRICS), strict=True)) == {
        scheme: (expected[name].gold_total, expected[name].system_total, expected[name].correct)
        for scheme, name in METRICS.items()
    }


def test_the_official_counts_of_the_2018_shared_task(db, reference):
    with (reference / "expected/ud-metrics.tsv").open() as file:
        expected = {(run, metric): tuple(map(int, rest)) for run, metric, *rest in [*csv.reader(file, "excel-tab")][1:]}
    folder = reference / "data/conll2018"
    db.load_files(folder / "gold.en_ewt.conllu.gz", {folder / run for run, _ in expected}, scheme=METRICS)
    scores = db.score(scheme=METRICS).select("run", "scheme", "gold", "system", "matched").rows
    assert {row[:2]: row[2:] for row in scores} == expected
