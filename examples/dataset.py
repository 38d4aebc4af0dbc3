#!/usr/bin/env python3
"""Builds training and test sets of graded Dominosa boards, with no board in both.

Shuffled boards repeat one another up to turns, flips and renaming, so a plain split would leak.
"""

from collections import Counter

import numpy as np

from quadrille import dominosa, grids

ORDER = 3
random = np.random.default_rng(1)
numbers = np.repeat(np.arange(ORDER + 1, dtype=np.uint8), ORDER + 2)
boards = random.permuted(np.tile(numbers, (200_000, 1)), axis=1).reshape(-1, ORDER + 1, ORDER + 2)

puzzles = boards[np.array(dominosa.count_many(boards)) == 1]
train, test = np.split(puzzles, [len(puzzles) * 4 // 5])

train = train[grids.dedupe(train, relabel=True).kept]
found = grids.dedupe(test, against=train, relabel=True)
test = test[found.kept]

print(f"{len(puzzles)} of {len(boards)} boards have one solution; {len(found.leaks)} would leak")
for name, part in ("train", train), ("test", test):
    print(name, len(part), dict(Counter(dominosa.grade_many(part)).most_common()))
