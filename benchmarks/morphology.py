"""The South African study's segmentation table: each method on each language's test words.

    python benchmarks/morphology.py FOLDER [--languages zulu xhosa] [--methods crf ensemble]

FOLDER holds LANGUAGE.train.txt and LANGUAGE.test.txt. Each method is fitted once, with the first
values in params.yaml, which gives the same segmenter as `tonguetip segment train` does.
"""

import argparse
import time
from pathlib import Path

from tonguetip.morphology import METHODS
from tonguetip.morphology.examples import Examples
from tonguetip.morphology.readers import analysed
from tonguetip.morphology.scoring import score
from tonguetip.morphology.segmenter import Segmenter
from tonguetip.settings.domains import first_values
from tonguetip.settings.params import load_settings, template
from tonguetip.startup import prepare_process


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", default=["zulu", "xhosa"])
    parser.add_argument("--methods", nargs="*", choices=METHODS, default=METHODS)
    args = parser.parse_args()
    prepare_process()
    defaults = load_settings(template("params.yaml"))
    for language in args.languages:
        train, test = (
            Examples.of(analysed([args.folder / f"{language}.{part}.txt"]))
            for part in ("train", "test")
        )
        print(f"{language} train: {train.account()}\n{language} test: {test.account()}")
        views = {"rows": test.rows, "different words": [*{r.word: r for r in test.rows}.values()]}
        for view, rows in views.items():
            # Morphs of one letter and of three show all four tags, whatever the word.
            constant = score([row.surface for row in rows], [["a", "bcd"]] * len(rows))
            print(f"  one constant answer, {view}: the study's lenient F1 {constant.study_f1:.1f}")
        for method in args.methods:
            choices = first_values(defaults.morphology.space_of(method))
            began, cpu = time.perf_counter(), time.process_time()
            segmenter = Segmenter.fit(method, train.rows, choices, defaults.seed)
            wall, cpu = time.perf_counter() - began, time.process_time() - cpu
            print(f"  {method}: {cpu:.0f} s of CPU in {wall:.0f} s")
            for view, rows in views.items():
                print(f"    {view}: {segmenter.measure(rows)}", flush=True)


if __name__ == "__main__":
    main()
