"""Packaging a stored release's model again, with today's block list, layout and credit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tonguetip import console
from tonguetip.corpus.related_text import write_related
from tonguetip.releasing.candidate import make_candidate
from tonguetip.releasing.stored import Stored
from tonguetip.settings.params import complete_params, read_yaml, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import copy, remove
from tonguetip.tuning import refit
from tonguetip.workspace import Workspace, fingerprints


@contextmanager
def package_again(release: Stored, workspace: Workspace) -> Iterator[tuple[Stored, str]]:
    """Give a candidate that is made from a release's inputs, and the reason to ship it.

    Another version's weights may not fit today's lexicon, so they are then trained again.
    """
    root, code = workspace.root / paths.REPACKAGING, fingerprints.stage_code(workspace, "package")
    inputs = _with_todays_choices(release, workspace, root)
    model = "The model has not."
    if release.lineage.code != code:
        console.say("Another version of Tonguetip made the champion, so it is trained again")
        model = "The model was trained again on the same text, since Tonguetip has changed."
        write_related(root, inputs.settings.corpus)
        refit.fit_held_out(inputs)
        refit.fit_shipped(inputs)
    console.say("Packaging the champion again")
    candidate, packaging = make_candidate(inputs), fingerprints.packaging(workspace)
    candidate.write_lineage(replace(release.lineage, packaging=packaging, code=code))
    yield candidate, f"The block list, layout, translations or credit have changed. {model}"
    remove(root)


def _with_todays_choices(release: Stored, workspace: Workspace, root: Path) -> Workspace:
    remove(root)
    copy(release.inputs.root, root)
    for name in (*fingerprints.CHOICES, paths.DECIDED_WORDS):
        if (workspace.root / name).exists():
            copy(workspace.root / name, root / name)
    complete_params(root / paths.PARAMS)
    params = read_yaml(root / paths.PARAMS)
    params["corpus"].update(workspace.settings.corpus.model_dump(include=fingerprints.ABOUT))
    params["words"] = workspace.settings.words.model_dump()
    write_params(params, root / paths.PARAMS)
    return Workspace(root)
