"""The model-labelled sample corpus and two parsers' output on it, and how the demo installs them."""

from pathlib import Path

from geniagr_db.database import Database
from geniagr_db.errors import InputError

FOLDER = Path(__file__).parent
CORPUS = "sample"
CORPUS_FILE = "sample.xml"
RUN_FILES = {"spacy-sm": "spacy-sm.conllu", "spacy-trf": "spacy-trf.conllu"}
REMARK = (
    "The sample is 40 invented sentences and is model-labelled: "
    "its scores show how the tool works, not how good a parser is."
)

_FILES = (CORPUS_FILE, *RUN_FILES.values())
_CORPUS_ROWS = ("select * exclude (file) from sentence", "from token", "from term", "from relation", "from note")


def copy_sample(folder: Path, *, replace: bool = False) -> None:
    """Put the sample's files in a folder. If one is there with other content, nothing is copied unless `replace`."""
    contents = {folder / name: (FOLDER / name).read_bytes() for name in _FILES}
    try:
        changed = [copy for copy, content in contents.items() if copy.exists() and copy.read_bytes() != content]
        if changed and not replace:
            raise InputError(
                f"{changed[0]}: this file differs from the demo's. Name another folder, "
                "or use --replace to restore the demo's file and lose the changes."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for copy, content in contents.items():
            if copy in changed or not copy.exists():
                # If the copy is a link, the file that it points to is not the demo's to overwrite.
                copy.unlink(missing_ok=True)
                copy.write_bytes(content)
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be written ({error.strerror}). Name another folder.") from error


def load_sample(database: Database, folder: Path = FOLDER, *, replace: bool = False) -> None:
    """Load whichever of the corpus and its runs a database lacks. Only `replace` undoes changes to them."""
    corpora = database.listing("corpora").column("corpus")
    runs = [row["run"] for row in database.listing("runs") if row["corpus"] == CORPUS and row["run"] in RUN_FILES]
    if corpora and not replace:
        if CORPUS not in corpora:
            raise InputError(
                f"The database holds other corpora ({', '.join(corpora)}). Name a new one with --db, "
                "or use --replace to add the sample beside them."
            )
        _refuse_changes(database, runs)
    if replace or CORPUS not in corpora:
        database.load_corpus(CORPUS, folder / CORPUS_FILE, replace=replace)
    for run, file in RUN_FILES.items():
        if replace or run not in runs:
            database.load_run(run, folder / file, corpus=CORPUS, replace=replace)


def _refuse_changes(database: Database, runs: list[str]) -> None:
    parts = [(f"corpus '{CORPUS}'", rows) for rows in _CORPUS_ROWS]
    parts += [(f"run '{run}'", f"from system_output where run = '{run}'") for run in runs]
    with Database() as original:
        load_sample(original)
        for part, rows in parts:
            sql = f"from ({rows}) where corpus = '{CORPUS}' order by all"
            if database.query(sql) != original.query(sql):
                raise InputError(
                    f"The database's {part} differs from the demo's. Name another database with --db, "
                    "or use --replace to restore the demo's and lose the changes."
                )
