"""Analysed words, from lists and from the morpheme tiers of interlinear texts."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tonguetip import console
from tonguetip.corpus import readers
from tonguetip.corpus.readers.file import File
from tonguetip.corpus.readers.gathering import first_names, gathered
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
    """The files can be read, but none has words with their morphs."""

    pass


def entries_of(file: File) -> list[Entry]:
    """Read one file's analysed words. A readable file with no morphs gives none."""
    with readers.named_errors(file), readers.opening(file) as kind:
        return _READERS[kind](file) if kind in _READERS else []


def analysed(paths: Sequence[Path], tiers: Sequence[str] = ()) -> list[Entry]:
    """Read the analysed words of files, folders and archives, and raise if there are none."""
    with gathered(paths, tiers) as files:
        found = {file.name: entries_of(file) for file in files}
    without = [name for name in found if not found[name]]
    names = first_names(without, 5)
    if len(without) == len(found):
        where = " in that tier" if tiers else ""
        raise NoMorphs(
            f"{names}: no words with their morphs were found{where}. Give "
            "rows such as `unkindly<TAB>un-kind-ly`, or ELAN, FLEx or Toolbox texts with a tier of "
            "morphemes. For text alone, use an unsupervised method such as morfessor."
        )
    if without:
        console.say(f"No morphs were found in {names}.")
    return [entry for entries in found.values() for entry in entries]
