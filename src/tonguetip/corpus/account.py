"""What ingest took from each source and what it left out: data/clean/account.json."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from tonguetip.corpus.readers.file import Kind
from tonguetip.storage import paths

Consent = Literal["publish", "private"]


class Example(BaseModel):
    text: str  # empty if it is private
    place: str


class StepAccount(BaseModel):
    count: int
    examples: list[Example]


class SourceAccount(BaseModel):
    id: str
    reading: str  # a hash of the text that was taken, which tiers and excluded speakers change
    file: str
    name: str
    contributor: str
    consent: Consent
    kind: Kind
    tiers: list[str]
    speakers: list[str]
    sentences: int
    words: int
    removed: dict[str, StepAccount]  # by the keys of `cleaning.STEPS`


class Account(BaseModel):
    sources: list[SourceAccount]


def load_account(workspace: Path) -> Account:
    return Account.model_validate_json((workspace / paths.ACCOUNT).read_bytes())
