"""Each network's first trial on one corpus, and what a segmenter's morphs add to a family.

Usage: python benchmarks/first_trials.py CORPUS --work DIR [--rows ROW...] [--morphs [ANALYSES]]

The figure is that which a build logs as `valid_bits_per_word`. With `--morphs`, a network is tried
with morph features too, and the ranker with and without morph boundaries. The morphs are learned
from ANALYSES, or else from the text alone. Trials are kept in DIR, so a stopped run goes on.
"""

import argparse
import time
from pathlib import Path

from tonguetip import scaffold, settings
from tonguetip.corpus.ingest import ingest
from tonguetip.corpus.splits import split
from tonguetip.files import write_whole
from tonguetip.startup import prepare_process
from tonguetip.workspace import Workspace

NETWORKS = ["lstm", "cifg", "awd_lstm", "qrnn", "ffnn"]
CELLS = ("lstm", "cifg")  # rows of the family rnn


def configured(args: argparse.Namespace, family: str, row: str) -> Workspace:
    params = settings.read_yaml(args.work / "params.yaml")
    params[family]["trials"]["quick"] = 1
    if row in CELLS:
        params[family]["space"]["cell"] = [row]
    analyses = str(Path(args.morphs).resolve()) if args.morphs else "data/raw"
    params["morphology"].update(enabled=args.morphs is not None, analyses=analyses)
    params["morphology"]["trials"]["quick"] = 0
    scaffold.write_params(params, args.work / "params.yaml")
    return Workspace(args.work)


def main(args: argparse.Namespace) -> None:
    prepare_process()
    import optuna

    from tonguetip.export import ranking
    from tonguetip.models.model import Fit, Model
    from tonguetip.morphology import stage
    from tonguetip.tuning.search import Search

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    scaffold.prepare(args.work, "und", "quick")
    write_whole(args.work / "data/raw" / f"corpus{args.corpus.suffix}", args.corpus.read_bytes())
    workspace = configured(args, "ngram", "ngram")
    ingest(args.work, workspace.settings.corpus, workspace.settings.orthography)
    split(args.work, workspace.settings.split)
    if args.morphs is not None:
        stage.run(workspace, args.work / "build/morphology")
    for row in args.rows:
        family = "rnn" if row in CELLS else row
        search = Search(configured(args, family, row), family)
        best = search.study.run(search.objective)
        for trial in search.study.ended.values():
            name = row + " with morph features" * trial.params.get("morph_features", False)
            print(f"{name}: {trial.value:.3f} bits a word", flush=True)
        if args.morphs is not None:  # fitting the ranker prints its comparison
            fit = Fit.load(best.folder / "fit.npz")
            ranking.fit(
                Model.of(family, best.choices, search.material, fit), search.valid, best.seed
            )
    print(f"CPU {time.process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--rows", nargs="+", choices=["ngram", *NETWORKS], default=NETWORKS)
    parser.add_argument("--morphs", nargs="?", const="", metavar="ANALYSES")
    main(parser.parse_args())
