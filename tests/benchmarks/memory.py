"""The heavy commands on 21,000 real GENIA sentences, with two runs."""

from tests.benchmarks.inputs import repeat
from tests.benchmarks.timing import once, ours

COPIES = 14
COMMANDS = [
    "score ud --scheme labelled",
    "score ud --ceiling sd",
    "errors ud --against sd",
    "compare ud sd",
    "check c",
    "query pp-attachment",
    "diff c c --summary",
    "report {folder}/report.html",
    "export {folder}/parquet",
]


def rows(options, folder):
    converted = options.data / "data/genia/converted"
    files = {
        name: repeat((converted / f"future_use.{suffix}").read_text("utf-8"), COPIES, folder / name)
        for name, suffix in {"c": "trees", "ud": "ud1.conllu", "sd": "sd.conllx"}.items()
    }
    loads = [f"load {'corpus' if name == 'c' else 'run'} {name} {file}" for name, file in files.items()]
    for command in [*loads, *COMMANDS]:
        timing = once(ours(*command.format(folder=folder).split(), "--db", folder / "memory.duckdb"))
        yield {
            "Command": command.format(folder=folder).replace(f"{folder}/", ""),
            "Seconds": timing.seconds,
            "CPU seconds": timing.cpu_seconds,
            "MB": timing.megabytes,
        }
