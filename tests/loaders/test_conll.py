import gzip
import re
import unicodedata

import pytest
from conversion.parses import conll
from gr_samples import CORENLP_JSON, CORENLP_XML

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


UD = "Go/VB/0/ROOT to/TO/3/case town/NN/1/nmod"
SPACY = "Go/VB/0/ROOT to/TO/1/prep Kim/NNP/5/poss 's/POS/3/case town/NN/2/pobj"


def test_a_file_has_one_label_set(read):
    stray = "Go/VB/0/ROOT to/TO/4/case all/PDT/4/predet towns/NNS/1/nmod"
    assert [each.parse.label_set for each in read(conll(UD, stray))] == ["ud2", "ud2"]
    assert [each.parse.label_set for each in read(conll(SPACY, "Go/VB/0/ROOT"))] == ["clearnlp", "clearnlp"]


@pytest.mark.parametrize(
    ("sentences", "message"),
    [
        (["Owls/NNS/2/SUB eat/VBP/0/ROOT mice/NNS/2/OBJ"], "Malt, GDep"),
        (20 * ["Eulen/NN/2/sb jagen/VVFIN/0/ROOT Mäuse/NN/2/oa"], r"\(sb, ROOT, oa\) are of no label set"),
        ([UD.replace("nmod", "obl:to")], "enhanced.* obl:to"),
        (["Owls/NNS/3/nsubj that/WDT/1/ref fly/VBP/1/acl:relcl"], "enhanced.* ref"),
        (["Go/VB/0/root to/TO/0/erased town/NN/1/prep_to"], "collapsed.* prep_to"),
        (20 * [UD] + 5 * [SPACY], ":105: the file's label set is ud2"),
        (20 * [SPACY] + 5 * [UD], ":137: the file's label set is clearnlp"),
    ],
)
def test_labels_that_cannot_be_converted_are_refused(read, sentences, message):
    with pytest.raises(InputError, match=message):
        read(conll(*sentences))


@pytest.mark.parametrize("space", [" ", "\n", "\n\n  ", "\t", "\xa0", " \n", "\r\n"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_spacys_white_space_is_no_word_and_its_root_may_head_itself(read, space, place):
    words = [["Owls", "NOUN", "fly", "nsubj"], ["fly", "VERB", "fly", "ROOT"]]
    words.insert(place, [space, "SPACE", "Owls", "dep"])
    numbers = {word[0]: number for number, word in enumerate(words, 1)}
    rows = "".join(
        f"{numbers[form]}\t{form}\t{form}\t{tag}\t_\t_\t{numbers[head]}\t{label}\t_\t_\n"
        for form, tag, head, label in words
    )
    sentences = read(2 * f"# text = Owls\nfly\t!\n{rows}\n")
    assert [(each.text, *summary(each)[3:], each.problems) for each in sentences] == 2 * [
        ("Owls fly\t!", ["Owls", "fly"], [(2, "nsubj"), (0, "root")], [])
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1\tOwls\towl\tNNS\tO\t2\tnsubj\n2\tfly\tfly\tVBP\tO\t0\tROOT\n",
        "# global.columns = ID FORM HEAD DEPREL XPOS LEMMA A:B\n1\tOwls\t2\tnsubj\tNNS\towl\t*\n"
        "2\tfly\t0\tROOT\tVBP\tfly\t*\n",
        "# global.columns = ID FORM _ LEMMA _ XPOS _ FEATS _ HEAD _ DEPREL\n"
        "1\tOwls\t_\towl\t_\tNNS\t_\t_\t0\t2\t_\tnsubj\t_\t_\tA0\n"
        "2\tfly\t_\tfly\t_\tVBP\t_\t_\t1\t0\t_\tROOT\tY\tfly.01\t_\n",
        CORENLP_JSON,
        CORENLP_XML,
    ],
    ids=["CoreNLP's CoNLL", "CoNLL-U Plus", "CoNLL-2009", "CoreNLP's JSON", "CoreNLP's XML"],
)
def test_other_layouts(read, text):
    sentences = read(2 * text)
    assert [[node[1:4] for node in each.parse.nodes] for each in sentences] == 2 * [
        [("Owls", "owl", "NNS"), ("fly", "fly", "VBP")]
    ]
    assert summary(sentences[1])[4] == [(2, "nsubj"), (0, "root")]


def test_corenlps_fallback_tree_makes_a_failed_parse(read):
    (sentence,) = read(CORENLP_JSON.replace("(S (NP (NNS Owls)) (VP (VBP fly)))", "(X (NNS Owls) (VBP fly))"))
    assert (sentence.tokens, sentence.parse.arcs) == (["Owls", "fly"], [])


@pytest.mark.parametrize(("heading", "first"), [("# newdoc id = d{}", "d1.1"), ("# newdoc", "parses-1.1")])
def test_ids_may_start_again_in_each_document(db, write, heading, first):
    db.load_corpus("c", write("parses", "".join(f"{heading.format(n)}\n# sent_id = 1\n{conll(NAIVE)}" for n in (1, 2))))
    ids = db.query("select sentence_id from sentence order by ordinal").column("sentence_id")
    assert ids == [first, first.replace("1.", "2.")]


def test_a_folders_documentation_is_not_read(db, write, tmp_path):
    for name in ("README", "GENIA_LICENSE", "Readme.txt", "types/gpml.dtd", "gpml.css", "guide.pdf"):
        write(f"corpus/{name}", "Not data.")
    write("corpus/licensing.conllu", conll(NAIVE))
    db.load_corpus("c", tmp_path / "corpus")
    assert len(db.query("from sentence")) == 1


def test_ranges_and_empty_nodes_are_not_words(read):
    blank = 8 * "\t_"
    text = f"# text = Don't\n1-2\tDon't{blank}\n" + conll("Do/VB/0/root n't/RB/1/advmod")[:-1] + f"2.1\tgo{blank}\n"
    (sentence,) = read(text)
    assert (sentence.text, sentence.tokens, [node.line for node in sentence.parse.nodes]) == (
        "Don't",
        ["Do", "n't"],
        [3, 4],
    )
    assert sentence.parse.multiwords == [(1, 2, "Don't")]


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
        ("".join(conll(NAIVE).splitlines(True)[:2]), ":2: .* cut short"),
        ("# text = Naïve mice see 細胞\n" + "".join(conll(NAIVE).splitlines(True)[:3]), ":4: .* cut short"),
        ("1\tGo\tgo\tgo\tVB\tVB\t_\t_\t0\t0\tROOT\tROOT\t_\t_\n", "CoNLL-2009"),
        ("1\tGo\tgo\tVB\tVB\tverb_arg1\t_\n", "Enju's -conll"),
        (CORENLP_JSON[:200], "CoreNLP's JSON. .* cut short"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_file_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_several_errors_are_reported_together(read):
    with pytest.raises(InputError, match=r"(?s):2: .*:7: "):
        read(2 * conll(NAIVE).replace("mice\t_\t_\tNNS\t", "mice\t"))
