"""The proofreading stage: tune a masked model, and find how much it adds to the counts."""

from tonguetip import console
from tonguetip.proofreading.tuning import Blend, tune_masked_model
from tonguetip.storage import paths
from tonguetip.workspace import Workspace

WORTHWHILE = 0.005  # a smaller gain is not worth the wait for TensorFlow


def run(workspace: Workspace) -> None:
    result = tune_masked_model(workspace, workspace.root / paths.PROOFREADING, WORTHWHILE)
    masked, baseline = (result.pieces[name]["accuracy"] for name in ("masked", "baseline"))
    console.say(
        f"The masked model guesses {masked:.1%} of masked validation pieces, "
        f"and the commonest piece {baseline:.1%}."
    )
    console.say(f"{'':36}counts  masked  blend  masked model's weight")
    console.say(_row("Planted errors, average precision", result.errors))
    console.say(_row("Gaps, mean reciprocal rank", result.gaps))


def _row(task: str, blend: Blend) -> str:
    counts, masked, blended = map(blend.score, (0, 1, blend.weight))
    return f"{task:36}{counts:6.3f}{masked:8.3f}{blended:7.3f}  {blend.weight:g}"
