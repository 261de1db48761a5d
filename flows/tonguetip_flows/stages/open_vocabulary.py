"""The open_vocabulary stage: tune the families over BPE pieces, and compare them with words."""

from tonguetip import console
from tonguetip.models.families import FAMILIES
from tonguetip.open_vocabulary.comparison import over_words, table
from tonguetip.open_vocabulary.search import PieceSearch
from tonguetip.storage import formats, paths
from tonguetip.storage.files import write_whole
from tonguetip.tuning.study import EveryTrialFailed
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    search = PieceSearch(workspace)
    rows = {family: over_words(workspace, family) for family in FAMILIES}
    for family in workspace.settings.open_vocabulary.families:
        if reason := FAMILIES[family].why_unavailable:
            console.say(f"Leaving out the {family} over pieces: {reason}")
            continue
        try:
            rows[family] |= search.tune(family)
        except EveryTrialFailed as error:
            console.say(f"{error} The others go on.")
    rows = {family: row for family, row in rows.items() if row}
    folder, shown = workspace.root / paths.OPEN_VOCABULARY, table(rows, search.characters)
    figures = {"characters": search.characters, "families": rows}
    formats.PIECE_FIGURES.write(folder / "bits.json", figures)
    write_whole(folder / "bits.txt", shown)
    console.say(shown)
