"""The select stage: choose the winner among the families, and fit it again on all the text."""

from tonguetip.storage import paths
from tonguetip.storage.files import copy, files_in, write_json, write_whole
from tonguetip.tracking.registry import record_verdicts
from tonguetip.tracking.runs import Tracker
from tonguetip.tuning import finetuning, refit, selection
from tonguetip.tuning.results import FIT_FILE, RESULT_FILE, FamilyResult
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    root, settings = workspace.root, workspace.settings
    if (root / paths.NO_CHALLENGER).exists():
        copy(root / paths.START / paths.WINNER, root / paths.WINNER)
        write_whole(root / paths.MEASURED / "none", "")
        return
    results = [FamilyResult.load(root / paths.family(family)) for family in settings.families]
    winner, verdicts = selection.select(results, settings.budget)
    competing = [result for result in results if result.family in verdicts]
    record_verdicts(Tracker(root), {result.run: verdicts[result.family] for result in competing})
    if not winner:
        raise selection.none_can_ship(verdicts)

    winner.save(root / paths.WINNER)
    for file in files_in(root / paths.family(winner.family)):
        if file.name == FIT_FILE:
            copy(file, root / paths.HELD_OUT_FIT)
        elif file.name != RESULT_FILE:
            copy(file, root / paths.MEASURED / file.name)
    families = {
        result.family: {
            "verdict": verdicts[result.family],
            "trials": result.trials,
            "choices": result.choices,
            "figures": result.figures,
        }
        for result in competing
    }
    write_json(root / paths.VERDICTS, families)
    if winner.fine_tuned:
        finetuning.fine_tune_shipped(workspace)
    else:
        refit.fit_shipped(workspace)
