"""The converter's output, written again: aligned, and without the names meant for debuggers."""

import flatbuffers
from ai_edge_litert import schema_py_generated as schema

ALIGNMENT = 16


class _AlignedBuffer(schema.BufferT):
    """A buffer that starts at a multiple of ALIGNMENT.

    The converter aligns to 4 bytes, which is too little for 64-bit keys on a phone.
    """

    def Pack(self, builder: flatbuffers.Builder) -> int:
        if self.data is not None:
            builder.Prep(ALIGNMENT, len(self.data))
        return super().Pack(builder)


def tidy(converted: bytes) -> bytes:
    """Rewrite a TFLite file with aligned buffers, no inner names and no empty quantisation."""
    model = schema.ModelT.InitFromPackedBuf(converted, 0)
    model.buffers = [_AlignedBuffer(data=buffer.data) for buffer in model.buffers]
    signatures = {signature.subgraphIndex for signature in model.signatureDefs}
    for number, graph in enumerate(model.subgraphs):
        edges = {*graph.inputs, *graph.outputs}
        if number not in signatures:
            # TensorFlow's names here count all that the process traced before, so they would vary.
            graph.name = f"branch{number}"
            for i in edges:
                graph.tensors[i].name = f"branch{number}_{i}"
        for i, tensor in enumerate(graph.tensors):
            tensor.name = tensor.name if i in edges else None
            if tensor.quantization and tensor.quantization.scale is None:
                tensor.quantization = None
    builder = flatbuffers.Builder(len(converted))
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
