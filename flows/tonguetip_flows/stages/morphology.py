"""The morphology stage: cut every published word into morphs, in build/morphology/morphs.json."""

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.morphology.analyses import allowed_analyses, words_of
from tonguetip.morphology.examples import Examples, unanalysed
from tonguetip.morphology.tuning import tuned
from tonguetip.storage import formats, paths
from tonguetip.workspace import Workspace

FEWEST = 50  # different analysed words; below this, the text alone teaches more


def run(workspace: Workspace) -> None:
    root, settings = workspace.root, workspace.settings
    train, held_out = words_of(workspace, "train"), words_of(workspace, "valid", "test")
    examples = Examples.of(allowed_analyses(workspace, train, held_out - train))
    if examples.different >= FEWEST:
        console.say(examples.account())
        method, rows = settings.morphology.method, examples.rows
        trials = settings.morphology.trials.of(settings.preset)
    else:
        method, rows, trials = settings.morphology.unsupervised, unanalysed(train), 0
        console.say(
            f"Learning morphs from the text alone: it has {examples.different} analysed words, "
            f"and {FEWEST} are needed."
        )
    if not rows:
        raise UserError("No word is short enough to cut. Turn morphology off in params.yaml.")
    segmenter, scores = tuned(root, method, rows, settings.morphology, trials, settings.seed)
    segmenter.save(root / paths.MORPHOLOGY, scores)
    words = sorted(train | held_out)
    morphs = dict(zip(words, segmenter.morphs(words), strict=True))
    formats.MORPHS.write(root / paths.MORPHOLOGY / "morphs.json", {"morphs": morphs})
