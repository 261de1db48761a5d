"""Working on a text in parts, side by side. Threads serve, since LiteRT frees Python's lock."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

PARTS, LARGEST_PART = 8, 200  # Ctrl-C waits for the parts that have begun
_threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))  # more would only wait for the lock


def in_parts(work: Callable[[Sequence[Item]], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Start `work` on each part of the items, and give the results in order.

    The parts depend on the number of items alone, so the number of cores changes no result.
    """
    size = min(len(items) // PARTS + 1, LARGEST_PART)
    return _threads.map(work, [items[at : at + size] for at in range(0, len(items), size)])
