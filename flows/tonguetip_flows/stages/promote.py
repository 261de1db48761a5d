"""The promote stage: put the candidate through the gate, and make `release/` the champion.

In a DVC experiment it only writes the candidate's figures.
"""

from tonguetip import console
from tonguetip.admission import deciding
from tonguetip.admission.announcing import announce
from tonguetip.releasing.contest import contest
from tonguetip.releasing.figures import write_figures
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.experiments import is_experiment


def run(workspace: Workspace) -> None:
    root = workspace.root
    challenger = Stored(root / paths.CANDIDATE)
    if is_experiment():
        (root / paths.RELEASES).mkdir(exist_ok=True)
        write_figures(root, {**challenger.figures, "experiment": True})
        console.say(
            "This is an experiment, so nothing is released. The next `tonguetip retrain` builds "
            "whatever params.yaml then says."
        )
        return

    deciding.judge(workspace, challenger, lambda champion: contest(challenger, champion, workspace))
    announce(root)
