"""The model families that compete to ship. To add one, write its file and list it here.

Every command imports this table, so a family's file imports TensorFlow or torch only inside its
functions. Keep the imports below static: `workspace/code.py` reads them to hash one family's code
without the others'.
"""

from tonguetip.models.families import awd_lstm, ffnn, ngram, qrnn, rnn, transformer
from tonguetip.models.families.family import Family

FAMILIES: dict[str, Family] = {
    "ngram": ngram.FAMILY,
    "ffnn": ffnn.FAMILY,
    "rnn": rnn.FAMILY,
    "awd_lstm": awd_lstm.FAMILY,
    "qrnn": qrnn.FAMILY,
    "transformer": transformer.FAMILY,
}
