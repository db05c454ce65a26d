import pattern_corpora
import pytest

MINE = """
    create type mood as enum ('sure', 'unsure');
    create table "My ""own""/table" as
    select '=1+1' as "a b", 'sure'::mood as mood, 10::hugeint as small, 10::hugeint * 1e18::bigint * 1000 + 1 as large,
        170141183460469231731687303715884105727 as vast, [1::hugeint] as sums, interval 1 microsecond as instant,
        date '2008-05-28' as day, {'x': 1.50} as point;
    comment on table "My ""own""/table" is 'It''s <mine>.';
    comment on column "My ""own""/table".mood is 'How sure | unsure.';
    create schema notebook;
    create table notebook.my_own_table as select 1 as n;
    insert into document (document_id, title, file) values ('1', 'A title', 'records.xml')
"""


@pytest.fixture(scope="package")
def source(tmp_path_factory):
    with pattern_corpora.database(tmp_path_factory.mktemp("source")) as database:
        database.query(MINE, write=True)
        yield database


@pytest.fixture(scope="package")
def exported(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "it's here"
    source.export(folder)
    return folder
