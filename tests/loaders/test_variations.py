"""Files as people save them give the clean file's result, or a message that names the cause."""

import gzip
import io
import re
import sys
import unicodedata

import pytest
from gr_samples import RELATIONS, SAMPLES, lines_of, read, relations, shown

from geniagr_db import InputError, limits
from geniagr_db.ingest.formats import Input

NAMES = r"\b(?:ncsubj|ncmod|dobj|sentence_form|sentence|rasp|gr-list|lemma-list|lemma|id|gr|type|head|dep|wnum)\b"
VARIATIONS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": lambda text: text.rstrip(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "trailing space": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: re.sub(r"(?m)^", "\t ", text),
    "wide spacing": lambda text: text.replace(" ", "  "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "comment on top": lambda text: "# made on Monday (draft 2)\n" + text,
    "XML comment on top": lambda text: "<!-- draft -->\n" + text if text[0] == "<" else text,
    "title on top": lambda text: "Parser output, second try\n\n" + text,
    "upper-case names": lambda text: re.sub(NAMES, lambda name: name[0].upper(), text),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "gzip": lambda text: gzip.compress(text.encode()),
}
every_format = pytest.mark.parametrize("name", SAMPLES)
XML = ["gr-xml", "rasp-xml"]


def loaded(path):
    source = Input(path)
    return [(shown(sentence), list(sentence.tokens)) for sentence in source], list(source.formats)


@every_format
@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_variation_changes_nothing(write, name, variation):
    tokens = [[], []] if name == "gr" else [["Naïve", "mice", "sleep"], ["細胞", "binds", "DNA"]]
    path = write('it\'s a "file" [1]*?.txt', VARIATIONS[variation](SAMPLES[name]))
    assert loaded(path) == (list(zip(RELATIONS, tokens, strict=True)), [name])


@every_format
def test_files_joined_with_cat(name):
    assert relations(2 * f"\ufeff{SAMPLES[name]}") == 2 * RELATIONS


@every_format
def test_a_pipe(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(SAMPLES[name].encode()))))
    assert [shown(sentence) for sentence in Input("-")] == RELATIONS


@every_format
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_relations_know_their_lines(name, line_end):
    lines = ["", *SAMPLES[name].split("\n")]
    expected = [number for number, line in enumerate(lines, 1) for _ in re.findall("ncsubj|ncmod|dobj", line)]
    assert [line for sentence in read(line_end.join(lines)) for line in lines_of(sentence)] == expected


@every_format
def test_latin_1_is_named(name):
    with pytest.raises(InputError, match=r"in:\d+: .*UTF-8"):
        read(SAMPLES[name].encode("latin-1", "replace"))


@pytest.mark.parametrize("name", XML)
@pytest.mark.parametrize("encoding", ["UTF-16", "GB18030"])
def test_xml_says_its_own_encoding(name, encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>' + re.sub(r"<\?.*\?>", "", SAMPLES[name])
    assert relations(text.encode(encoding)) == RELATIONS


@every_format
def test_syntax_errors_are_reported_together(name):
    with pytest.raises(InputError) as error:
        read(SAMPLES[name].replace("ncsubj", "ncsbuj"))
    assert len(re.findall(r"(?m)^in:\d+: 'ncsbuj' is not a GR type. Did you mean 'ncsubj'\?$", str(error.value))) == 2


@every_format
def test_a_file_cut_inside_a_relation(name):
    with pytest.raises(InputError, match="cut short"):
        read(SAMPLES[name][: SAMPLES[name].index("dobj") + 8])


@every_format
def test_a_format_mistaken_for_another_is_refused(write, name):
    path = write("in", SAMPLES[name])
    for other in SAMPLES.keys() - {name}:
        with pytest.raises(InputError, match=f"It looks like {name}\\."):
            list(Input(path, other))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        ("(dobj binds DNA)\n", "before any sentence number"),
        ("1\nMice sleep .\n\n2\nThey wake .\n", "--tokens"),
        ("<PubmedArticleSet><PubmedArticle></PubmedArticle></PubmedArticleSet>", "load documents"),
        ('<sentence><term id="T1" lex="B_cell">B cell</term></sentence>', "--terms"),
        (b"PK\x03\x04\0\0", "Unpack"),
        ("81234\n81235\n", "not recognised"),
    ],
)
def test_a_file_without_relations_is_named_for_what_it_is(write, content, message):
    with pytest.raises(InputError, match=message):
        list(Input(write("in", content)))


@pytest.mark.parametrize("name", ["gr", "wsj-gr", "gr-xml", "rasp-xml"])
def test_repeated_ids_are_refused(db, write, name):
    with pytest.raises(InputError, match=r"sentence id (a\.)?1 is repeated"):
        db.load_corpus("twice", write("in", 2 * SAMPLES[name]))


@every_format
def test_too_many_relations_are_refused(write, name):
    relation = re.search(r"(?m)<gr type=.dobj.*?/>|^\(\|?ncsubj.*\n", SAMPLES[name])[0]
    path = write("in", SAMPLES[name].replace(relation, relation * (2 * limits.SENTENCE_RELATIONS + 1)))
    with pytest.raises(InputError, match="limit of"):
        list(Input(path))


@every_format
def test_an_endless_sentence_is_refused(write, name):
    start = SAMPLES[name][: SAMPLES[name].rindex("\n", 0, SAMPLES[name].index("ncmod")) + 1]
    with pytest.raises(InputError, match="longer than the limit"):
        list(Input(write("in", start + f"(det {'x' * 10_000} y)\n" * (limits.SENTENCE_CHARACTERS // 2_000)), name))


RECOGNISED = {
    "wsj-gr/*.rasp": "wsj-gr",
    "wsj-gr/*.gr": "gr",
    "*/*.parses": "gr",
    "rasp/*.out": "rasp",
    "rasp/*.rasp*": "rasp",
    "rasp/*.xml*": "rasp-xml",
    "candc/*.out": "candc",
    "candc/*.gz": "candc",
}


@pytest.mark.parametrize(("pattern", "name"), RECOGNISED.items())
def test_real_files_are_recognised_and_read_whole(data, pattern, name):
    paths = list(data.glob(pattern))
    assert paths
    for path in paths:
        source = Input(path)
        sizes = {"file1": 3, "pnp": 451, "140": 140, "hld": 140, "700": 700, "": 560}
        assert len(list(source)) == next(size for mark, size in sizes.items() if mark in path.name), path
        assert list(source.formats) == [name], path
