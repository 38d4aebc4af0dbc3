"""These tests run on the installed package, and hold it against the program."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("QUADRILLE_PROGRAM", ROOT / "build/release/bin/quadrille"))


def row_form(cells):
    return "/".join("".join(map(str, row)) for row in cells)


def run(words, items=(), *more):
    text = "".join(f"{item if isinstance(item, str) else row_form(item)}\n" for item in items)
    command = [PROGRAM, *words.split(), *more]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def records(words, items=()):
    found = [json.loads(line) for line in run(f"{words} --json", items).stdout.splitlines()]
    assert found
    return found


@pytest.fixture
def random():
    return np.random.default_rng(1)


@pytest.fixture
def boards(random):
    """Shuffled double-three boards: some impossible, some unique and some ambiguous."""
    return random.permuted(np.tile(np.repeat(range(4), 5), (3000, 1)), axis=1).reshape(-1, 4, 5)
