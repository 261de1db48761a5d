"""model.arpa: the trigram in the format that KenLM and speech recognisers read."""

import unicodedata
from math import log10

from tonguetip.keyboard.trigram import Trigram

# The model gives no chance to these, nor to a sentence's end, but the format needs a number.
MARKERS, FLOOR = ["<unk>", "<s>", "<pause>"], 1e-7


def arpa(trigram: Trigram) -> str:
    """Write the trigram as the text of an ARPA file.

    An interpolated model is a back-off model whose weights are its contexts' rests.
    """
    words = [unicodedata.normalize("NFC", word) for word in trigram.lexicon.words]
    names, contexts = [*words, *MARKERS, "</s>"], trigram.contexts
    orders: list[list[str]] = [[], [], []]
    for gram, p in trigram.grams.items():
        line = f"{log10(p or FLOOR):.5f}\t{' '.join(names[i] for i in gram)}"
        if gram in contexts:
            line += f"\t{log10(contexts[gram].rest):.5f}"
        orders[len(gram) - 1].append(line + "\n")
    counts = [f"ngram {n}={len(lines)}\n" for n, lines in enumerate(orders, 1)]
    sections = [f"\n\\{n}-grams:\n{''.join(lines)}" for n, lines in enumerate(orders, 1)]
    return "".join(["\\data\\\n", *counts, *sections, "\n\\end\\\n"])
