"""Every loader and conversion on real files, at one size and at ten times that."""

import gzip

from tests.benchmarks.inputs import repeat
from tests.benchmarks.timing import once, ours

# format: the files, and what precedes the ids that must differ between copies
SOURCES = {
    "WSJ-GR": ("wsj-gr/gold700.rasp", r"\bid\("),
    "RASP text": ("rasp/example.out", None),
    "RASP XML": ("rasp/pnp_1000.xml.gz", "<sentence num='"),
    "Raw C&C": ("candc/depbank560.retok.autopos.out", None),
    "CoNLL-U, UD v2": ("ewt/en_ewt-ud-dev.conllu", "sent_id = "),
    "CoNLL-U, UD v1": ("genia/converted/future_use.ud1.conllu", None),
    "CoNLL-X, Stanford": ("genia/converted/future_use.sd.conllx", None),
    "Stanford, propagated": ("genia/converted/future_use.CCprocessed.sd", None),
    "Penn trees": ("genia/converted/future_use.trees", None),
    "GENIA Treebank XML": ("genia/treebank/*.xml", "<PMID>"),
    "Enju": ("enju/manual-example.pas", None),
}


def text_of(files):
    data = b"\n".join(
        gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes() for file in files
    )
    return data.decode() + "\n"


def rows(options, folder):
    for name, (pattern, before_id) in SOURCES.items():
        text = text_of(sorted((options.data / "data").glob(pattern))) * (1000 if name == "Enju" else 1)
        timings = []
        for times in (1, 10):
            file, db = repeat(text, times, folder / "input", before_id), folder / f"{name}{times}.duckdb"
            once(ours("load", "corpus", "warm", repeat("1\n", 1, folder / "tiny"), "--db", db))
            timings += [
                once(ours("load", "corpus", "c", file, "--db", db)),
                once(ours("load", "run", "r", file, "--corpus", "c", "--db", db)),
            ]
        corpus, run, large_corpus, large_run = timings
        yield {
            "Format": name,
            "As corpus": corpus.seconds,
            "As run": run.seconds,
            "Corpus, 10 times": large_corpus.seconds,
            "Run, 10 times": large_run.seconds,
            "MB": max(large_corpus.megabytes, large_run.megabytes),
        }


def conllu_rows(options, folder):
    text = (options.data / "data/genia/converted/future_use.ud1.conllu").read_text("utf-8")
    for times in (67, 670):
        file, db = repeat(text, times, folder / "input"), folder / f"{times}.duckdb"
        corpus = once(ours("load", "corpus", "c", file, "--db", db))
        run = once(ours("load", "run", "r", file, "--db", db))
        yield {
            "Sentences of CoNLL-U": text.count("\n\n") * times,
            "As corpus, seconds": corpus.seconds,
            "MB": corpus.megabytes,
            "As run, seconds": run.seconds,
            "Run MB": run.megabytes,
        }
