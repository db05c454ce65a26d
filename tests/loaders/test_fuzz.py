"""Any bytes give records or an input error, whichever loader reads them."""

import os
import random
import re

import pytest
from gr_samples import CORENLP_JSON, CORENLP_XML, SAMPLES, read

from geniagr_db import InputError
from geniagr_db.ingest.formats import loaders
from geniagr_db.records import Sentence

ROUNDS = int(os.environ.get("GENIAGR_FUZZ_ROUNDS", "400"))
SEEDS = {
    **SAMPLES,
    "wsj-gr": "sentence( id(a.1, b) named_entities( term( id(T1) span(1:2) (B cells))\n"
    "sentence_form(B cells\\, CD4(+) don't.) structure( a(b~0, c~1))\nrasp(\n(ncmod _ *T1* CD4(+)))) ;;; odd\n"
    + SAMPLES["wsj-gr"],
    "gr-xml": '<sentence document="d"><term id="T1" span="1:2">a b</term><sentence_form>a <gap/> b</sentence_form>'
    '<rasp>(dobj ellip=1 b:3[1:1])<!-- c --></rasp><note category="x">n</note><field name="f">v</field></sentence>'
    + SAMPLES["gr-xml"],
    "rasp": SAMPLES["rasp"] + "(|<w>a b:1_NP1</w>|) 2 ; (-1 -2)\n(|T/x| (N1/\\n |a:1_NP1|))\nweighted\n"
    "0.9e0 (|passive| |<w>a b:1_NP1</w>|)\n",
    "conll": "# sent_id = a\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n1\tMice\tmouse\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n"
    "2\tsleep\tsleep\tVERB\tVBP\t_\t0\troot\t_\t_\n\n",
    "corenlp-json": CORENLP_JSON,
    "corenlp-xml": CORENLP_XML,
    "candc-raw": SAMPLES["candc"],
    "bioinfer": "(nsubj sleep_1 Mice_0)\n(advmod sleep_1 well_2)\n\n",
    "stanford": "nsubj(sleep-2, Mice-1)\nroot(ROOT-0, sleep-2)\nprep_in(sleep-2', nests-4)\n\n",
    "penn": "(ROOT (S (NP-SBJ (NNS Mice)) (VP (VBP sleep) (NP (-NONE- *T*-1))) (. .)))\n(())\n",
    "genia-treebank": '<sentence id="S1"><cons cat="S"><cons cat="NP" role="SBJ"><tok cat="NNS">Mice</tok></cons> '
    '<cons cat="VP"><tok cat="VBP">sleep</tok></cons></cons></sentence>',
    "parc": "sentence(id(a) sentence_form(Mice of Ely sleep.)\nstructure(subj(sleep~0, Mice of Ely~1)\n"
    "det_form(sleep~0, the)\nxcomp(sleep~0, pro~2)\npron_form(pro~2, it)))\n",
    "enju": "ROOT\tROOT\tROOT\tROOT\t-1\tROOT\tROOT\tsleep\tsleep\tVBP\tVB\t1\n"
    "sleep\tsleep\tVBP\tVB\t1\tverb_arg1\tARG1\tMice\tmouse\tNNS\tNN\t0\n\n",
    "enju-xml": '<sentence id="s0" parse_status="success"><cons id="c0" cat="S" head="t1" sem_head="t1">'
    '<cons id="c1" cat="NP" head="t0" sem_head="t0"><tok id="t0" pos="NNS" base="mouse" pred="noun_arg0">Mice</tok>'
    '</cons> <tok id="t1" pos="VBP" base="sleep" pred="verb_arg1" arg1="c1">sleep</tok></cons></sentence>',
}
ODD = [*"()|\\<>&;:_*'\"=[]-+#%, \t\n\r\0\x1f\ufeff²٣", "", "0", "-1", "9" * 12, "9" * 5000, "ellip", "\n\n", "<?xml "]


def mutated(rng, text):
    pieces = re.findall(r"(?s)\w+|.", text)
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start, other = rng.randrange(len(pieces) + 1), rng.randrange(len(pieces) + 1)
        new = rng.choice([[], [rng.choice(ODD)], [rng.choice(ODD)], pieces[other : other + rng.choice([1, 5, 30])]])
        pieces[start : start + rng.choice([0, 1, 1, 1, 6])] = new
    content = "".join(pieces).encode()
    return rng.choice([content] * 8 + [content[: rng.randrange(len(content) + 1)], content + rng.randbytes(4)])


@pytest.mark.parametrize("name", loaders())
def test_damaged_files(name):
    rng = random.Random(name)
    assert read(SEEDS[name])
    for _ in range(ROUNDS):
        content = mutated(rng, SEEDS[name if rng.random() < 0.9 else rng.choice(list(SEEDS))])
        try:
            sentences = read(content, name if rng.random() < 0.9 else None)
        except InputError as error:
            assert str(error).startswith("in:"), content
        else:
            assert all(isinstance(sentence, Sentence) for sentence in sentences), content


def test_what_is_read_can_be_stored(db, write):
    rng = random.Random(7)
    stored = 0
    for name in [*SAMPLES] * (ROUNDS // 60):
        try:
            db.load_corpus("fuzzed", write("in", mutated(rng, SEEDS[name])), replace=True)
        except InputError:
            continue
        stored += 1
    assert stored
