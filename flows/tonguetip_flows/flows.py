"""One flow for each DVC stage from validation on. Each imports only what it needs."""

from importlib import import_module

from prefect import flow

from tonguetip import console
from tonguetip.storage import paths
from tonguetip.tuning.results import champion_to_fine_tune
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.tasks import concealed, step


@flow
def validate() -> None:
    from tonguetip_flows.stages.validate import run

    step("check the corpus", run, Workspace.here())


@flow(flow_run_name="tune {family}")
def tune(family: str) -> None:
    workspace = Workspace.here()
    folder = workspace.root / paths.FAMILIES / family
    if champion_to_fine_tune(workspace):
        from tonguetip.tuning.finetuning import fine_tune

        step("fine-tune the champion", fine_tune, workspace, folder).save(folder)
        return
    from tonguetip.tuning.measuring import measure_best
    from tonguetip.tuning.search import FamilySearch

    search = concealed(FamilySearch, workspace, family)
    step("read the text", lambda: bool(search.material))  # Prefect walks through a result
    if workspace.settings.cluster.ray:
        from tonguetip_flows.runner.ray import run_on_ray

        concealed(run_on_ray, search)
    else:
        step("run the trials", search.study.run, search.objective)
    console.say(f"Exporting and measuring the best {family}")
    step("export and measure", measure_best, search, folder).save(folder)


@flow
def select() -> None:
    from tonguetip.tuning import finetuning, refit

    workspace = Workspace.here()
    step("choose the winner", refit.choose_winner, workspace)
    way = finetuning if champion_to_fine_tune(workspace) else refit
    step("refit on all the text", way.refit, workspace)


@flow
def package() -> None:
    from tonguetip.releasing.candidate import export_fits, test_and_report

    workspace = Workspace.here()
    console.say("Exporting the winner, testing it and writing the report")
    step("export both fits", export_fits, workspace)
    step("test and report", test_and_report, workspace)


@flow(flow_run_name="{name}")
def optional(name: str) -> None:
    workspace = Workspace.here()
    stage = import_module(f"tonguetip_flows.stages.{name}")
    step(name, stage.run, workspace)
