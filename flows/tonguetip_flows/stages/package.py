"""The package stage: make the winner a candidate for release, with its keyboards and report."""

from tonguetip import console
from tonguetip.errors import Unfit
from tonguetip.releasing.candidate import make_candidate
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    console.say("Exporting the winner, testing it and writing the report")
    candidate = make_candidate(workspace)
    if found := overruns(candidate.figures["shipped"], workspace.settings.budget):
        raise Unfit(f"The refit on all the text cannot ship: {'; '.join(found)}.")
