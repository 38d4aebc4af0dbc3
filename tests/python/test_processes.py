"""Limits, signals, threads, forks and exits. Each program has a process of its own."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import quadrille
from quadrille import dominosa, nets

PRELUDE = """
import multiprocessing, os, signal, threading, time
import numpy as np
import quadrille
from quadrille import dominosa, grids, nets
ENDLESS = dominosa.Board([[0] * 60] * 60, dominoes="0-0", sets=1800)
"""
ENDLESS_CALLS = [
    "nets.count('3x3x3')",
    "dominosa.count(ENDLESS)",
    "dominosa.count_many([ENDLESS] * 4)",
    "sum(1 for _ in dominosa.solve(ENDLESS))",
    "sum(1 for _ in nets.list('3x3x3'))",
    "next(nets.list('1x1x17', '1x5x5', '1x2x11', '1x3x8'))",
    "list(dominosa.generate(40, grade='fiendish', count=10**6))",
    "grids.dedupe([], against=np.broadcast_to(np.eye(9, dtype=int), (10**12, 9, 9)))",
]


def python(program):
    """What a program prints. It must end, and cleanly."""
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + program], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_ctrl_c_and_timeouts_stop_a_call(call):
    program = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted")
try:
    with quadrille.limits(timeout=0.1):
        {call}
except quadrille.LimitError as error:
    print(str(error)[:16])
print(nets.count("1x1x2"))
"""
    assert python(program) == "interrupted\nthe time ran out\n723"


def test_a_signal_that_raises_nothing_does_not_stop_a_call():
    program = """
signal.signal(signal.SIGALRM, lambda *_: None)
signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
print(nets.count("1x1x4"))
signal.setitimer(signal.ITIMER_REAL, 0)
"""
    assert python(program) == str(nets.count("1x1x4"))


def test_abandoned_listings_give_back_their_threads():
    program = """
def threads():
    return len(os.listdir("/proc/self/task"))
with quadrille.limits(threads=1):
    before = threads()
    for _ in range(20):
        next(nets.list("1x2x3")), next(dominosa.solve(ENDLESS)), next(dominosa.generate(count=99))
    time.sleep(0.1)
    print(threads() - before)
"""
    assert python(program) == "0"


def test_the_interpreter_exits_while_work_goes_on():
    program = """
listings = [nets.list("3x3x3"), dominosa.solve(ENDLESS), dominosa.generate(20, count=10**6)]
print(len([next(listing) for listing in listings]))
unstarted = nets.list("1x1x1")
def again_and_again():
    while True:
        nets.count("1x1x1")
threading.Thread(target=nets.count, args=["3x3x3"], daemon=True).start()
threading.Thread(target=again_and_again, daemon=True).start()
time.sleep(0.1)
"""
    assert python(program) == "3"


def test_a_fork_after_use():
    program = """
import warnings
warnings.simplefilter("ignore", DeprecationWarning)  # of forking with threads
listing = nets.list("3x3x3")
next(listing), nets.count("1x1x3")
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(nets.count, ["1x1x2"] * 2), pool.map(dominosa.check, ["001/011"])[0].count,
          flush=True)
if os.fork() == 0:
    try:
        sum(1 for _ in listing)
    except RuntimeError as error:
        print("fork" in str(error))
else:
    os.wait()
    print(len([next(listing) for _ in range(5000)]))
"""
    assert python(program) == "[723, 723] 3\nTrue\n5000"


def test_other_threads_run_during_a_batch():
    endless = dominosa.Board([[0] * 60] * 60, dominoes="0-0", sets=1800)
    ticks, done = [], threading.Event()

    def tick():
        while not done.wait(0.001):
            ticks.append(None)

    thread = threading.Thread(target=tick)
    thread.start()
    with pytest.raises(quadrille.LimitError), quadrille.limits(timeout=0.5):
        dominosa.count_many([endless])
    done.set()
    thread.join()
    assert len(ticks) > 10


def test_answers_do_not_depend_on_threads(boards):
    def count_on(threads):
        with quadrille.limits(threads=threads):
            return dominosa.count_many(boards)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count_on, [1, 2, 3, 8])) == [dominosa.count_many(boards)] * 4


def test_limits_nest_and_end(random):
    many = random.integers(0, 9, (100_000, 9, 9))
    with (
        quadrille.limits(memory=1),
        quadrille.limits(threads=1),
        pytest.raises(quadrille.LimitError, match="memory"),
    ):
        quadrille.grids.dedupe(many)
    assert len(quadrille.grids.dedupe(many).kept) == len(many)
