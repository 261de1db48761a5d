"""The work that a key press takes, counted from `model.tflite`, and its time on a reference core.

A count is the same on every computer, however slow or busy, so budgets are held against it and not
against a clock. benchmarks/latency.py fits the constants, and docs/model.md has their error.
"""

from math import prod
from typing import NamedTuple

import numpy as np
from ai_edge_litert import schema_py_generated as schema

_OP = schema.BuiltinOperator
_PRODUCTS = {_OP.FULLY_CONNECTED, _OP.BATCH_MATMUL}
_REDUCTIONS = {_OP.SUM, _OP.MEAN, _OP.REDUCE_MAX, _OP.REDUCE_MIN}
# Operators that handle one element at a time, and the input that has as many elements.
_SERIAL = {_OP.GATHER: 1, _OP.SCATTER_ND: 1, _OP.TOPK_V2: 0, _OP.CUMSUM: 0}


class Work(NamedTuple):
    operators: float = 0  # that are run
    vectorised: float = 0  # multiply-adds, and elements that pass through vector kernels
    serial: float = 0  # elements that are gathered, scattered, ranked or summed up one by one
    words: float = 0  # runs of `advance`, before each of which the host splits the text again


# For each unit of work: Python and LiteRT 2.4 on one core of an AMD EPYC server (Zen 5, 2.6 GHz).
NANOSECONDS = Work(operators=124, vectorised=0.053, serial=3.2, words=236_000)


def milliseconds(work: Work | np.ndarray) -> np.ndarray:
    """Give the time that some work, or each row of [row, field of Work], takes on that core."""
    return np.asarray(work) @ np.array(NANOSECONDS) / 1e6


class SignatureWork:
    """The work of one call of each signature of a TFLite file."""

    def __init__(self, content: bytes) -> None:
        self._model = schema.ModelT.InitFromPackedBuf(content, 0)
        self._subgraphs = {s.signatureKey: s.subgraphIndex for s in self._model.signatureDefs}

    def advance(self) -> Work:
        return self._count(self._subgraphs[b"advance"], 0)._replace(words=1)

    def complete(self, k: int) -> Work:
        """Count a call for `k` suggestions, which is how often the graph's one loop runs."""
        return self._count(self._subgraphs[b"complete"], k)

    def _count(self, subgraph: int, loops: int) -> Work:
        graph, total = self._model.subgraphs[subgraph], np.zeros(len(Work._fields))
        for operator in graph.operators or ():
            code = self._model.operatorCodes[operator.opcodeIndex].builtinCode
            shapes = [graph.tensors[i].shape.tolist() for i in operator.inputs if i >= 0]
            written = prod(graph.tensors[operator.outputs[0]].shape.tolist())
            total += Work(operators=1)
            if code == _OP.IF:  # its other branch is for slips and long words, which are rare
                total += self._count(operator.builtinOptions.elseSubgraphIndex, loops)
            elif code == _OP.WHILE:
                body = self._count(operator.builtinOptions.bodySubgraphIndex, loops)
                total += np.multiply(body, loops)
            elif code in _PRODUCTS:
                total += Work(vectorised=written * shapes[0][-1])
            elif code in _SERIAL:
                total += Work(vectorised=written, serial=prod(shapes[_SERIAL[code]]))
            else:
                total += Work(vectorised=prod(shapes[0]) if code in _REDUCTIONS else written)
        return Work(*total.tolist())
