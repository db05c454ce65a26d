"""The main job, against a peer."""

import shlex
import shutil

from geniagr_db import Database
from tests.benchmarks.inputs import repeat_numbered
from tests.benchmarks.timing import in_turn, on_one_core, ours

FILES = {"gold": "wsj-gr/sents-tst.gr", "system": "rasp/example.trans.parses", "text": "wsj-gr/example.trans.grtext"}


def row(work, timing, peer=None):
    return {
        "Work": work,
        "Seconds": timing.seconds,
        "CPU seconds": timing.cpu_seconds,
        "MB": timing.megabytes,
        "Peer seconds": peer and peer.seconds,
        "Peer CPU seconds": peer and peer.cpu_seconds,
        "Peer MB": peer and peer.megabytes,
        "Times as fast": peer and peer.seconds / timing.seconds,
    }


def rows(options, folder):
    for times in (1, 10, 100):
        files = {
            name: repeat_numbered(options.data / "data" / path, times, folder / f"{name}{times}")
            for name, path in FILES.items()
        }
        one_run = folder / f"{times}.duckdb"
        with Database(one_run) as database:
            database.load_corpus("wsj", files["gold"])
            database.load_run("rasp", files["system"])
        commands = [ours("score", "--gold", files["gold"], "--system", files["system"]), ours("score", "--db", one_run)]
        if options.peer:
            commands.append([word.format(**files) for word in shlex.split(options.peer)])
        from_files, loaded, *peer = in_turn(commands, options.repeats * (5 if times == 1 else 1))
        yield row(f"Score files, {560 * times:,} sentences", from_files, *peer)
        if shutil.which("taskset"):
            pinned = map(on_one_core, [commands[0], *commands[2:]])
            yield row("The same on one core", *in_turn(list(pinned), options.repeats * (5 if times == 1 else 1)))
        yield row(f"Score a loaded run, {560 * times:,} sentences", loaded, *peer)
        if times == 10:
            yield from among_many(options, one_run, files["system"])
    yield row("--help", *in_turn([ours("--help")], options.repeats * 5))


def among_many(options, one_run, system):
    many_runs = shutil.copy(one_run, one_run.with_name("many.duckdb"))
    with Database(many_runs) as database:
        for number in range(39):
            database.load_run(f"run{number}", system)
    alone, among = in_turn([ours("score", "rasp", "--db", db) for db in (one_run, many_runs)], options.repeats * 3)
    yield row(f"The same with 40 runs loaded ({among.seconds / alone.seconds:.2f} times as long)", among)
