"""The amend stage: ship what people have decided, before any challenger is tuned.

It adds to releases/, which is the output of `promote`. In a DVC experiment it does nothing.
"""

from tonguetip import console
from tonguetip.admission import deciding
from tonguetip.admission.amendment import Amendment
from tonguetip.admission.announcing import announce
from tonguetip.corpus.related_text import write_related
from tonguetip.errors import Unfit, UserError
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace
from tonguetip_flows.runner.experiments import is_experiment

DONE, SKIPPED = "yes", "skipped"  # the first is constant, so that no other stage reruns


def run(workspace: Workspace) -> None:
    root = workspace.root
    if not is_experiment() and deciding.amend(workspace, _make):
        announce(root)
    write_whole(root / paths.AMENDED, SKIPPED if is_experiment() else DONE)


def _make(amendment: Amendment) -> Stored:
    from tonguetip.releasing.candidate import make_candidate
    from tonguetip.tuning import refit

    console.say("Making the champion again, on the text that it had")
    inputs = amendment.inputs()
    if amendment.needs_training:
        write_related(inputs.root, inputs.settings.corpus)
        refit.fit_held_out(inputs)
        refit.fit_shipped(inputs)
    try:
        return make_candidate(inputs)
    except Unfit as error:  # which would be taken for a challenger's failure
        raise UserError(str(error)) from error
