"""What the user sees of a long run: progress and results. The libraries' noise goes to a file."""

import os
import sys
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

_terminal: TextIO | None = None


def divert_noise(log: Path) -> None:
    """Send this process's output to a file, that of C++ libraries too, except for `say`."""
    global _terminal
    log.parent.mkdir(parents=True, exist_ok=True)
    _terminal = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", buffering=1)
    with log.open("wb") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)


def say(text: str) -> None:
    tqdm.write(text, file=_terminal or sys.stdout)


def progress(what: str, total: float, done: float = 0) -> tqdm:
    """A bar with the time left. Where there is no terminal, it is an occasional line."""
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
