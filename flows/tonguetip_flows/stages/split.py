"""The split stage: data/clean in; training, validation and test text out, in data/split."""

from pathlib import Path

from tonguetip.admission.standing import ADMITTED, ROLLED_BACK, WAITING, Standings
from tonguetip.admission.training_text import TrainingText
from tonguetip.corpus import splits
from tonguetip.corpus.related_text import write_related
from tonguetip.corpus.settings import SplitSettings
from tonguetip.errors import UserError
from tonguetip.releasing import history
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    root, settings = workspace.root, workspace.settings
    standings, champion = split(root, settings.split), history.champion(root)
    # A challenger that will ship with no contest must not bring the waiting text with it.
    is_unopposed = overruns(champion.figures["shipped"], settings.budget) if champion else True
    if is_unopposed and standings.learned.sentences and WAITING in standings.of_sentences:
        admitted = TrainingText.chosen(standings, {ADMITTED})
        if admitted.is_enough(settings.corpus.min_sentences):
            admitted.write(root)
            write_whole(root / paths.TEXT_HELD_BACK, "")
    write_related(root, settings.corpus)


def split(root: Path, settings: SplitSettings) -> Standings:
    """Give each new sentence its part, and write all the text but what was rolled back."""
    champion = history.champion(root)
    standings = Standings.of(root, champion and champion.verified())
    splits.assign(root, standings.sentences, settings)
    text = TrainingText.chosen(standings, {ADMITTED, WAITING})
    if ROLLED_BACK in standings.of_sentences and not text.is_enough(0):
        raise UserError(
            "Nearly all the text that is left was rolled back. Add more, or let a source in with "
            "`tonguetip approve FILE`."
        )
    text.write(root)
    return standings
