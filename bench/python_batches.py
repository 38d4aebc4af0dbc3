"""Times the Python package's batch calls against the program, on all cores and by the clock.

The program reads row form from a file and writes to a file. Usage: python_batches.py PROGRAM
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quadrille import dominosa, grids, nets

Cells = NDArray[np.uint8]
MILLION = 1_000_000
RUNS = 3


def row_forms(cells: Cells, marks: bytes = b"0123456789") -> bytes:
    count, rows, columns = cells.shape
    lines = np.full((count, rows, columns + 1), ord("/"), np.uint8)
    lines[:, :, :-1] = np.frombuffer(marks, np.uint8)[cells]
    lines[:, -1, -1] = ord("\n")
    return lines.tobytes()


def fastest(work: Callable[[], Any]) -> tuple[float, Any]:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def compare(
    job: str, words: str, text: bytes, call: Callable[[], Any], agrees: Callable[[Any, bytes], bool]
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "input.txt"), Path(folder, "output.txt")
        source.write_bytes(text)

        def run_program() -> None:
            with target.open("wb") as output:
                command = [sys.argv[1], *words.split(), str(source)]
                subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL)

        theirs, _ = fastest(run_program)
        ours, result = fastest(call)
        if not agrees(result, target.read_bytes()):
            sys.exit(f"the package and the program disagree on: {job}")
    print(f"| {job} | {ours * 1000:.0f} ms | {theirs * 1000:.0f} ms | {ours / theirs:.2f} |")


def same_words(result: list[Any], output: bytes) -> bool:
    return [str(each) for each in result] == output.decode().split()


def main() -> None:
    random = np.random.default_rng(1)

    def shuffled(cells: Any, rows: int) -> Cells:
        stack = np.tile(np.array(cells, np.uint8), (MILLION, 1))
        return random.permuted(stack, axis=1).reshape(MILLION, rows, -1)

    boards = shuffled(np.repeat(range(7), 8), 7)
    figures = shuffled([1] * 6 + [0] * 6, 3)
    squares = random.integers(0, 10, (MILLION, 9, 9), np.uint8)
    squares[::10] = np.rot90(squares[1::10], axes=(1, 2))

    print("\n### Python batches\n\n| A million | Python | The program | Ratio |\n|---|---|---|---|")
    compare(
        "Shuffled double-six boards, `count_many`",
        "dominosa count",
        row_forms(boards),
        lambda: dominosa.count_many(boards),
        same_words,
    )
    compare(
        "Shuffled double-six boards, `grade_many`",
        "dominosa grade",
        row_forms(boards),
        lambda: dominosa.grade_many(boards),
        same_words,
    )
    compare(
        "Figures of six squares, `check_many`",
        "net check",
        row_forms(figures, b".#"),
        lambda: nets.check_many(figures),
        lambda folds, output: folds == [line.startswith(b"YES") for line in output.splitlines()],
    )
    compare(
        "9x9 grids, `canon_many`",
        "grid canon",
        row_forms(squares),
        lambda: grids.canon_many(squares),
        lambda forms, output: row_forms(forms) == output,
    )
    compare(
        "9x9 grids, `dedupe`",
        "grid dedupe",
        row_forms(squares),
        lambda: grids.dedupe(squares),
        lambda found, output: row_forms(squares[found.kept]) == output,
    )


if __name__ == "__main__":
    main()
