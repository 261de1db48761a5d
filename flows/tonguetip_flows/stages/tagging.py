"""The tagging stage: tune a part-of-speech reranker over the candidate, and say if it helps."""

from tonguetip import console
from tonguetip.releasing.stored import Stored
from tonguetip.storage import formats, paths
from tonguetip.tagging.reranker import RESULT
from tonguetip.tagging.tuning import SHOWN, tune_reranker
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    result = tune_reranker(workspace, Stored(workspace.root / paths.CANDIDATE).held_out)
    verdict = result.verdict
    stored = {"verdict": verdict, **result.choices, **result.figures}
    formats.RERANKER.write(workspace.root / paths.TAGGING / RESULT, stored)
    console.say(
        f"Reranking by part of speech {verdict}. At its best weight, "
        f"{result.choices['weight']:.2g}, it saves {result.reranked.saved(SHOWN):.2f}% of keys on "
        f"validation text, against {result.without.saved(SHOWN):.2f}% without it. "
        "The keyboard is unchanged."
    )
