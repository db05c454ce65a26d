import base64
import json
import zlib
from statistics import fmean

import pytest
from lxml import html

from geniagr_db import InputError
from geniagr_db.visual import report
from tests.visual.conftest import LONG_NAME


def rows(page, table):
    """The cells' text, without the badges."""
    found = page.xpath(f".//table[@class='{table}']/tbody/tr")
    return [
        [" ".join("".join(cell.xpath(".//text()[not(../@class='badge')]")).split()) for cell in row] for row in found
    ]


def written(database, folder, **options):
    database.report(folder / "report.html", resamples=200, **options)
    return html.parse(folder / "report.html").getroot()


@pytest.fixture(scope="module")
def lab(shelf, tmp_path_factory):
    return written(
        shelf,
        tmp_path_factory.mktemp("report"),
        corpus="lab",
        runs=["flawed", "<i>careful"],
        sentences=1,
        remark="<b>Draft",
    )


def words(element):
    return " ".join(element.text_content().split())


def test_the_leaderboard(lab, shelf):
    # Gold has 14 relations. One run matches 9 with its 9, and the other 5 with its 9.
    board = rows(lab, "board")
    assert [[row[0], row[1], *row[3:]] for row in board] == [
        ["<i>careful", "78.26", "–", "100.00", "64.29", "75.00"],
        ["flawed", "43.48", "34.78", "55.56", "35.71", "75.00"],
    ]
    [compared] = shelf.compare(corpus="lab", resamples=200)
    assert board[0][2] == f"[{compared['f1_low']:.2f}, {compared['f1_high']:.2f}]"
    assert rows(lab, "differences")[0][:2] == ["<i>careful minus flawed", "34.78"]
    assert compared["signature"] in words(lab)


def test_the_figures_are_explained(lab):
    assert "<i>careful has the highest F. Its lead over flawed is not significant." in words(lab)
    assert "14 of the 15 relations are scored." in words(lab)
    assert {"Scheme", "Coverage", "p, Holm", "Not scored"} <= set(lab.xpath("//dt/text()"))


def test_groups_and_native_scores(crowd, crowd_report):
    first = html.parse(crowd_report).xpath("//main")[0]
    board, expected = rows(first, "board"), crowd.leaderboard(corpus="first", resamples=500)
    assert [row[0].split()[0] for row in board] == expected.column("run")
    assert board[1][1] == f"{expected[1]['f1']:.2f} ± {expected[1]['f1_sd']:.2f}"
    assert board[1][-1] == f"{fmean(crowd.score('seeds', scheme='las').column('f1')):.2f}"
    assert f"significantly better than {LONG_NAME}-weak and {LONG_NAME}-worst" in words(first).replace("seeds, ", "")


def test_parsers_by_domain(crowd, crowd_report):
    before, after = crowd.domains(LONG_NAME, resamples=500)
    [[name, first, second]] = rows(html.parse(crowd_report).xpath("//main")[1], "domains")
    assert (name, first) == (LONG_NAME, f"{before['f1']:.2f}")
    assert second.startswith(f"{after['f1']:.2f} −{-after['change']:.2f}")


def test_a_subset_and_a_ceiling(shelf, tmp_path):
    page = written(shelf, tmp_path, corpus="lab", where="ordinal > 1", exclude=["a.2"], ceiling="<i>careful")
    # Of the six relations of the last two sentences, the ceiling has one. Both runs have that, and no other.
    assert [[row[0], row[1], row[-1]] for row in rows(page, "board")] == [
        ["flawed", "100.00", "28.57"],
        ["<i>careful", "100.00", "28.57"],
    ]
    assert rows(page, "kinds")[0][1:] == ["0"] * 5
    assert "the ceiling" in page.xpath("//tr[2]//*[@class='badge']/text()")
    assert "2 of 4 sentences · 6 relations" in words(page)
    data = json.loads(zlib.decompress(base64.b64decode(page.findtext(".//main//script"))))
    assert [sentence["id"] for sentence in data["sentences"]] == ["a.3", "<b>4"]
    assert [row["count"] for row in (data["relations"][0], *data["lengths"])] == [1, 2]


def test_the_remark(lab):
    assert "<b>Draft" in lab.find(".//header").text_content()


def test_errors_are_counted_beyond_the_sentences_drawn(lab):
    assert "only the first 1 of the 4 sentences" in " ".join(lab.text_content().split())
    assert rows(lab, "kinds")[1] == ["flawed", "1", "1", "1", "6", "1"]


def test_findings_are_listed_up_to_a_limit(lab, shelf, tmp_path, monkeypatch):
    listed = [cell.text for cell in lab.xpath("//details[@class='check']//li/span")]
    assert any("<img/src=x>" in message for message in listed)
    assert len(listed) == len(shelf.check("lab"))
    monkeypatch.setattr(report, "FINDINGS_LISTED", 0)
    page = written(shelf, tmp_path, corpus="unplaced")
    assert not page.xpath("//details[@class='check']//li/span")
    assert "lists them all" in page.text_content()


def test_a_converted_corpus_is_never_called_gold(shelf, tmp_path):
    page = written(shelf, tmp_path, runs="echo")
    [chapter] = page.xpath("//main")
    chapter.find(".//script").drop_tree()
    assert "converted corpus" in chapter.find(".//h1").text_content()
    assert "gold" not in chapter.text_content().lower()


def test_scoring_is_left_as_it_was_even_after_a_failure(lab, shelf, tmp_path):
    with pytest.raises(InputError, match="resamples"):
        shelf.report(tmp_path / "report.html", corpus="lab", resamples=0)
    assert list(tmp_path.iterdir()) == []
    assert shelf.score("flawed", scheme="unlabelled")[0]["matched"] == 6


def test_a_file_is_replaced_only_on_request_and_only_by_a_whole_report(shelf, shelf_path, write):
    path = write("report.html", "mine")
    for target, options, message in [
        (path, {}, "already exists"),
        (path, {"replace": True, "seed": -1}, "seed"),
        (path, {"replace": True, "sentences": -1}, "0 or more"),
        (path.parent, {"replace": True}, "not a plain file"),
        (path.parent / "absent" / "report.html", {}, "cannot be written"),
        (shelf_path, {"replace": True}, "the database itself"),
    ]:
        with pytest.raises(InputError, match=message):
            shelf.report(target, corpus="ruled", **options)
    assert [file.read_text() for file in path.parent.iterdir()] == ["mine"]


def test_an_empty_database_is_refused(db, tmp_path):
    with pytest.raises(InputError, match="No corpus is loaded"):
        db.report(tmp_path / "report.html")


def test_a_run_with_no_relations(db, write, tmp_path):
    db.load_corpus("c", write("c.gr", "1\n(det owl the)\n"))
    db.load_run("mute", write("r.gr", "1\n\n"))
    page = written(db, tmp_path)
    assert rows(page, "board") == [["mute", "0.00", "–", "–", "0.00", "0.00"]]
    assert "lengths of its sentences are not known" in page.text_content()


def test_the_command(shelf_path, cli, write):
    path = write("report.html", "old")
    cli("report", path, "--db", shelf_path, "--run", "flawed", "--scheme", "unlabelled", "--common", "--replace")
    assert [row[:2] for row in rows(html.parse(path), "board")] == [["flawed", "57.14"]]


def test_two_real_runs_fit_in_a_megabyte(db, data, tmp_path):
    db.load_corpus("wsj", data / "wsj-gr/gold560.rasp")
    db.load_run("rasp", data / "rasp/example.trans.parses")
    db.load_run("candc", data / "candc/depbank560.retok.autopos.parses")
    assert rows(written(db, tmp_path), "board")[0][:2] == ["candc", "78.34"]
    assert (tmp_path / "report.html").stat().st_size < 1_000_000
