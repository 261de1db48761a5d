"""Tune each family over pieces, and set its bits per character beside the word models'."""

from typing import Any

import numpy as np

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.models.families import FAMILIES
from tonguetip.open_vocabulary import mixture
from tonguetip.open_vocabulary.ngram import PieceNgram
from tonguetip.open_vocabulary.search import Search
from tonguetip.storage import formats, paths
from tonguetip.storage.files import write_whole
from tonguetip.tuning.results import FamilyResult
from tonguetip.tuning.study import Best
from tonguetip.workspace import Workspace

COLUMNS = {"words": "words, mixed", "pieces_mixed": "pieces, mixed", "pieces": "pieces, alone"}


def run(workspace: Workspace) -> None:
    folder = workspace.root / paths.OPEN_VOCABULARY
    folder.mkdir(parents=True, exist_ok=True)
    settings = workspace.settings
    if not getattr(settings.open_vocabulary.trials, settings.preset):
        raise UserError(
            f"params.yaml: open_vocabulary.trials gives the {settings.preset} preset none. "
            "Give it some, or set open_vocabulary.enabled to false."
        )
    search = Search(workspace)
    rows = {family: _over_words(workspace, family) for family in settings.families}
    for family in settings.open_vocabulary.families:
        if reason := FAMILIES[family].why_unavailable:
            console.say(f"Leaving out the {family} over pieces: {reason}")
        elif best := search.tune(family):
            rows[family] |= _over_pieces(search, best)
    rows = {family: row for family, row in rows.items() if row}
    figures = {"characters": search.characters, "families": rows}
    formats.PIECE_FIGURES.write(folder / "bits.json", figures)
    write_whole(folder / "bits.txt", shown := table(rows, search.characters))
    console.say(shown)


def _over_words(workspace: Workspace, family: str) -> dict[str, Any]:
    folder = workspace.root / paths.FAMILIES / family
    figures = FamilyResult.load(folder).figures if folder.is_dir() else {}
    return {"words": figures["bits_per_character"]} if figures else {}


def _over_pieces(search: Search, best: Best) -> dict[str, Any]:
    """A word family is measured inside its mixture, so one over pieces is given a mixture too."""
    cut, alone = search.cut(best.choices["pieces"]), np.load(best.folder / "valid.npy")
    ngram = PieceNgram.fit(cut.pieces, cut.train, mixture.ORDER)
    evidence = mixture.evidence(alone, ngram, cut.valid, mixture.FIELD)
    return {
        "pieces": best.loss,
        "pieces_mixed": search.bits(evidence.probability(evidence.likeliest_weights())),
        "parameters": int(best.notes["parameters"]),
        "choices": dict(best.choices),
    }


def table(rows: dict[str, dict[str, Any]], characters: int) -> str:
    lines = [
        f"Bits per character of the same {characters:,} characters of validation text. "
        "Fewer is better.",
        f"  {'':22}" + "".join(f"{title:>15}" for title in [*COLUMNS.values(), "vocabulary"]),
    ]
    for family, row in rows.items():
        cells = [f"{row[key]:.3f}" if key in row else "not run" for key in COLUMNS]
        cells.append(f"{row['choices']['pieces']:,}" if "choices" in row else "")
        lines.append(f"  {FAMILIES[family].title:22}" + "".join(f"{cell:>15}" for cell in cells))
    return "\n".join(lines) + "\n"
