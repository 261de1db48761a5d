"""The promote stage: put the candidate through the gate, and make `release/` the champion.

In a DVC experiment it only writes the candidate's figures.
"""

from dataclasses import replace

from tonguetip import console
from tonguetip.releasing import comparison, gate, history, promotion
from tonguetip.releasing.figures import write_figures
from tonguetip.releasing.gate import Action
from tonguetip.releasing.history import Decision
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.experiments import is_experiment


def run(workspace: Workspace) -> None:
    root = workspace.root
    challenger, champion = Stored(root / paths.CANDIDATE), history.champion(root)
    if is_experiment():
        (root / paths.RELEASES).mkdir(exist_ok=True)
        write_figures(root, {**challenger.figures, "experiment": True})
        console.say(
            "This is an experiment, so nothing is released. The next `tonguetip retrain` builds "
            "whatever params.yaml then says."
        )
        return

    facts = comparison.compare(challenger, champion and champion.verified(), workspace)
    ruling = gate.decide(facts)
    if champion and ruling.action is Action.CONTEST:
        contest = comparison.contest(challenger, champion, workspace)
        ruling = gate.decide(replace(facts, contest=contest))
    if ruling.action is Action.SHIP:
        promotion.store(root, challenger, ruling.reason, ruling.figures)
    elif champion and ruling.action is Action.KEEP:
        history.record(
            root,
            Decision("kept", ruling.reason, champion.name, "", challenger.lineage, ruling.figures),
        )
    promotion.settle(workspace)
