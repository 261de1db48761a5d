"""One family's study over words: its space, its text, and the objective that scores a trial."""

from functools import cached_property

from tonguetip.export.cost import estimate
from tonguetip.models.families import FAMILIES
from tonguetip.models.mixture import mixer
from tonguetip.models.model import Choices, Material
from tonguetip.models.networks import pretraining
from tonguetip.models.text import Text
from tonguetip.tuning.material import load_material, text_datasets
from tonguetip.tuning.mixing import mixed_model
from tonguetip.tuning.results import FIT_FILE
from tonguetip.tuning.study import RunningTrial, Study
from tonguetip.workspace import Workspace, fingerprints

MEASURE = "valid_bits_per_word"


class FamilySearch:
    """Run it as `search.study.run(search.objective)`. The text is read once for all the trials."""

    def __init__(self, workspace: Workspace, family: str) -> None:
        self.workspace, self.family, settings = workspace, family, workspace.settings
        section = settings.families[family]
        space = section.space_for(settings.preset)
        contrasts: list[Choices] = []
        if workspace.related_sentences():
            weights = settings.related.space(FAMILIES[family].has_network)
            space |= weights
            contrasts.append({name: domain.listed()[-1] for name, domain in weights.items()})
        given = (fingerprints.tuning_text(workspace), settings.budget.size, settings.held_out_words)
        self.study = Study(
            workspace.root,
            family,
            space,
            trials=section.trials.of(settings.preset),
            seed=settings.seed,
            fingerprint=fingerprints.study(__name__, *given, contrasts, family=family),
            datasets=text_datasets(workspace),
            measure=MEASURE,
            contrasts=contrasts,
        )
        self._held_out: dict[float, mixer.HeldOut] = {}  # by the weight of related text

    @cached_property
    def material(self) -> Material:
        return load_material(self.workspace, "train")

    @cached_property
    def valid(self) -> Text:
        return Text.of(self.workspace.held_out("valid"), self.workspace.orthography)

    def objective(self, trial: RunningTrial) -> float:
        """Train a model, and give the bits that a validation word costs in its whole mixture."""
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
        model, bits = mixed_model(
            self.family, trial.choices, material, trained, self._held_out[weight]
        )
        model.fit.save(trial.folder / FIT_FILE)
        trial.metrics.update(estimate(model), best_epoch=trained.epochs)
        return bits
