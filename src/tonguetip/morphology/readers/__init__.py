"""Analysed words, from lists and from the morpheme tiers of interlinear texts."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tonguetip import console
from tonguetip.corpus import readers
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import gathered
from tonguetip.errors import UserError
from tonguetip.morphology.examples import Entry
from tonguetip.morphology.readers import elan, flex, table, toolbox

_READERS: dict[str, Callable[[File], list[Entry]]] = {
    "ELAN": elan.read,
    "FLEx": flex.read,
    "Toolbox": toolbox.read,
    "Excel": table.read_excel,
    "CSV or TSV": table.read,
    "text": lambda file: toolbox.read(file) or table.read(file),
}


class NoMorphs(UserError):
    pass


def entries_of(file: File) -> list[Entry]:
    """Nothing, if the file is readable but holds no morphs."""
    with readers.named_errors(file), readers.opening(file) as kind:
        return _READERS[kind](file) if kind in _READERS else []


def analysed(paths: Sequence[Path], tiers: Sequence[str] = ()) -> list[Entry]:
    """The entries of files, folders and archives, of which there must be some."""
    with gathered(paths, tiers) as files:
        found = {file.name: entries_of(file) for file in files}
    without = [name for name in found if not found[name]]
    names = ", ".join(without[:5]) + f" and {len(without) - 5:,} more" * (len(without) > 5)
    if len(without) == len(found):
        raise NoMorphs(
            f"{names}: no words with their morphs were found{' in that tier' * bool(tiers)}. Give "
            "rows such as `unkindly<TAB>un-kind-ly`, or ELAN, FLEx or Toolbox texts with a tier of "
            "morphemes. For text alone, use an unsupervised method such as morfessor."
        )
    if without:
        console.say(f"No morphs were found in {names}.")
    return [entry for entries in found.values() for entry in entries]
