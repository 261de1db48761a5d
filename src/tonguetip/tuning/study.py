"""One family's Optuna study. It resumes where it stopped, and ends as if it never had."""

import hashlib
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import optuna
from optuna.trial import TrialState

from tonguetip import console, models
from tonguetip.models import mixer, training
from tonguetip.models.model import Choices, Fit, Material
from tonguetip.models.text import Text
from tonguetip.tuning.tracking import Run, Tracker
from tonguetip.workspace import Workspace


@dataclass(frozen=True)
class Best:
    choices: Choices
    seed: int
    epochs: int
    fit: Fit


class Search:
    def __init__(self, workspace: Workspace, family: str) -> None:
        self.workspace, self.family, settings = workspace, family, workspace.settings
        self.space = settings.families[family].choices(settings.preset)
        self.trials: int = getattr(settings.families[family].trials, settings.preset)
        self.tracker = Tracker(workspace.root)
        self.tracker.close_abandoned(family)
        parts = [workspace.root / f"data/split/{p}.jsonl" for p in ("train", "valid", "extras")]
        corpus = _digest([*parts, workspace.root / "data/clean/orthography.json"])
        given = [corpus, self.space, settings.seed, settings.budget.size, settings.held_out_words]
        code = sorted(Path(models.__file__).parent.glob("*.py"))
        self.name = f"{family}-{_digest(code, json.dumps(given))}"
        self.tags = {"family": family, "study": self.name, "corpus": corpus}
        self._fits = workspace.root / "mlruns/fits" / self.name
        self._fits.mkdir(parents=True, exist_ok=True)
        self.study = optuna.create_study(
            study_name=self.name,
            storage=f"sqlite:///{(workspace.root / 'mlruns/optuna.db').as_posix()}",
            pruner=optuna.pruners.MedianPruner(n_startup_trials=2, n_warmup_steps=4),
            load_if_exists=True,
        )
        for trial in self.study.get_trials(states=[TrialState.RUNNING]):
            self.study.tell(trial.number, state=TrialState.FAIL)

    @cached_property
    def material(self) -> Material:
        return self.workspace.material("train")

    @cached_property
    def valid(self) -> Text:
        return Text.of(self.workspace.held_out("valid"), self.workspace.orthography)

    @cached_property
    def _held_out(self) -> mixer.HeldOut:
        return mixer.HeldOut.of(self.valid, self.material.lexicon, self.material.speller)

    @property
    def ended(self) -> list[optuna.trial.FrozenTrial]:
        """The trials that count. One that was interrupted does not, and is run again."""
        trials = self.study.get_trials(deepcopy=False)
        return [t for t in trials if t.state in _DONE or t.user_attrs.get("crashed")]

    def try_next(self, show: Callable[[float], None]) -> None:
        """Run one trial. `show` hears how many trials' worth of work is done."""
        number = len(self.ended)
        seed = self.workspace.settings.seed * 1000 + number
        self.study.sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=5)
        if number == 0 and not self.study.get_trials(states=[TrialState.WAITING]):
            self.study.enqueue_trial({name: values[0] for name, values in self.space.items()})
        trial = self.study.ask()
        choices = {name: trial.suggest_categorical(name, v) for name, v in self.space.items()}
        trial.set_user_attr("seed", seed)
        try:
            with self.tracker.run(f"{self.family} trial {number}", self.tags) as run:
                run.params({**choices, "seed": seed})
                bits = self._fit(trial, choices, seed, run, lambda share: show(number + share))
        except (OSError, ImportError):
            raise  # a full disk or a broken install is not the trial's fault: it runs again later
        except Exception:
            logging.exception("trial %d of %s failed", number, self.family)
            console.say(f"Trial {number} of {self.family} failed (see logs/). The others go on.")
            trial.set_user_attr("crashed", True)
            self.study.tell(trial, state=TrialState.FAIL)
        else:
            self.study.tell(trial, bits, TrialState.PRUNED if bits is None else TrialState.COMPLETE)
        show(number + 1)

    def _fit(
        self,
        trial: optuna.Trial,
        choices: Choices,
        seed: int,
        run: Run,
        show: Callable[[float], None],
    ) -> float | None:
        """The bits a validation word costs in the whole mixture, or None if pruned."""

        def report(epoch: int, share: float, curve: dict[str, float]) -> None:
            run.metrics(curve, epoch)
            show(share)
            trial.report(curve["valid_loss"], epoch)
            if trial.should_prune():
                raise optuna.TrialPruned

        try:
            trained = training.train(
                self.family, choices, self.material, seed, valid=self.valid, report=report
            )
        except optuna.TrialPruned:
            run.tag("pruned", "true")
            return None
        experts = self.material.experts(choices, trained.weights)
        weights, bits = mixer.fit(self._held_out, experts, trained.held_out)
        if not np.isfinite(bits):
            raise FloatingPointError("the mixture's loss is not a number")
        run.metrics({"valid_bits_per_word": bits})
        trial.set_user_attr("epochs", trained.epochs)
        if all(
            bits < other.values[0] for other in self.ended if other.state == TrialState.COMPLETE
        ):
            Fit(trained.weights, weights, {}).save(self._fits / f"{trial.number}.npz")
        return bits

    def best(self) -> Best | None:
        """The best of the trials that the preset allows, or None if they all failed."""
        complete = [t for t in self.ended[: self.trials] if t.state == TrialState.COMPLETE]
        if not complete:
            return None
        trial = min(complete, key=lambda trial: trial.values[0])
        fit = Fit.load(self._fits / f"{trial.number}.npz")
        return Best(trial.params, trial.user_attrs["seed"], trial.user_attrs["epochs"], fit)


_DONE = (TrialState.COMPLETE, TrialState.PRUNED)


def _digest(files: list[Path], text: str = "") -> str:
    digest = hashlib.sha256(text.encode())
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]
