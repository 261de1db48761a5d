"""The LakotaBERT study's table: a masked model beside the most frequent piece, on test text.

Usage: python benchmarks/masked.py CORPUS | TRAIN VALID TEST [--size NAME] [--set KEY=VALUE]...
"""

import argparse
import json
import time
from pathlib import Path

import keras
from blocks import parts

from tonguetip.models.text import Text
from tonguetip.proofreading import cloze
from tonguetip.proofreading.masked import Masked
from tonguetip.proofreading.settings import Size
from tonguetip.settings.params import load_settings, template


def main(args: argparse.Namespace) -> None:
    chosen = load_settings(template("params.yaml")).proofreading
    changes = {key: json.loads(value) for key, value in (pair.split("=") for pair in args.set)}
    size = Size(**chosen.sizes[args.size].model_dump() | changes)
    choices = {name: values[0] for name, values in chosen.space}
    keras.config.set_dtype_policy(args.dtype)
    orthography, texts = parts(args.files)
    train, valid, test = (Text.of(text, orthography).tokens for text in texts)
    model = Masked.untrained(train, size, choices, 0)
    print(f"{model.encoder.network.count_params():,} parameters, {model.counts.sum():,} pieces")
    start = time.perf_counter()
    epoch = model.learn(
        train, valid, choices["rate_factor"], 0, lambda n, _, losses: print(n, losses, flush=True)
    )
    print(f"epoch {epoch} kept; {time.perf_counter() - start:.0f} s, CPU {time.process_time():.0f}")
    for name, figures in cloze.measure(model, test).items():
        print(f"{name:9}", *(f"{key} {value:.3f}" for key, value in figures.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--size", default="small")
    parser.add_argument("--set", action="append", default=[], help="a change to the size")
    parser.add_argument("--dtype", default="float32", help="mixed_bfloat16 suits a GPU")
    main(parser.parse_args())
