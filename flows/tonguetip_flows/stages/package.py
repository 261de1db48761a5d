"""The package stage: make the winner a candidate for release, with its keyboards and report."""

from tonguetip import console
from tonguetip.admission.challenge import Challenge
from tonguetip.errors import Unfit
from tonguetip.releasing.candidate import make_candidate
from tonguetip.storage import paths
from tonguetip.storage.files import copy
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.experiments import is_experiment


def run(workspace: Workspace) -> None:
    challenge = Challenge(workspace)
    if challenge.champion and not (is_experiment() or challenge.is_open):
        copy(challenge.champion.folder, workspace.root / paths.CANDIDATE)  # for the later stages
        return
    console.say("Exporting the winner, testing it and writing the report")
    candidate = make_candidate(workspace)
    if found := overruns(candidate.figures["shipped"], workspace.settings.budget):
        raise Unfit(f"The refit on all the text cannot ship: {'; '.join(found)}.")
