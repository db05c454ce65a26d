"""The counts that the reference scorer, and an independent reading of the rules, give on real parsers."""

import csv
from itertools import groupby

import pytest

from geniagr_db import InputError


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def counts(row):
    return [int(row[name]) for name in ("gold", "system", "matched")]


def test_every_expected_count(db, reference, data):
    expected = rows_of(reference / "expected/counts.tsv")
    for gold in {row["gold_file"] for row in expected}:
        db.load_corpus(gold, data / gold)
    for gold, system in {(row["gold_file"], row["system_file"]) for row in expected}:
        as_written = "candc-raw" if system.endswith("autopos.out") else None
        db.load_run(system, data / system, corpus=gold, input_format=as_written)

    def settings(row):
        return (
            row["gold_file"],
            row["system_file"],
            row["scheme"],
            row["slots"],
            "relation" if row["relation"] else None,
        )

    for (gold, system, scheme, slots, by), rows in groupby(expected, settings):
        scores = db.score(system, corpus=gold, scheme=scheme, slots=slots, by=by)
        found = {score.get("relation", ""): counts(score) for score in scores}
        assert found == {row["relation"]: counts(row) for row in rows}, (gold, system, scheme, slots)


def test_rasp_gets_its_published_averages(cli, data):
    gold, system = data / "wsj-gr/sents-tst.gr", data / "rasp/example.trans.parses"
    printed = cli("score", "--gold", gold, "--system", system, "--scheme", "greval").stdout
    assert "76.65 73.99 75.30 64.08 64.68 64.38" in " ".join(printed.split())


@pytest.mark.parametrize("folder", ["cases", "new-cases"])
def test_every_small_case(db, reference, folder):
    """Where a case has both counts and a message, either is right."""
    wrong = {}
    for case in rows_of(reference / folder / "expected.tsv"):
        name = case["case"]
        gold, system = (next((reference / folder / name).glob(f"{side}.*")) for side in ("gold", "system"))
        try:
            db.load_corpus(name, gold)
            db.load_run("run", system, corpus=name)
        except InputError as error:
            if not case["message_names"] or case["message_names"] not in str(error):
                wrong[name] = str(error)
        else:
            found = counts(db.score(corpus=name, scheme="labelled")[0])
            if not case["gold"] or found != counts(case):
                wrong[name] = found
    assert wrong == {}
