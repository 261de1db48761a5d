"""The South African study's table: bits per character on isiZulu news, for models over BPE pieces.

Usage: python benchmarks/isolezwe.py DATA OUT [--rows ROW...] [--valid]

DATA holds train.txt, valid.txt and test.txt. Every character counts, line ends too. Trained
networks are kept in OUT, so a stopped run goes on from the next row. `--valid` leaves test.txt
unread. Without bfloat16 in the processor, pass `--precision float32`.
"""

import argparse
import time
from functools import partial
from pathlib import Path

import numpy as np

from tonguetip.open_vocabulary import adapting, mixture
from tonguetip.open_vocabulary.network import PieceNetwork
from tonguetip.open_vocabulary.ngram import PieceNgram
from tonguetip.open_vocabulary.pieces import OpenVocabulary, running_text
from tonguetip.storage.files import read_json, write_json

SMALL = dict(embedding=128, units=256, layers=1, dropout=0.03, subword_dropout=0, weight_decay=0.05)
SMALL |= dict(learning_rate=0.008, batch_words=2048, epochs=2, patience=0)
STACK = dict(word_dropout=0.01, dropconnect=0.03, backpropagation=48)
STACK |= dict(activation_penalty=0.05, change_penalty=0.05)
BEST = dict(embedding=160, units=512, dropout=0.08, subword_dropout=0.02, weight_decay=0.2)
BEST |= dict(learning_rate=0.005, batch_words=4096, epochs=8, word_dropout=0.02, dropconnect=0.1)
BEST |= dict(backpropagation=64, activation_penalty=0, change_penalty=0)
# Each row's family and choices. All but the last have the study's number of pieces.
ROWS = {
    "ngram": ("ngram", dict(pieces=500, order=6)),
    "ffnn": ("ffnn", SMALL | dict(pieces=10_000, history=4, units=384, window=32)),
    "lstm": ("rnn", SMALL | dict(pieces=5000, cell="lstm", window=48)),
    "awd_lstm": ("awd_lstm", SMALL | STACK | dict(pieces=5000)),
    "qrnn": ("qrnn", SMALL | STACK | dict(pieces=10_000, layers=2)),
    "transformer": (
        "transformer",
        SMALL
        | dict(pieces=8000, layers=2, heads=2, feed_forward=512, window=64)
        | dict(dropout=0, learning_rate=0.004),
    ),
    "best": ("awd_lstm", SMALL | STACK | BEST | dict(pieces=24_000)),
}
REACHES = (48, 256, 2048, 10**6)  # how many pieces each cache looks back
RATES = (1e-4, 3e-4, 6e-4)
WATCHED = 10_000  # the validation pieces that are scored after each epoch


def trained(family: str, choices: dict, pieces: OpenVocabulary, ids: dict, kept: Path):
    """The model, and the CPU seconds that its training took."""
    start = time.process_time()
    if family == "ngram":
        return PieceNgram.fit(pieces, ids["train"], choices["order"]), time.process_time() - start
    network = PieceNetwork.untrained(family, choices, pieces, ids["train"], 0)
    record = kept.with_suffix(".json")
    if record.exists() and read_json(record)["choices"] == choices:
        with np.load(kept.with_suffix(".npz"), allow_pickle=False) as weights:
            network.learner.load(dict(weights))
        return network, read_json(record)["seconds"]

    def report(epoch: int, _: float, losses: dict) -> None:
        print(f"  epoch {epoch}, {time.process_time() - start:.0f} CPU s: {losses}", flush=True)

    network.train(choices, ids["train"], ids["valid"][:WATCHED], 0, report)
    np.savez(kept.with_suffix(".npz"), **network.learner.weights())
    write_json(record, {"choices": choices, "seconds": time.process_time() - start})
    return network, read_json(record)["seconds"]


def mixed(chances: dict, ngram: PieceNgram, ids: dict, reaches: tuple) -> dict:
    found = {part: mixture.evidence(chances[part], ngram, ids[part], reaches) for part in chances}
    weights = found["valid"].likeliest_weights()
    return {part: evidence.probability(weights) for part, evidence in found.items()}


def learning(load, ids: dict) -> dict:
    """Each text is read by a fresh copy of the network, at the rate that suits validation text."""

    def read(text: np.ndarray, rate: float) -> np.ndarray:
        return adapting.probabilities(load()[0], text, rate)

    losses = {rate: -np.log(read(ids["valid"][: 2 * WATCHED], rate)).mean() for rate in RATES}
    print(f"  validation loss by rate of learning while reading: {losses}", flush=True)
    return {part: read(ids[part], min(losses, key=losses.get)) for part in ids if part != "train"}


def main(args: argparse.Namespace) -> None:
    args.out.mkdir(parents=True, exist_ok=True)
    parts = ["train", "valid"] if args.valid else ["train", "valid", "test"]
    texts = {part: (args.data / f"{part}.txt").read_text(encoding="utf-8-sig") for part in parts}
    tokens = {part: running_text(text) for part, text in texts.items()}

    def show(name: str, parameters: int, seconds: float, chances: dict) -> None:
        bits = [f"{p} {-np.log2(chances[p]).sum() / len(texts[p]):.4f}" for p in parts[1:]]
        print(f"{name:26}{parameters / 1e6:5.2f}M {seconds:5.0f} CPU s ", *bits, flush=True)

    for row in args.rows:
        family, choices = ROWS[row]
        pieces = OpenVocabulary.fit(tokens["train"], choices["pieces"])
        ids = {part: pieces.encode(tokens[part]) for part in parts}
        choices = choices | {"precision": args.precision}
        model, seconds = trained(family, choices, pieces, ids, args.out / row)
        chances = {part: model.probabilities(ids[part]) for part in parts[1:]}
        show(row, model.parameters, seconds, chances)
        if row == "best":
            ngram = PieceNgram.fit(pieces, ids["train"], mixture.ORDER)
            size = model.parameters + ngram.parameters
            show("  + n-gram", size, seconds, mixed(chances, ngram, ids, ()))
            show("  + caches", size, seconds, mixed(chances, ngram, ids, REACHES))
            chances = learning(partial(trained, family, choices, pieces, ids, args.out / row), ids)
            show("  + learning", size, seconds, mixed(chances, ngram, ids, REACHES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--valid", action="store_true")
    parser.add_argument("--precision", choices=["bfloat16", "float32"], default="bfloat16")
    main(parser.parse_args())
