"""Passes over held-out text, side by side. In processes, since half of their time is Python's."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

Pass = Callable[[Sequence[str]], Any]

WORTH_A_PROCESS = 10_000  # characters


def side_by_side(sentences: Sequence[str], *passes: Pass) -> list[Any]:
    """Each pass's result. Give the longest first: it runs here while the others start."""
    workers = min(len(passes), os.cpu_count() or 1) - 1
    if not workers or sum(map(len, sentences)) < WORTH_A_PROCESS:
        return [run(sentences) for run in passes]
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        others = [pool.submit(run, sentences) for run in passes[1:]]
        return [passes[0](sentences), *(other.result() for other in others)]


def _follow_parent() -> None:
    """A worker would otherwise wait for ever once its parent was killed."""

    def follow() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # LiteRT announces itself; errors are handed back
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=follow, daemon=True).start()
