"""What holds for every converted format but CoNLL."""

import gzip
import random
import unicodedata

import pytest

from geniagr_db import InputError
from geniagr_db.ingest.formats import Input

SAMPLES = {
    "penn": "(ROOT (S (NP-SBJ-1 (NNS Cafés))\n  (VP (VBP open) (CC and) (VBP 閉) (NP (-NONE- *-1)))))\n",
    "stanford": "nsubj(open-2, Cafés-1)\nconj_and(open-2, 閉-4)\nconj_or(閉-4, 閉-4')\nroot(ROOT-0, open-2)\n\n",
    "enju": "ROOT\tROOT\tROOT\tROOT\t-1\tROOT\tROOT\topen\topen\tVBP\tVB\t1\n"
    "open\topen\tVBP\tVB\t1\tverb_arg1\tARG1\tCafés\tcafé\tNNS\tNN\t0\n\n",
    "enju-xml": '<sentence parse_status="success"><cons id="c0" sem_head="t1">\n<cons id="c1"><tok id="t0">Cafés</tok>'
    '</cons>\n<tok id="t1" pos="VBP" pred="verb_arg1" arg1="c1">open</tok></cons></sentence>\n',
    "genia-treebank": '<sentence><cons cat="S"><cons cat="NP" id="i1"><tok cat="NNS">Cafés</tok></cons>\n'
    '<cons cat="VP"><tok cat="VBP">open</tok><cons cat="NP" ref="i1" null="T"/></cons></cons></sentence>\n',
    "parc": "sentence(\nsentence_form(Cafés open.)\nstructure(subj(open~0, café~1)\n  tense(open~0, pres)))\n",
}
VARIATIONS = {
    "byte-order marks": lambda text: ("\ufeff" + text) * 2,
    "crlf": lambda text: text.replace("\n", "\r\n") * 2,
    "blank lines": lambda text: f"\n\n{text}\n \n\n{text}\n\n",
    "no final newline": lambda text: (text * 2).rstrip(),
    "title": lambda text: f"Parses (second try)\n{text * 2}",
    "comment": lambda text: f"# made on 2020-01-02\n{text * 2}",
    "trailing spaces": lambda text: text.replace("\n", "  \n") * 2,
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text * 2),
    "gzip": lambda text: gzip.compress(text.encode() * 2),
}


def content(sentences):
    return [(s.tokens, [arc[:3] for arc in s.parse.arcs], s.problems) for s in sentences]


@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize("name", SAMPLES)
def test_variations_read_as_the_clean_file(read, name, variation):
    clean = content(read(SAMPLES[name], name))
    assert clean[0][0][:2] == ["Cafés", "open"]
    assert content(read(VARIATIONS[variation](SAMPLES[name]))) == clean * 2


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_files_give_sound_records_or_an_input_error(write, name):
    generator, sample, loaded = random.Random(name), SAMPLES[name].encode() * 2, 0
    for _ in range(200):
        damaged = bytearray(sample)
        for _ in range(generator.randint(1, 4)):
            at, source = generator.randrange(len(damaged)), generator.randrange(len(sample))
            damaged[at : at + generator.randint(0, 6)] = generator.choice(
                [b"", sample[source : source + 8], generator.randbytes(1), b"(", b")", b"\n", b"0"]
            )
        try:
            sentences = list(Input(write("damaged", bytes(damaged)), name))
        except InputError:
            continue
        loaded += 1
        for sentence in sentences:
            for arc in sentence.parse.arcs:
                assert 0 <= arc.head_position <= len(sentence.tokens) >= arc.dependent_position > 0
    assert loaded
