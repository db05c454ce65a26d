"""Runs `geniagr-db` in a folder, and checks its exit status. With `--format json`, the result has `.rows`."""

import io
import json
import os
import subprocess
import sys
import warnings
from contextlib import chdir
from unittest.mock import patch

import pytest

from geniagr_db.cli import main


def run(folder, *arguments, status=0, input="", env=()):
    """Call `main` here, which spares the imports. What it changes in the process is put back."""
    command = ["geniagr-db", *map(str, arguments)]
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BufferedRandom(io.BytesIO(b)), "utf-8") for b in (input.encode(), b"", b"")
    )
    with (
        chdir(folder),
        patch.dict(os.environ, env),
        patch.multiple(sys, argv=command, stdin=stdin, stdout=stdout, stderr=stderr),
        patch("signal.signal"),
        patch("geniagr_db.cli.gc"),
        warnings.catch_warnings(),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    stdout.seek(0)
    stderr.seek(0)
    return _checked(subprocess.CompletedProcess(command, ended.value.code or 0, stdout.read(), stderr.read()), status)


def spawn(folder, *arguments, status=0, **options):
    command = [sys.executable, "-m", "geniagr_db", *map(str, arguments)]
    return _checked(
        subprocess.run(command, capture_output=True, text=True, cwd=folder, **{"input": ""} | options), status
    )


def _checked(done, status):
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    done.rows = json.loads(done.stdout) if "json" in done.args and done.stdout else None
    return done
