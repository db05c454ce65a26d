import gzip
import re
import unicodedata

import pytest
from conversion.parses import conll

from geniagr_db import InputError, limits

NAIVE = "Naïve/JJ/2/amod mice/NNS/3/nsubj see/VBP/0/root 細胞/NN/3/obj"
SIGNS = "#/SYM/2/dep _/SYM/0/root &lt;/SYM/2/dep -LSB-/-LRB-/2/punct"
SAMPLE = f"# newdoc id = d1\n# sent_id = a\n{conll(NAIVE)}# sent_id = b\n{conll(SIGNS)}"
CLEAN = [
    ("a", "d1", "ud2", ["Naïve", "mice", "see", "細胞"], [(2, "amod"), (3, "nsubj"), (0, "root"), (3, "obj")]),
    ("b", "d1", "ud2", ["#", "_", "<", "["], [(2, "dep"), (0, "root"), (2, "dep"), (2, "punct")]),
]
VARIATIONS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no final newline": lambda text: text.rstrip(),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "trailing space": lambda text: text.replace("\n", " \t\n"),
    "rows padded by a spreadsheet": lambda text: re.sub(r"(?m)^(#.*|)$", r"\1" + 9 * "\t", text),
    "indented": lambda text: re.sub(r"(?m)^", "\t ", text),
    "padded columns": lambda text: text.replace("\t", " \t "),
    "spaces for tabs": lambda text: text.replace("\t", "   "),
    "eight columns": lambda text: text.replace("\t_\t_\n", "\n"),
    "comment on top": lambda text: "# made on Monday\n\n" + text,
    "title on top": lambda text: "2 parsers, second try\n\n" + text,
    "column names on top": lambda text: "ID\tFORM\tLEMMA\tUPOS\tXPOS\tFEATS\tHEAD\tDEPREL\tDEPS\tMISC\n" + text,
    "upper case": lambda text: re.sub("sent_id|newdoc id|nsubj|obj|amod", lambda name: name[0].upper(), text),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "gzip": lambda text: gzip.compress(text.encode()),
}


def summary(sentence):
    arcs = [(arc.head_position, arc.label.lower()) for arc in sentence.parse.arcs]
    return sentence.id, sentence.document_id, sentence.parse.label_set, list(sentence.tokens), arcs


@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_variation_changes_nothing(read, variation):
    assert list(map(summary, read(VARIATIONS[variation](SAMPLE)))) == CLEAN


@pytest.mark.parametrize("ending", ["\n", "\n\n"])
def test_files_joined_with_cat(read, ending):
    assert list(map(summary, read(2 * f"\ufeff{SAMPLE.rstrip()}{ending}"))) == 2 * CLEAN


def test_joined_files_keep_their_own_label_sets(read):
    parses = conll(NAIVE, "Go/VB/0/root to/TO/1/prep town/NN/3/nn halls/NNS/2/pobj", "Go/VB/0/ROOT it/PRP/1/dative")
    assert [sentence.parse.label_set for sentence in read(parses)] == ["ud2", "stanford", "clearnlp"]


def test_ranges_and_empty_nodes_are_not_words(read):
    blank = 8 * "\t_"
    text = f"# text = Don't\n1-2\tDon't{blank}\n" + conll("Do/VB/0/root n't/RB/1/advmod")[:-1] + f"2.1\tgo{blank}\n"
    (sentence,) = read(text)
    assert (sentence.text, sentence.tokens, [node.line for node in sentence.parse.nodes]) == (
        "Don't",
        ["Do", "n't"],
        [3, 4],
    )


def test_tags_are_taken_from_either_column(read):
    rows = ["ice cream\tice cream\tNOUN\tNN\tNumber=Sing", "b\t_\tNNS\t_\t_", "c\t_\tVERB\t_\t_", "d\t_\tV\tVBD\t_"]
    (sentence,) = read("".join(f"{number}\t{row}\t0\troot\t_\t_\n" for number, row in enumerate(rows, 1)))
    assert [node[1:6] for node in sentence.parse.nodes] == [
        ("ice cream", "ice cream", "NN", "NOUN", "Number=Sing"),
        ("b", None, "NNS", None, None),
        ("c", None, None, "VERB", None),
        ("d", None, "VBD", None, None),
    ]


def test_a_sentence_with_no_words_is_a_failed_parse(read):
    sentences = read(f"# sent_id = a\n# text = Hm\n\n# sent_id = b\n{conll(NAIVE)}# newdoc id = d\n# sent_id = c\n")
    assert [(each.id, each.document_id, each.text, bool(each.parse)) for each in sentences] == [
        ("a", None, "Hm", False),
        ("b", None, None, True),
        ("c", "d", None, False),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (conll(NAIVE)[:-14], r":4: .* this has \d"),
        (conll(NAIVE).rstrip() + conll(NAIVE), ":4: .* end with a newline"),
        (SAMPLE.rstrip() + SAMPLE, ":12: .* end with a newline"),
        (conll(NAIVE).replace("\n3\t", "\n5\t"), ":3: word 3 was expected, not 5"),
        (conll(NAIVE).replace("mice", ""), ":2: the word's form is empty"),
        (conll("a/DT/0/root " * (limits.SENTENCE_TOKENS + 1)), ":1: .* limit of 2,000 tokens"),
    ],
    ids=["cut short", "joined", "joined before a comment", "misnumbered", "no form", "too long"],
)
def test_a_damaged_file_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_several_errors_are_reported_together(read):
    with pytest.raises(InputError, match=r"(?s):2: .*:7: "):
        read(2 * conll(NAIVE).replace("mice\t_\t_\tNNS\t", "mice\t"))
