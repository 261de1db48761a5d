"""A built workspace's size and speed beside the thesis's model, in one run.

Usage: python benchmarks/speed.py [WORKSPACE]
"""

import statistics
import subprocess
import sys
import time
import timeit
from pathlib import Path

import thesis
from ai_edge_litert.interpreter import Interpreter
from latency import press_times

from tonguetip import Predictor
from tonguetip.models.networks import training
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.storage.files import read_json
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def median_ms(work, times: int) -> float:
    return 1e3 * statistics.median(timeit.repeat(work, number=1, repeat=times))


def predicting(workspace: Workspace) -> None:
    release = workspace.root / paths.RELEASE
    words = read_json(release / "manifest.json")["words"]
    times = press_times(release, workspace.held_out("test"), words=5000)
    median, p99 = (statistics.quantiles(times, n=100)[i] for i in (49, 98))
    size = (release / "model.tflite").stat().st_size / 1e6
    print(f"{words:,} words. Ours: {size:.2f} MB, {median:.3f} ms a key, p99 {p99:.2f} ms")
    for length in (thesis.LENGTH, 8):
        content = thesis.tflite(words, length)
        interpreter = Interpreter(model_content=content, num_threads=1)
        interpreter.allocate_tensors()
        interpreter.tensor(interpreter.get_input_details()[0]["index"])().fill(1)
        took = median_ms(interpreter.invoke, 500)
        print(f"Thesis, {length} words of context: {len(content) / 1e6:.2f} MB, {took:.3f} ms")
    print(f"Predictor.load: {median_ms(lambda: Predictor.load(release), 20):.1f} ms")
    first = median_ms(lambda: Predictor.load(release).suggest(""), 20)
    print(f"Predictor.load and the first suggestion: {first:.1f} ms")
    command = [Path(sys.executable).with_name("tonguetip"), "suggest", "--model", release, "a"]
    print(f"tonguetip suggest: {median_ms(lambda: subprocess.check_output(command), 10):.0f} ms")


def learning(workspace: Workspace) -> None:
    chosen, material = (
        FamilyResult.load(workspace.root / paths.family("rnn")),
        load_material(workspace, "train"),
    )
    if chosen.left_out:
        return
    valid = Text.of(workspace.held_out("valid"), workspace.orthography)
    start = time.perf_counter()
    training.train("rnn", chosen.choices, material, chosen.seed, valid=valid)
    ours = time.perf_counter() - start
    lexicon, text = material.lexicon, material.text
    ids = (lexicon.encode(text.tokens) + 1).tolist()
    x, y = thesis.examples([[i for i in ids[a:b] if i <= len(lexicon)] for _, a, b in text.spans()])
    rate = thesis.words_per_second(len(lexicon), x, y)
    theirs = thesis.EPOCHS * len(y) / rate
    print(f"Training our RNN, validation included: {ours:.0f} s")
    print(f"Thesis: {rate:.0f} words a second, so {theirs:.0f} s for {thesis.EPOCHS} epochs")
    print(f"Ours is {theirs / ours:.0f} times faster")


if __name__ == "__main__":
    built = Workspace(Path(sys.argv[1] if sys.argv[1:] else ".").resolve())
    predicting(built)
    learning(built)
