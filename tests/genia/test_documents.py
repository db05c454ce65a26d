import gzip

import pytest

from geniagr_db import Database, InputError


def record(pmid, heading="NF-kappa B", ids="", title="A title."):
    return f"""<PubmedArticle><MedlineCitation><PMID Version="1">{pmid}</PMID>
    <Article><Journal><JournalIssue><PubDate><MedlineDate>1997 Dec-1998 Jan</MedlineDate></PubDate></JournalIssue>
    <Title>Invented Letters</Title></Journal><ArticleTitle>{title}</ArticleTitle></Article>
    <CommentsCorrectionsList><CommentsCorrections><PMID>999</PMID></CommentsCorrections></CommentsCorrectionsList>
    <MeshHeadingList><MeshHeading><DescriptorName UI="D1" MajorTopicYN="N">Mice</DescriptorName></MeshHeading>
    <MeshHeading><DescriptorName MajorTopicYN="N">{heading}</DescriptorName>
    <QualifierName MajorTopicYN="Y">genetics</QualifierName></MeshHeading></MeshHeadingList></MedlineCitation>
    <PubmedData><ArticleIdList>{ids}</ArticleIdList><ReferenceList><Reference><ArticleIdList>
    <ArticleId IdType="pmc">PMC999</ArticleId></ArticleIdList></Reference></ReferenceList></PubmedData>
    </PubmedArticle>\n"""


def pmc(number):
    return f'<ArticleId IdType="pmc">PMC{number}</ArticleId>'


def pubmed(*records):
    return f"<PubmedArticleSet>\n{''.join(records)}</PubmedArticleSet>"


RECORDS = pubmed(
    record(9, ids=pmc(90), title="The <i>rel</i> gene."),
    record(10, ids=pmc(100) + '<ArticleId IdType="medline">97000010</ArticleId>'),
    record(11),
    record(12, heading="Apoptosis", ids=pmc(120)),
)


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    file = tmp_path_factory.mktemp("pubmed") / "records.xml.gz"
    file.write_bytes(gzip.compress(RECORDS.encode()))
    with Database() as database:
        database.load_documents(file)
        yield database


def test_a_record_takes_only_its_own_ids(loaded):
    assert loaded.query("select * exclude (file) from document limit 3").rows == [
        ("9", None, "PMC90", "The rel gene.", "Invented Letters", 1997, 2),
        ("10", "97000010", "PMC100", "A title.", "Invented Letters", 1997, 12),
        ("11", None, None, "A title.", "Invented Letters", 1997, 22),
    ]
    assert loaded.query("from mesh_heading where document_id = '9'").rows == [
        ("9", "Mice", "D1", False),
        ("9", "NF-kappa B", None, True),
    ]


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({}, ["9", "10"]),
        ({"pmc": "false"}, ["9", "10", "11"]),
        ({"heading": "apoptosis"}, ["12"]),
        ({"heading": "D1"}, ["9", "10", "12"]),
        ({"heading": "kappa"}, []),
        ({"training": "1, 9"}, ["10"]),
        ({"training": "# not 9\r\nPMID:10\r\n"}, ["9"]),
        ({"training": "train/009.xml"}, ["10"]),
        ({"training": "pmc90 97000010.9"}, []),
        ({"training": ""}, ["9", "10"]),
    ],
)
def test_paper_criteria(loaded, parameters, expected):
    assert loaded.query("paper-criteria", parameters).column("document_id") == expected


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"training": "training.txt"}, "training.txt is not an id"),
        ({"training": "5 95000001"}, "95000001 is a MEDLINE number"),
        ({"pmc": "perhaps"}, "must be true or false"),
    ],
)
def test_a_parameter_that_would_do_nothing_is_refused(db, write, parameters, message):
    db.load_documents(write("records.xml", pubmed(record(1, ids=pmc(1)), record(2))))
    with pytest.raises(InputError, match=message):
        db.query("paper-criteria", parameters)


def test_records_are_replaced_only_on_request(db, write):
    old, new = write("old.xml", pubmed(record(1), record(2))), write("new.xml", pubmed(record(3), record(1, "Rats")))
    with pytest.raises(InputError, match=r"new.xml:12: PMID 1 has a different record at .*old.xml:2"):
        db.load_documents([old, new])
    assert db.load_documents([old, old]) == 2
    with pytest.raises(InputError, match=r"new.xml:12: PMID 1 is already loaded"):
        db.load_documents(new)
    assert len(db.query("from document")) == 2
    db.load_documents(new, replace=True)
    assert db.query("select document_id, heading from mesh_heading where is_major order by all").rows == [
        ("1", "Rats"),
        ("2", "NF-kappa B"),
        ("3", "NF-kappa B"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<corpus/>", ":1: no PubmedArticle"),
        (pubmed(record("")), ":2: .* no numeric PMID"),
        (RECORDS[:900], "malformed"),
    ],
)
def test_bad_files_are_refused(db, write, content, message):
    with pytest.raises(InputError, match=message):
        db.load_documents(write("bad.xml", content))


def test_command_line(cli, write, empty_file, tmp_path):
    empty_file(tmp_path / "geniagr.duckdb")
    assert "4 PubMed records" in cli("load", "documents", write("records.xml", RECORDS)).stderr
    write("training.txt", "9\n")
    chosen = cli("query", "paper-criteria", "--param", "training=@training.txt", "--format", "json").rows
    assert [row["pmc_id"] for row in chosen] == ["PMC100"]


def test_real_records(db, data):
    assert db.load_documents(data / "genia" / "pubmed") == 150
    assert len(db.query("paper-criteria", {"pmc": "false"})) == 58
    assert len(db.query("paper-criteria")) == 22
