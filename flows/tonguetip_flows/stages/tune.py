"""The tune stage, once for each family: find its best model, then export and measure that.

The best model is the winner of an Optuna study or, if that is the plan, the champion fine-tuned.
"""

from tonguetip import console
from tonguetip.storage import paths
from tonguetip.tuning.finetuning import fine_tune
from tonguetip.tuning.measuring import measure_best
from tonguetip.tuning.results import FamilyResult, champion_to_fine_tune
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace


def run(workspace: Workspace, family: str) -> None:
    folder = workspace.root / paths.family(family)
    if (workspace.root / paths.NO_CHALLENGER).exists():
        winner = workspace.root / paths.START / paths.WINNER
        FamilyResult.load(winner).save(folder)
        return
    if champion_to_fine_tune(workspace):
        fine_tune(workspace, folder).save(folder)
        return
    search = FamilySearch(workspace, family)
    if workspace.settings.cluster.ray:
        from tonguetip_flows.runner.ray import run_on_ray

        run_on_ray(search)
    else:
        search.study.run(search.objective)
    console.say(f"Exporting and measuring the best {family}")
    measure_best(search, folder).save(folder)
