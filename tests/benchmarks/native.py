"""LAS from files, against the official UD scorer."""

import gzip

from tests.benchmarks.inputs import repeat
from tests.benchmarks.scoring import row
from tests.benchmarks.timing import PROGRAM, in_turn, ours


def rows(options, folder):
    for times in (1, 10):
        gold, system = (
            repeat(gzip.decompress(file.read_bytes()).decode(), times, folder / file.stem, "(?m)^# sent_id = ")
            for file in (options.data / f"data/conll2018/{name}.en_ewt.conllu.gz" for name in ("gold", "Stanford-18"))
        )
        commands = [
            ours("score", "--gold", gold, "--system", system, "--scheme", "las"),
            [PROGRAM.with_name("udeval"), gold, system],
        ]
        yield row(f"LAS from files, {25_096 * times:,} words", *in_turn(commands, options.repeats))
