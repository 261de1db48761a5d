"""What related languages are worth to a small corpus, and how often offers are theirs.

Each family learns from the first words of TRAIN, without the related files and with them, and
types TEST. An offered word is foreign if the related text has it and no text in the language does.
Rows are kept in the work folder, so that a stopped benchmark goes on.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import accumulate, product
from pathlib import Path

from ruamel.yaml import YAML

from tonguetip import Predictor
from tonguetip.corpus.records import PARTS
from tonguetip.evaluation.simulation import FoldedSuggestion, folded_suggestions, places, type_word
from tonguetip.export.graph import export
from tonguetip.models.model import Fit, Model
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.storage.files import read_json, write_json, write_whole
from tonguetip.storage.paths import RELATED
from tonguetip.tuning import ranking
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FIT_FILE
from tonguetip.tuning.search import FamilySearch
from tonguetip.workspace import Workspace, scaffold

FAMILIES, CORPUS = ("ngram", "rnn"), "data/raw/corpus.txt"


def lines(*paths: Path) -> list[str]:
    return [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


def prepared(args: argparse.Namespace, root: Path, related: list[Path]) -> Workspace:
    """Make a workspace with its text split, and one trial for each family."""
    scaffold.prepare(root, "und", "quick")
    params, text = YAML().load(root / "params.yaml"), lines(args.train)
    for family in FAMILIES:
        params[family]["trials"]["quick"] = 1
    YAML().dump(params, root / "params.yaml")
    count = sum(words <= args.words for words in accumulate(len(line.split()) for line in text))
    write_whole(root / CORPUS, "\n".join(text[:count]))
    for path in related:
        write_whole(root / RELATED / path.name, path.read_bytes())
    for stage in ("ingest", "split"):
        command = [Path(sys.executable).with_name("tonguetip"), "stage", stage]
        subprocess.run(command, cwd=root, check=True)
    return Workspace(root)


def shipped(workspace: Workspace, family: str) -> Model:
    """Tune a family, fit its best trial's ranker, and refit it on all the corpus."""
    search, material = FamilySearch(workspace, family), load_material(workspace, *PARTS)
    best = search.study.tune(search.objective)
    model = Model.of(family, best.choices, search.material, Fit.load(best.folder / FIT_FILE))
    epochs = int(best.metrics["best_epoch"])
    network = pretraining.train(family, best.choices, material, best.seed, stop_after=epochs)
    fit = Fit(network.weights, model.fit.mixer, ranking.fit(model, search.valid, best.seed))
    return Model.of(family, best.choices, material, fit)


def score(release: Path, corpus: Path, args: argparse.Namespace) -> dict[str, float]:
    predictor, shown = Predictor.load(release), Counter[str]()
    own, related, native = (
        set(Text.of(lines(*paths), predictor.orthography).tokens)
        for paths in (
            [corpus],
            args.related,
            [args.train, args.test, *args.native],
        )
    )

    def offers(before: str, typed: str) -> list[FoldedSuggestion]:
        found = folded_suggestions(predictor, before, 3, typed)
        shown.update(word for word, is_partial in found if not is_partial)
        return found

    words = [
        place for _, found in places(lines(args.test), predictor.orthography) for place in found
    ]
    presses = sum(type_word(partial(offers, before), word, 3) for before, word in words)
    listed = {
        predictor.orthography.fold(row.split("\t")[0]) for row in lines(release / "words.tsv")
    }
    return {
        "saved": 100 - 100 * presses / sum(len(word) + 1 for _, word in words),
        "foreign": 100 * sum(shown[word] for word in related - native) / shown.total(),
        "in no text": 100 * sum(shown[w] for w in set(shown) - related - native) / shown.total(),
        "known words not in the corpus": len(listed - own),
        "MB": (release / "model.tflite").stat().st_size / 1e6,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path)
    parser.add_argument("--related", nargs="+", required=True, type=Path)
    parser.add_argument("--native", nargs="+", default=[], type=Path, help="more in the language")
    parser.add_argument("--words", type=int, default=10_000)
    parser.add_argument("--work", required=True, type=Path)
    args = parser.parse_args()
    for family, (name, related) in product(FAMILIES, [("alone", []), ("related", args.related)]):
        release = args.work / f"{family}-{name}"
        if not (result := release / "row.json").exists():
            workspace, start = prepared(args, args.work / name, related), time.process_time()
            export(shipped(workspace, family), release)
            seconds = {"CPU seconds": time.process_time() - start}
            write_json(result, score(release, workspace.root / CORPUS, args) | seconds)
        row = ", ".join(f"{key} {value:.2f}" for key, value in read_json(result).items())
        print(f"{family}, {name}: {row}", flush=True)


if __name__ == "__main__":
    main()
