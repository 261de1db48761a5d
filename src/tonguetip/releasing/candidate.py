"""Making the candidate: the refit that would ship, and the held-out fit that is measured."""

from tonguetip.releasing.exporting import export_fits
from tonguetip.releasing.reporting import test_and_report
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.workspace import Workspace


def make_candidate(workspace: Workspace) -> Stored:
    """Export both of the winner's fits with the block list, make the keyboards, and report."""
    candidate = Stored(workspace.root / paths.CANDIDATE)
    export_fits(workspace, candidate)
    test_and_report(workspace, candidate)
    candidate.keep_inputs(workspace)
    return candidate
