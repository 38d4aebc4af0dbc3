#!/usr/bin/env python3
"""Sorts the nets of a box by their symmetry, and finds the one that needs least paper.

Usage: researcher.py BOX
"""

import math
import sys
from collections import Counter

from quadrille import grids, nets

box = sys.argv[1] if len(sys.argv) > 1 else "1x1x3"

tally = Counter(", ".join(grids.symmetry(net)[1:]) or "none" for net in nets.list(box))
print(f"{box} has {tally.total()} nets. By symmetry:")
for kind, count in tally.most_common():
    print(f"  {kind}: {count}")

thrifty = min(nets.list(box), key=lambda net: math.prod(net.shape))
print("The least paper is {} by {}:".format(*thrifty.shape))
print(str(thrifty).replace("/", "\n"))
