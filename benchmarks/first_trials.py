"""Each network's first trial on one corpus.

Usage: python benchmarks/first_trials.py CORPUS --work DIR [--rows ROW...]

The figure is that which a build logs as `valid_bits_per_word`. Trials are kept in DIR, so a stopped
run goes on.
"""

import argparse
import time
from pathlib import Path

from tonguetip.settings.params import read_yaml, write_params
from tonguetip.startup import prepare_process
from tonguetip.storage.files import write_whole
from tonguetip.workspace import Workspace, scaffold
from tonguetip_flows.stages.ingest import ingest
from tonguetip_flows.stages.split import split

NETWORKS = ["lstm", "cifg", "awd_lstm", "qrnn", "ffnn"]
CELLS = ("lstm", "cifg")  # rows of the family rnn


def configured(args: argparse.Namespace, family: str, row: str) -> Workspace:
    """Give a family one trial, with the cell that `row` names if it names one."""
    params = read_yaml(args.work / "params.yaml")
    params[family]["trials"]["quick"] = 1
    if row in CELLS:
        params[family]["space"]["cell"] = [row]
    write_params(params, args.work / "params.yaml")
    return Workspace(args.work)


def main(args: argparse.Namespace) -> None:
    prepare_process()
    import optuna

    from tonguetip.tuning.search import FamilySearch

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    scaffold.prepare(args.work, "und", "quick")
    write_whole(args.work / "data/raw" / f"corpus{args.corpus.suffix}", args.corpus.read_bytes())
    workspace = configured(args, "ngram", "ngram")
    ingest(args.work, workspace.settings.corpus, workspace.settings.orthography)
    split(args.work, workspace.settings.split)
    for row in args.rows:
        family = "rnn" if row in CELLS else row
        search = FamilySearch(configured(args, family, row), family)
        best = search.study.tune(search.objective)
        print(f"{row}: {best.score:.3f} bits a word", flush=True)
    print(f"CPU {time.process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--rows", nargs="+", choices=["ngram", *NETWORKS], default=NETWORKS)
    main(parser.parse_args())
