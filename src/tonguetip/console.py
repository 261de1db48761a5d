"""What the user sees of a long run: progress and results. The libraries' noise goes to a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from tqdm import tqdm

_terminal: TextIO | None = None


@contextmanager
def noise_to(log: Path) -> Iterator[None]:
    """Send this process's output to a file, that of C++ libraries too, except for `say`."""
    global _terminal
    log.parent.mkdir(parents=True, exist_ok=True)
    before, outer = (os.dup(1), os.dup(2)), _terminal
    _terminal = outer or os.fdopen(before[0], "w", 1, "utf-8", "replace", closefd=False)
    log.write_bytes(b"")
    with log.open("ab") as file:
        _redirect(file.fileno(), file.fileno())
    try:
        yield
    finally:
        _terminal = outer
        _redirect(*before)
        for descriptor in before:
            os.close(descriptor)


def _redirect(output: int, errors: int) -> None:
    for stream, target, number in [(sys.stdout, output, 1), (sys.stderr, errors, 2)]:
        with suppress(OSError):  # the log's disk may be full
            stream.flush()
        os.dup2(target, number)


def say(text: str) -> None:
    from tqdm import tqdm

    tqdm.write(text, file=_terminal or sys.stdout)


def progress(what: str, total: float, done: float = 0) -> "tqdm":
    """A bar with the time left. Where there is no terminal, it is an occasional line."""
    from tqdm import tqdm

    file = _terminal or sys.stdout
    shape = "{desc}: {percentage:3.0f}% {bar:20} {elapsed} so far, {remaining} left"
    return tqdm(
        desc=what,
        total=total,
        initial=done,
        file=file,
        bar_format=shape if file.isatty() else shape.replace(" {bar:20}", ",") + "\n",
        mininterval=0.2 if file.isatty() else 20,
        miniters=0,
        smoothing=0,
    )


def printable(line: str) -> str:
    """A name or a file's text must not be able to move the cursor or recolour the terminal."""
    return "".join(c for c in line if c.isprintable() or c in "\u200c\u200d")
