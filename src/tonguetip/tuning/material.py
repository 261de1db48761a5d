"""A workspace's text in the form that models are fitted on."""

from tonguetip.corpus.records import Extra, read_records
from tonguetip.models.model import Material
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.tracking.runs import DatasetSummary
from tonguetip.workspace import Workspace


def load_material(workspace: Workspace, *parts: str) -> Material:
    """Load the sentences of some parts, with the extras and any text in related languages."""
    orthography, related = workspace.orthography, workspace.related_sentences()
    sentences = [sentence for part in parts for sentence in workspace.sentences(part)]
    extras = read_records(workspace.root / paths.EXTRAS, Extra)
    return Material(
        Text.of(sentences, orthography, extras),
        orthography,
        workspace.settings.budget.size,
        Text.of(related, orthography) if related else None,
    )


def text_datasets(workspace: Workspace, related: bool = True) -> list[DatasetSummary]:
    """Describe the sentences that a study learns from and is scored on, for MLflow."""
    texts = [
        ("train", "training", workspace.sentences("train")),
        ("valid", "validation", workspace.held_out("valid")),
        ("related", "pretraining", workspace.related_sentences() if related else []),
    ]
    return [DatasetSummary.of_sentences(name, use, lines) for name, use, lines in texts if lines]
