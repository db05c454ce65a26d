"""The same two sentences in each GR format, and a plain view of what a loader makes of a file."""

import io

from geniagr_db.files.source import Source
from geniagr_db.ingest.formats import loaders, recognise
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD
from geniagr_db.scheme import SLOTS

SAMPLES = {
    "gr": """\
1
(ncsubj sleep:3 mice:2 _)
(ncmod _ mice:2 Naïve:1)

2
(ncsubj binds:2 細胞:1 _)
(dobj binds:2 DNA:3)
""",
    "wsj-gr": """\
sentence(
  id(a.1)
sentence_form(Naïve mice sleep)
rasp(
(ncsubj sleep:3 mice:2 _)
(ncmod _ mice:2 Naïve:1)))

sentence(
  id(a.2)
sentence_form(細胞 binds DNA)
rasp(
(ncsubj binds:2 細胞:1 _)
(dobj binds:2 DNA:3)
))
""",
    "gr-xml": """\
<?xml version="1.0" encoding="UTF-8"?>
<corpus>
<sentence id="a.1">
<sentence_form>Naïve mice sleep</sentence_form>
<rasp>
(ncsubj sleep:3 mice:2 _)
(ncmod _ mice:2 Naïve:1)
</rasp>
</sentence>
<sentence id="a.2">
<sentence_form>細胞 binds DNA</sentence_form>
<rasp><gr type="ncsubj" head="2" dep="1"/><gr type="dobj" head="2" dep="3"/></rasp>
</sentence>
</corpus>
""",
    "rasp": """\
(|Naïve| |mice| |sleep|) 1 ; (-4.5)
gr-list: 1
(|ncsubj| |sleep:3_VV0| |mouse+s:2_NN2| _)
(|ncmod| _ |mouse+s:2_NN2| |Naïve:1_JJ|)

(|細胞| |binds| DNA) 0 ; ()
gr-list: 1
(|ncsubj| |bind+s:2_VVZ| |細胞:1_NN1| _)
(|dobj| |bind+s:2_VVZ| DNA\\:3_NN1)
""",
    "rasp-xml": """\
<rasp><sentence num='1'>
<lemma-list><lemma lem='Naïve' num='1' wnum='1'/><lemma lem='mice' num='2' wnum='2'/>
<lemma lem='sleep' num='3' wnum='3'/></lemma-list>
<parse-set pnum='1'><gr-list><gr type='ncsubj' head='3' dep='2'/>
<gr type='ncmod' subtype='_' head='2' dep='1'/></gr-list></parse-set>
</sentence>
<sentence num='2'>
<lemma-list><lemma lem='細胞' num='1' wnum='1'/><lemma lem='binds' num='2' wnum='2'/>
<lemma lem='DNA' num='3' wnum='3'/></lemma-list>
<parse-set pnum='1'><gr-list><gr type='ncsubj' head='2' dep='1'/><gr type='dobj' head='2' dep='3'/></gr-list>
</parse-set>
</sentence>
</rasp>
""",
    "candc": """\
# made up for this test

(ncsubj sleep_2 mice_1 _)
(ncmod _ mice_1 Naïve_0)
<c> Naïve|JJ|N/N mice|NNS|N sleep|VBP|S\\NP

(ncsubj binds_1 細胞_0 _)
(dobj binds_1 DNA_2)
<c> 細胞|NN|N binds|VBZ|(S\\NP)/NP DNA|NN|N
""",
}
CORENLP_JSON = """\
{"sentences": [{"index": 0, "parse": "(ROOT (S (NP (NNS Owls)) (VP (VBP fly))))",
"basicDependencies": [{"dep": "ROOT", "governor": 0, "dependent": 2}, {"dep": "nsubj", "governor": 2, "dependent": 1}],
"tokens": [{"word": "Owls", "lemma": "owl", "pos": "NNS"}, {"word": "fly", "lemma": "fly", "pos": "VBP"}]}]}
"""
CORENLP_XML = """\
<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet href="CoreNLP-to-HTML.xsl" type="text/xsl"?>
<root><document><sentences><sentence id="1"><tokens>
<token id="1"><word>Owls</word><lemma>owl</lemma><POS>NNS</POS></token>
<token id="2"><word>fly</word><lemma>fly</lemma><POS>VBP</POS></token></tokens>
<dependencies type="basic-dependencies">
<dep type="root"><governor idx="0">ROOT</governor><dependent idx="2">fly</dependent></dep>
<dep type="nsubj"><governor idx="2">fly</governor><dependent idx="1">Owls</dependent></dep>
</dependencies></sentence></sentences>
<coreference><coreference><mention><sentence>1</sentence></mention></coreference></coreference></document></root>
"""
RELATIONS = [
    ["ncsubj sleep@3 mice@2 _", "ncmod _ mice@2 Naïve@1"],
    ["ncsubj binds@2 細胞@1 _", "dobj binds@2 DNA@3"],
]


def source_of(content):
    return Source(
        "in", io.BufferedReader(io.BytesIO(content.encode() if isinstance(content, str) else content), 1 << 16)
    )


def read(content, input_format=None):
    """The sentences of some text or bytes."""
    source = source_of(content)
    sentences = list((loaders()[input_format] if input_format else recognise(source)).read(source))
    source.raise_reported()
    return sentences


def shown(sentence):
    """A sentence's relations, with @ between a word's fields and ~ for a space inside it."""
    if sentence.parse:
        return [_shown_arc(sentence.tokens, arc) for arc in sentence.parse.arcs]
    text = "\n".join(block.text for block in sentence.relations)
    return text.replace(FIELD_SEPARATOR, "@").replace(SPACE_IN_WORD, "~").split("\n") if text else []


def _shown_arc(tokens, arc):
    """One of C&C's relations, which are read as arcs."""
    name, _, detail = arc.label.partition(" ")
    ends = {
        slot: f"{tokens[at - 1].replace(' ', '~')}@{at}" for slot, at in zip(("head", "dependent"), arc, strict=False)
    }
    return " ".join([name, *(ends.get(slot, detail or "_") for slot in SLOTS[name])])


def relations(content, input_format=None):
    return [shown(sentence) for sentence in read(content, input_format)]


def lines_of(sentence):
    if sentence.parse:
        return [arc.line for arc in sentence.parse.arcs]
    return [block.line + offset for block in sentence.relations for offset in range(block.text.count("\n") + 1)]
