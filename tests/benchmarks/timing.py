"""Wall time, processor time and peak memory of whole processes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(sys.executable).with_name("geniagr-db")

# A child's peak memory starts from its parent's, so a small go-between measures it.
_MEASURER = """
import os, sys, time
started = time.perf_counter()
silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence)
_, status, usage = os.wait4(child, 0)
cpu_seconds = usage.ru_utime + usage.ru_stime
print(os.waitstatus_to_exitcode(status), time.perf_counter() - started, cpu_seconds, usage.ru_maxrss)
"""


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int


def once(command):
    with tempfile.TemporaryFile("w+") as errors:
        report = subprocess.check_output([sys.executable, "-Sc", _MEASURER, *map(str, command)], stderr=errors)
        status, seconds, cpu_seconds, peak = report.split()
        if int(status) not in (0, 1) or (errors.seek(0) == 0 and "Traceback" in errors.read()):  # 1 is `check`'s.
            errors.seek(0)
            raise SystemExit(f"{command} failed:\n{errors.read()}")
    return Timing(float(seconds), float(cpu_seconds), int(peak) // (1 << 20 if sys.platform == "darwin" else 1 << 10))


def in_turn(commands, repeats):
    """The median timing of each command. They take turns, so that a slow spell of the machine hits them all."""
    rounds = [[once(command) for command in commands] for _ in range(repeats)]
    return [Timing(*map(statistics.median_low, zip(*timings, strict=True))) for timings in zip(*rounds, strict=True)]


def on_one_core(command):
    """Linux only."""
    return ["taskset", "--cpu-list", min(os.sched_getaffinity(0)), *command]


def ours(*arguments):
    return [PROGRAM, *arguments]


def seconds_of(call):
    started = time.perf_counter()
    call()
    return time.perf_counter() - started
