"""RASP's text and XML, raw C&C, and token files."""

import pytest
from gr_samples import read, relations, shown

from geniagr_db import InputError
from geniagr_db.ingest.formats import Input
from geniagr_db.ingest.token_file import with_tokens

TOKENS = "(|a| |b|) 2 ; (-1.5 -2.5)\n"
FIRST, SECOND = "(|det| |b:2_NN1| |a:1_AT|)\n", "(|dobj| |a:1_VV0| |b:2_NN1|)\n"
TREE = "(|T/txt-sc1/+|\n (|NP/det_n| |a:1_AT| |(:3_(|\n  (N1/\\n |b:2_NN1|)))\n"
WEIGHTS = f" 0.91 {FIRST} 9.0e-2   {SECOND}"


@pytest.mark.parametrize(
    "body",
    [
        f"gr-list: 1\n{FIRST}gr-list: 2\n{SECOND}",
        f"{FIRST}\n{SECOND}",
        f"\n{TREE}\n{FIRST}{TREE}{SECOND}",
        f"tree-rasp: 1\n{TREE}gr-list: 1\n{FIRST}tree-rasp: 2\n{TREE}gr-list: 2\n{SECOND}",
        f"gr-list: 1\n{FIRST}ewg-weighted: 1\n 1.0 {SECOND}",
        f"ewg-weighted: 1\n{WEIGHTS}",
        f"weighted\n{WEIGHTS}",
    ],
)
def test_rasp_scores_the_first_parse_or_else_the_weighty_relations(body):
    assert relations(f"NOTE: licence (ends soon)\n{TOKENS}{body}") == [["det b@2 a@1"]]


def test_rasp_symbols():
    (sentence,) = read(
        "(|<w>New Town:2_NP1</w>| 1\\\\/2\\:3_MC |::4_:| |a\\|b:5_NN1|) 0 ; ()\n"
        "(|ncmod| _ |<w>New Town:2_NP1</w>| 1\\\\/2\\:3_MC)\n(|conj| |;| |a\\|b:5_NN1|)\n"
    )
    assert sentence.tokens == ["", "New Town", "1/2", ":", "a|b"]
    assert shown(sentence) == ["ncmod _ New~Town@2 1/2@3", "conj ; a|b@5"]


def test_rasp_counts_the_quotation_marks_that_it_drops():
    text = """(|Run| |,| |said| |the| |men| |to| |us|) 1 ; (-2.0)
(|ta| |quote| |say+ed:5_VVD| |Run:2_VV0|)
(|det| |man+s:7_NN2| |the:6_AT|)
(|dobj| |to:8_II| |we+:9_PPIO2|)"""
    assert relations(text) == [["ta quote said@3 Run@1", "det men@5 the@4", "dobj to@6 us@7"]]


def test_rasp_without_surface_forms_is_lemmatised():
    (sentence,) = read("(|It:1_PPH1| |bind+s:2_VVZ|) 1 ; (-1.0)\n(|ncsubj| |bind+s:2_VVZ| |It:1_PPH1| _)\n")
    assert (sentence.lemmatised, sentence.tokens) == (True, ["It", "bind+s"])


@pytest.mark.parametrize(
    ("body", "message"),
    [(TREE, "trees but no relations"), (TREE[:20], "never closed"), ("(|det| |b_NN1| |a_AT|)", "no positions")],
)
def test_rasp_refusals(body, message):
    with pytest.raises(InputError, match=message):
        read(TOKENS + body)


def rasp_xml(analysis):
    return f"""<sentence num='1'><lemma-list><lemma lem='Cell' affix='s' num='1' wnum='1' pos='NN2'/>
<lemma lem='Cell' affix='s' num='2' wnum='1' pos='VVZ'/><lemma lem='be' num='3' wnum='2' pos='VBR'/>
<lemma lem='well-fed' num='4' wnum='3' pos='JJ'/></lemma-list>{analysis}</sentence>"""


SUBJECT = "<gr type='ncsubj' head='3' dep='2'>{}</gr>"
OTHER = "<gr type='xcomp' subtype='to' head='ellip' dep='4'>{}</gr>"
PARSE = rasp_xml(f"<gr-list>{SUBJECT.format('')}{OTHER.format('')}</gr-list>")


@pytest.mark.parametrize(
    "analysis",
    [
        f"<parse-set><gr-list>{SUBJECT}</gr-list></parse-set><parse-set><gr-list>{OTHER}</gr-list></parse-set>".format(
            "", ""
        ),
        f"<ewg-weighted>{SUBJECT}{OTHER}</ewg-weighted>".format("<gr-weight weight='1'/>", "<gr-weight weight='.2'/>"),
    ],
)
def test_rasp_xml(analysis):
    (sentence,) = read(rasp_xml(analysis))
    assert (sentence.lemmatised, sentence.tokens) == (True, ["Cell+s", "be+", "well-fed"])
    assert shown(sentence) == ["ncsubj be+@2 Cell+s@1 _"]


def test_rasp_xml_refuses_an_unknown_lemma():
    with pytest.raises(InputError, match="in:3: no lemma has num 8"):
        read(rasp_xml("<gr-list><gr type='passive' head='8'/></gr-list>"))


def test_rasp_xml_takes_its_forms_from_gold_or_is_refused(db, write):
    lines = "(ncsubj are Cells _)\n(xcomp to ellip well-fed)"
    db.load_corpus("text", write("a", f"sentence( sentence_form(Cells are well-fed) rasp(\n{lines}))"))
    db.load_corpus("bare", write("b", f"1\n{lines}"))
    db.load_run("r", write("run", PARSE), corpus="text")
    assert db.score("r")[0]["matched"] == 2
    with pytest.raises(InputError, match="--tokens"):
        db.load_run("r", write("run", PARSE), corpus="bare")


def test_candc_failed_parses():
    parsed = "(dobj a|b_0 1\\/2_1)\n(passive \\_2)\n<c> a|b|VB|S 1\\/2|CD|N \\|SYM|N\n\n"
    sentences = read(f"# a command\n\n\n{parsed}<c> Odd|JJ|X\n\n\n{parsed}{parsed}\n\n")
    tokens = ["a|b", "1/2", "\\"]
    assert [list(sentence.tokens) for sentence in sentences] == [[], tokens, ["Odd"], [], tokens, tokens]
    assert shown(sentences[1]) == ["dobj a|b@1 1/2@2", "passive \\@3"]


def test_candc_without_token_lines():
    assert relations("(det b_1 a_0)\n\n\n(det d_1 c_0)\n") == [["det b@2 a@1"], [], ["det d@2 c@1"]]


def test_candc_never_merges_sentences():
    with pytest.raises(InputError, match=r"in:1: .*next <c> line lacks"):
        read("(det b_1 a_0)\n\n(det d_1 c_0)\n<c> c|DT|N d|NN|N\n")


GOLD = "1\n(ncsubj sleep Mice _)\n3\n(ncmod _ 1999 In)\n"


@pytest.mark.parametrize(
    "tokens",
    [
        "Mice sleep -LRB-\n7\nIn 1999\n",
        "\ufeffMice sleep (\r\n\r\nSkipped\r\nIn 1999",
        "A title\n1\nMice sleep (\n\n2\n7\n\n3\nIn 1999 \n",
        "1\nMice sleep (\n\n2\n\n3\n\nIn 1999 \n",
    ],
)
def test_token_files(write, tokens):
    sentences = with_tokens(read(GOLD), write("tokens", tokens))
    assert [sentence.tokens for sentence in sentences] == [["Mice", "sleep", "("], ["In", "1999"]]


@pytest.mark.parametrize(
    ("gold", "tokens", "message"),
    [
        (GOLD, "Mice sleep\nIn 1999\nRats wake\n", "tokens:3: these tokens are not those of sentence 3"),
        (GOLD, "Mice sleep\n", "no tokens for sentence 3"),
        (GOLD, "", "has no tokens"),
        (GOLD, "1\nMice sleep\n1\nIn 1999\n", "tokens:3: sentence number 1 is repeated"),
        (GOLD, "1\nMice\nsleep\n3\nIn 1999\n", "tokens:3: .*no number above"),
        ("1\n(ncsubj sleep:3 mice:2 _)", "Well - fed mice sleep\n", "split differently"),
        (PARSE, "Cells , well-fed\n", r"no surface form for 'be\+'"),
    ],
)
def test_other_tokens_are_refused(write, gold, tokens, message):
    with pytest.raises(InputError, match=message):
        list(with_tokens(read(gold), write("tokens", tokens)))


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("Cells are well-fed .", ["ncsubj are@2 Cells@1 _", "xcomp to ellip well-fed@3"]),
        ("`` Cells are well-fed ''", ["ncsubj are@3 Cells@2 _", "xcomp to ellip well-fed@4"]),
        ("Cells are well - fed", ["ncsubj are@2 Cells@1 _", "xcomp to ellip well-fed@3"]),
    ],
)
def test_tokens_respell_lemmas(write, tokens, expected):
    (sentence,) = with_tokens(read(PARSE), write("tokens", tokens))
    assert (shown(sentence), sentence.lemmatised) == (expected, False)


def test_real_xml_and_text_agree_once_respelt(data, write):
    text = list(Input(data / "rasp/pnp_1000.rasp.gz"))
    tokens = write("tokens", "".join(" ".join(sentence.tokens) + "\n" for sentence in text))
    respelt = with_tokens(Input(data / "rasp/pnp_1000.xml.gz"), tokens)
    assert [shown(sentence) for sentence in respelt] == [shown(sentence) for sentence in text]


@pytest.mark.parametrize("name", ["wsj-gr/sents-tst.gr", "wsj-gr/gold560.rasp", "rasp/example.parses"])
def test_real_tokens_fit_their_own_sentences_only(data, name):
    tokens = data / "wsj-gr/example.trans.grtext"
    assert all(sentence.tokens for sentence in with_tokens(Input(data / name), tokens))
    with pytest.raises(InputError, match="not those of sentence"):
        list(with_tokens(Input(data / "wsj-gr/sents-hld.gr"), tokens))


def test_a_no_break_space_is_part_of_a_candc_word():
    (sentence,) = read("(ncsubj died_1 12\xa0000_0 _)\n<c> 12\xa0000|CD|N died|VBD|S\\NP\n")
    assert (sentence.tokens, shown(sentence)) == (["12 000", "died"], ["ncsubj died@2 12~000@1 _"])


def test_a_token_file_may_have_rasps_numbered_colon(write):
    (sentence,) = with_tokens(read("1\n(ncmod _ Time 11:59)\n"), write("text", "1\nTime ::2 11:59\n"))
    assert sentence.tokens == ["Time", ":", "11:59"]
