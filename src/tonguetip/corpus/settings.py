"""The `corpus`, `orthography` and `split` sections of params.yaml, where each key is explained."""

import re
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from tonguetip.corpus.orthography import Casing
from tonguetip.settings.section import Section


class CorpusSettings(Section):
    language: str = "und"
    name: str = ""
    credit: str = ""
    licence: str = ""
    tiers: tuple[str, ...] = ()
    marks: tuple[str, ...] = (
        r"\b(FILLER|LAUGH|INDISTINCT)\b",
        r"\b[xX]{3,}\b",
        r"(?<!\w)\[[^\[\]]{0,200}\](?!\w)",
        r"<[^<>]{1,200}>|\{[^{}]{0,200}\}",
        r"\(\([^()]{0,200}\)\)",
        r"\((\.+|…|\?+|\d*\.\d+)\)",
        r"(?i)\((laugh|cough|pause|unclear|inaudible|unintelligible)\w*\)",
    )
    collapse_repeats: bool = False
    contact_example: str = ""
    min_sentences: int = Field(default=30, ge=10)

    @field_validator("language")
    @classmethod
    def _is_a_tag(cls, tag: str) -> str:
        if not re.fullmatch(r"([A-Za-z]{2,8}|[xX](?=-))(-[A-Za-z0-9]{1,8})*", tag):
            raise ValueError(f"'{tag}' is not a language tag such as mi, ote or bal-Arab")
        return tag

    @field_validator("marks")
    @classmethod
    def _are_patterns(cls, marks: tuple[str, ...]) -> tuple[str, ...]:
        for mark in marks:
            try:
                pattern = re.compile(mark)
            except re.error as error:
                raise ValueError(f"'{mark}' is not a regular expression: {error}") from error
            if pattern.search(""):
                raise ValueError(f"'{mark}' matches empty text, so it would split every word")
        return marks


class OrthographySettings(Section):
    """The fields of `Orthography`; None is inferred from the corpus."""

    letters: str | None = None
    joiners: str | None = None
    casing: Casing | None = None
    sentence_capitals: bool | None = None
    direction: Literal["ltr", "rtl"] | None = None
    sentence_ends: str | None = None
    separator: str | None = Field(default=None, max_length=1)
    variants: dict[str, str] | None = None

    @field_validator("variants")
    @classmethod
    def _have_a_spelling(cls, variants: dict[str, str] | None) -> dict[str, str] | None:
        if variants and "" in variants:
            raise ValueError("a spelling to merge cannot be empty")
        return variants


class SplitSettings(Section):
    valid: float = Field(default=0.1, gt=0)
    test: float = Field(default=0.1, gt=0)
    block: int = Field(default=25, ge=1)

    @model_validator(mode="after")
    def _leave_training_text(self) -> Self:
        if self.valid + self.test > 0.5:
            raise ValueError("valid and test together must leave at least half for training")
        return self
