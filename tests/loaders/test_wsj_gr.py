import pytest
from gr_samples import read, shown

from geniagr_db import InputError
from geniagr_db.ingest.formats import Input
from geniagr_db.records import Note, Term


def sentence(form, rasp):
    return read(f"sentence(\n  id(1)\nsentence_form({form})\nrasp(\n{rasp}\n")[0]


def test_fields_ids_and_notes():
    (found,) = read(
        """;;; a file's heading is no note
sentence(
  id(wsj_9001.4, parc_99.1)
  date(2001.1.1)
sentence_form(Rates fell\\, slowly.)
structure(  subj(fall~0, rate~1)
  num(rate~1, pl))
rasp(
(ncsubj fell Rates _)  ;;; was (dobj fell Rates)
(ncmod _ fell slowly))) ;;; manner
"""
    )
    assert (found.id, found.document_id, found.text) == ("wsj_9001.4", "wsj_9001", "Rates fell, slowly.")
    assert found.fields == {
        "parc_id": "parc_99.1",
        "date": "2001.1.1",
        "structure": "subj(fall~0, rate~1)\n  num(rate~1, pl)",
    }
    assert found.notes == [Note("was (dobj fell Rates)", None, 9), Note("manner", None, 10)]
    assert shown(found) == ["ncsubj fell Rates _", "ncmod _ fell slowly"]


def test_terms_laid_out_as_in_the_paper():
    (found,) = read(
        """sentence( id(7.2)
  named_entities(
    term( id(T1) span(1:2) (Mast cells))
    term( id(T3) span(4:6) (stored
      poly(A) tails))
  sentence_form(Mast cells lack
    stored poly(A) tails . )
  rasp(
    (ncsubj lack:3 *T1* _)
  )))"""
    )
    assert found.terms == [Term("T1", None, 1, 2, "Mast cells", 3), Term("T3", None, 4, 6, "stored poly(A) tails", 4)]
    assert found.tokens == ["Mast", "cells", "lack", "stored", "poly(A)", "tails", "."]
    assert shown(found) == ["ncsubj lack@3 *T1*@@T1 _"]


@pytest.mark.parametrize(
    ("form", "rasp", "expected"),
    [
        ("a b", "(det a b)))", ["det a b"]),
        ("a b", "(det a b)\n)\n))", ["det a b"]),
        ("a b", "(det a b) ) )", ["det a b"]),
        ("a b", "(det a b)))\n(det b a))", ["det a b", "det b a"]),
        ("a b", "()))", []),
        ("a \\(c b\\)", "(det a b)))", ["det a b"]),
        ("a CD4(+)", "(det a CD4(+))))", ["det a CD4(+)"]),
        ("a CD4(+)", "(det a CD4(+))\n))", ["det a CD4(+)"]),
        ("step 1) now", "(det step 1))))", ["det step 1)"]),
        ("a ( b )", "(ta _ a ))))", ["ta _ a )"]),
        ("a ( b", "(ta _ a ()))", ["ta _ a ("]),
        ("a b\\)", "(det a b\\))))", ["det a b)"]),
        ("by 11:59.", "(dobj by 11:59)))", ["dobj by 11:59"]),
    ],
)
def test_closing_brackets_are_told_from_words(form, rasp, expected):
    assert shown(sentence(form, rasp)) == expected


@pytest.mark.parametrize(
    ("form", "words", "tokens"),
    [
        ("``We don't owe $1\\,500.25.''", "owe 1,500.25", "`` We do n't owe $ 1,500.25 . ''"),
        ("Acme Corp.'s U.K. arm\\, Bolt Ltd.", "Corp. Ltd.", "Acme Corp. 's U.K. arm , Bolt Ltd."),
        ("a two-year\\, mid-May deal", "two-year May", "a two-year , mid- May deal"),
        ("up 5% to US$9", "% US$9", "up 5 % to US$9"),
    ],
)
def test_text_is_split_so_that_words_are_tokens(form, words, tokens):
    assert sentence(form, f"(dobj {words})))").tokens == tokens.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sentence(\n id(1)\n", "in:1: the sentence has no rasp"),
        ("sentence(\n id(1)\nsentence_form(a b", "in:3: sentence_form. is never closed"),
        ("sentence(\n id(1)\nrasp(\n(det a b)\n", "in:3: rasp. is never closed"),
        ("sentence(\n id(1)\n id(2)\nrasp())", "in:3: the sentence has a second id"),
        ("sentence(\n oops\nrasp())", "in:2: expected a field"),
        ("sentence(\n term( id(T1) span(x) (a b))\nrasp())", "in:2: 'x' is not a span"),
        ("sentence(\n term( id(T1) a b)\nrasp())", "in:2: the term is not written as"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_whole_corpus(db, data):
    db.load_corpus("wsj", data / "wsj-gr/gold700.rasp")
    counts = [db.query(f"select count(*) from {table}").rows[0][0] for table in ("sentence", "relation", "note")]
    assert counts == [700, 13_702, 57]
    share = db.query(
        """select avg(((sentence_id, word) in (select (sentence_id, form) from token))::integer)
        from (select sentence_id, unnest([head, dependent]) as word from relation) where word <> 'ellip'"""
    )
    assert share.rows[0][0] >= 0.995


def test_a_sentence_has_one_id_in_every_file(data):
    whole, test, development = (
        {(each.id, each.text) for each in Input(data / f"wsj-gr/gold{size}.rasp")} for size in (700, 560, 140)
    )
    assert whole == test | development
    assert len(dict(whole)) == 700
