"""One family's search: the text that it fits on, and what a trial is scored by."""

from functools import cached_property
from pathlib import Path

from tonguetip import models
from tonguetip.models import mixer, training
from tonguetip.models.model import Fit, Material
from tonguetip.models.text import Text
from tonguetip.tuning.study import Study, Trial, digest
from tonguetip.workspace import Workspace


class Search:
    def __init__(self, workspace: Workspace, family: str) -> None:
        self.workspace, self.family, settings = workspace, family, workspace.settings
        parts = [workspace.root / f"data/split/{p}.jsonl" for p in ("train", "valid", "extras")]
        code = sorted(Path(models.__file__).parent.glob("*.py"))
        files = [*parts, workspace.root / "data/clean/orthography.json", *code]
        self.study = Study(
            workspace.root,
            family,
            settings.families[family].choices(settings.preset),
            trials=getattr(settings.families[family].trials, settings.preset),
            seed=settings.seed,
            given=digest(files, settings.budget.size, settings.held_out_words),
            measure="valid_bits_per_word",
        )

    @cached_property
    def material(self) -> Material:
        return self.workspace.material("train")

    @cached_property
    def valid(self) -> Text:
        return Text.of(self.workspace.held_out("valid"), self.workspace.orthography)

    @cached_property
    def _held_out(self) -> mixer.HeldOut:
        return mixer.HeldOut.of(self.valid, self.material.lexicon, self.material.speller)

    def objective(self, trial: Trial) -> float:
        """The bits that a validation word costs in the whole mixture."""
        trained = training.train(
            self.family,
            trial.choices,
            self.material,
            trial.seed,
            valid=self.valid,
            report=trial.report,
        )
        experts = self.material.experts(trial.choices, trained.weights)
        weights, bits = mixer.fit(self._held_out, experts, trained.held_out)
        Fit(trained.weights, weights, {}).save(trial.folder / "fit.npz")
        trial.notes["epochs"] = trained.epochs
        return bits
