"""The tagging stage: tune a part-of-speech reranker over the candidate, and say if it helps."""

from tonguetip import console
from tonguetip.releasing.stored import Stored
from tonguetip.storage import formats, paths
from tonguetip.tagging.reranker import RESULT
from tonguetip.tagging.sources import Withheld
from tonguetip.tagging.tuning import SHOWN, tune_reranker
from tonguetip.workspace import Workspace


def run(workspace: Workspace) -> None:
    try:
        result = tune_reranker(workspace, Stored(workspace.root / paths.CANDIDATE).held_out)
    except Withheld:
        formats.RERANKER.write(workspace.root / paths.TAGGING / RESULT, {"verdict": "not measured"})
        console.say("Reranking by part of speech was not measured: no tagged text may be used.")
        return
    verdict = result.verdict
    stored = {"verdict": verdict, **result.choices, **result.figures}
    formats.RERANKER.write(workspace.root / paths.TAGGING / RESULT, stored)
    console.say(
        f"Reranking by part of speech {verdict}. At its best weight, "
        f"{result.choices['weight']:.2g}, it saves {result.reranked.saved(SHOWN):.2f}% of keys on "
        f"validation text, against {result.without.saved(SHOWN):.2f}% without it. "
        "The keyboard is unchanged."
    )
