"""Each family's section of params.yaml."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from tonguetip.settings.search import Family, Values
from tonguetip.settings.section import Section

Order = Annotated[int, Field(ge=1, le=6)]
Share = Annotated[float, Field(ge=0, lt=1)]

NAMES = {
    "ngram": "N-gram",
    "ffnn": "Feed-forward network",
    "rnn": "Recurrent network",
    "awd_lstm": "AWD-LSTM",
    "qrnn": "QRNN",
    "transformer": "Transformer",
}


class NgramSpace(Section):
    order: Values[Order]
    smoothing: Values[Literal["none", "laplace", "lidstone", "stupid_backoff", "kneser_ney"]]
    alpha: Values[PositiveFloat]


class NetworkSpace(Section):
    embedding: Values[PositiveInt]
    dropout: Values[Share]
    subword_dropout: Values[Share]
    learning_rate: Values[PositiveFloat]
    weight_decay: Values[NonNegativeFloat]
    batch_words: Values[PositiveInt]
    epochs: Values[PositiveInt]
    patience: Values[PositiveInt]
    most_words: Values[PositiveInt]
    order: Values[Order]


class RnnSpace(NetworkSpace):
    cell: Values[Literal["gru", "lstm", "cifg"]]
    units: Values[PositiveInt]
    optimizer: Values[Literal["adam", "sgd"]]


class FfnnSpace(NetworkSpace):
    history: Values[Annotated[int, Field(ge=2, le=32)]]
    layers: Values[PositiveInt]
    units: Values[PositiveInt]


class StackSpace(NetworkSpace):
    layers: Values[PositiveInt]
    units: Values[PositiveInt]
    word_dropout: Values[Share]
    dropconnect: Values[Share]
    backpropagation: Values[PositiveInt]
    activation_penalty: Values[NonNegativeFloat]
    change_penalty: Values[NonNegativeFloat]


class TransformerSpace(NetworkSpace):
    layers: Values[PositiveInt]
    heads: Values[PositiveInt]
    feed_forward: Values[PositiveInt]

    @model_validator(mode="after")
    def _heads_share_the_embedding(self) -> Self:
        if any(size % heads for size in self.embedding for heads in self.heads):
            raise ValueError("each embedding must be a multiple of each number of heads")
        return self


class Ngram(Family):
    space: NgramSpace


class Rnn(Family):
    space: RnnSpace


class Ffnn(Family):
    space: FfnnSpace


class Stack(Family):
    space: StackSpace


class Transformer(Family):
    space: TransformerSpace


class Families(Section):
    ngram: Ngram
    ffnn: Ffnn
    rnn: Rnn
    awd_lstm: Stack
    qrnn: Stack
    transformer: Transformer

    @property
    def families(self) -> dict[str, Family]:
        return {name: value for name, value in self if isinstance(value, Family)}
