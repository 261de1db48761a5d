"""One family's search: the text that it fits on, and what a trial is scored by."""

from functools import cached_property
from pathlib import Path

from tonguetip import models
from tonguetip.models.families import FAMILIES
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Choices, Fit, Material
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.storage import paths
from tonguetip.storage.files import digest
from tonguetip.tuning.material import load_material
from tonguetip.tuning.study import Study, Trial
from tonguetip.workspace import Workspace


class FamilySearch:
    def __init__(self, workspace: Workspace, family: str) -> None:
        self.workspace, self.family, settings = workspace, family, workspace.settings
        root, space = workspace.root, settings.families[family].space_for(settings.preset)
        files = [root / paths.PART["train"], root / paths.PART["valid"], root / paths.EXTRAS]
        files += [root / paths.ORTHOGRAPHY]
        files += sorted(Path(models.__file__).parent.rglob("*.py"))
        contrasts: list[Choices] = []
        if workspace.related_sentences():
            files.append(root / paths.RELATED_SENTENCES)
            weights = settings.related.space(FAMILIES[family].has_network)
            space |= weights
            contrasts.append({name: domain.listed()[-1] for name, domain in weights.items()})
        self.study = Study(
            root,
            family,
            space,
            trials=getattr(settings.families[family].trials, settings.preset),
            seed=settings.seed,
            given=digest(files, settings.budget.size, settings.held_out_words),
            measure="valid_bits_per_word",
            contrasts=contrasts,
        )
        self._held_out: dict[float, mixer.HeldOut] = {}

    @cached_property
    def material(self) -> Material:
        return load_material(self.workspace, "train")

    @cached_property
    def valid(self) -> Text:
        return Text.of(self.workspace.held_out("valid"), self.workspace.orthography)

    def objective(self, trial: Trial) -> float:
        """The bits that a validation word costs in the whole mixture."""
        material = self.material.chosen(trial.choices)
        trained = pretraining.train(
            self.family,
            trial.choices,
            material,
            trial.seed,
            valid=self.valid,
            report=trial.report,
        )
        if (weight := material.related_speller) not in self._held_out:
            held_out = mixer.HeldOut.of(self.valid, material.lexicon, material.speller)
            self._held_out[weight] = held_out
        experts = material.experts(trial.choices, trained.weights)
        weights, bits = mixer.fit(self._held_out[weight], experts, trained.held_out)
        Fit(trained.weights, weights, {}).save(trial.folder / "fit.npz")
        trial.notes["epochs"] = trained.epochs
        return bits
