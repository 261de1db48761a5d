"""The table that sets each family's bits per character over pieces beside those over words."""

from collections.abc import Mapping
from typing import Any

from tonguetip.models.families import FAMILIES
from tonguetip.storage import paths
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace

COLUMNS = {"words": "words, mixed", "pieces_mixed": "pieces, mixed", "pieces": "pieces, alone"}


def over_words(workspace: Workspace, family: str) -> dict[str, Any]:
    """Start a family's row with the figure of its `tune` stage, if that measured a model."""
    folder = workspace.root / paths.family(family)
    figures = FamilyResult.load(folder).figures if folder.is_dir() else {}
    return {"words": figures["bits_per_character"]} if figures else {}


def table(rows: Mapping[str, Mapping[str, Any]], characters: int) -> str:
    """Lay out one row for each family, as plain text."""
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
