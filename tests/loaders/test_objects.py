"""Loading text, open files and other libraries' documents. The documents here are stand-ins."""

import gzip
import io
from types import SimpleNamespace

import pytest
from conversion.parses import conll

from geniagr_db import InputError
from geniagr_db.ingest.formats import Input

ROWS = conll("Owls/NNS/2/nsubj fly/VBP/0/root")
TREE = "(S (NP (NNS Owls)) (VP (VBP fly)))"


class Span(list):
    """As in spaCy, tokens are numbered through the document, and the root heads itself."""

    def __init__(self, start, *words):
        for at, (text, _, label) in enumerate(words, start):
            tags = {"lemma_": text, "pos_": "", "tag_": "", "morph": ""}
            self.append(SimpleNamespace(i=at, text=text, dep_=label, is_space=text.isspace(), **tags))
        for token, (_, head, _) in zip(self, words, strict=True):
            token.head = self[head]
        self.start, self.end, self.text, self.sents = start, start + len(words), " ".join(word[0] for word in words), []


class Doc(list):
    def __init__(self, *sentences):
        super().__init__(token for sentence in sentences for token in sentence)
        self.sents = sentences


def stanza_document(heads=(2, 0), constituency=None):
    words = [
        SimpleNamespace(id=at, text=text, lemma=None, upos=None, xpos=None, feats=None, head=head, deprel=label)
        for at, (text, head, label) in enumerate(zip(("Owls", "fly"), heads, ("nsubj", "root"), strict=True), 1)
    ]
    tokens = [SimpleNamespace(text="Owlsfly", words=words)]
    return SimpleNamespace(
        sentences=[SimpleNamespace(words=words, tokens=tokens, text=None, constituency=constituency)]
    )


SPACY = [("Owls", 2, "nsubj"), ("\n", 0, "dep"), ("fly", 2, "ROOT")]


@pytest.mark.parametrize(
    "content",
    [
        2 * ROWS,
        [TREE, TREE],
        io.StringIO(2 * ROWS),
        [io.BytesIO(gzip.compress(ROWS.encode())), ROWS],
        [{"id": 1, "output": ROWS}, {"id": 2, "output": ROWS}],
        Doc(Span(0, *SPACY), Span(3, *SPACY)),
        iter([Doc(Span(0, *SPACY)), Span(7, *SPACY)]),
        [stanza_document(), stanza_document().sentences[0]],
        2 * [stanza_document((None, None), TREE)],
    ],
    ids=["text", "texts", "text file", "binary file", "answers", "spaCy", "spaCy's pipe", "Stanza", "Stanza's trees"],
)
def test_whatever_is_in_hand_is_read(content):
    found = [(each.tokens, sorted(arc[:2] for arc in each.parse.arcs)) for each in Input(content)]
    assert found == 2 * [(["Owls", "fly"], [(0, 2), (2, 1)])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (3, "type int cannot be loaded"),
        (Doc(Span(0, ("Owls", 0, ""))), "has a parser"),
        (stanza_document((None, None)), "Add depparse"),
        ("missing.conllu", "missing.conllu: cannot be read"),
        (1000 * "Owls fly.\n", r"\A<text>:1: the format is not recognised.{,300}\Z"),
        ([], "No input"),
    ],
    ids=range(6),
)
def test_refusals(content, message):
    with pytest.raises(InputError, match=message):
        list(Input(content))


def test_text_is_not_decoded_twice():
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>\n<sentence><sentence_form>café</sentence_form></sentence>'
    assert [sentence.tokens for sentence in Input(text)] == [["café"]]


@pytest.mark.parametrize(
    ("systems", "names"),
    [({"mine": "1\n(ncsubj fly Owls _)"}, ["mine"]), (2 * ["1\n(ncsubj fly Owls _)"], ["system-1", "system-2"])],
)
def test_runs_without_files_are_named(db, systems, names):
    db.load_files("1\n(ncsubj fly Owls _)", systems)
    assert db.score().select("corpus", "run", "matched").rows == [("gold", name, 1) for name in names]
