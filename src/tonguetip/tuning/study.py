"""An Optuna study, logged to MLflow. It resumes where it stopped, and ends as if it never had."""

import logging
import math
import shutil
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import optuna
from mlflow.exceptions import MlflowException
from optuna.exceptions import ExperimentalWarning, StorageInternalError
from optuna.samplers import PartialFixedSampler, TPESampler
from optuna.trial import FrozenTrial, TrialState
from sqlalchemy.exc import SQLAlchemyError

from tonguetip import console
from tonguetip.settings.domains import Space, drawn
from tonguetip.storage import paths
from tonguetip.storage.files import digest
from tonguetip.tracking.runs import Run, Tracker

Show = Callable[[float], object]


@dataclass(frozen=True)
class Trial:
    """What an objective works with."""

    choices: Mapping[str, Any]
    seed: int
    folder: Path  # for what it fits; kept only if no earlier trial did better
    run: Run
    report: Callable[[int, float, dict[str, float]], None]  # the training loop's; it may prune
    notes: dict[str, float] = field(default_factory=dict)  # figures to have back in `Best`


@dataclass(frozen=True)
class Best:
    choices: Mapping[str, Any]
    seed: int
    folder: Path
    loss: float
    notes: Mapping[str, float]


class Study:
    """Minimises `measure` over `space`, whose first values are trial 0. It lives in root/mlruns.

    `given` is a digest of all else that the result depends on: another starts another study.
    Each of `contrasts` is an extra trial that differs so from the first, since a few random
    trials would seldom show what one choice is worth.
    """

    def __init__(
        self,
        root: Path,
        family: str,
        space: Space,
        *,
        trials: int,
        seed: int,
        given: str,
        measure: str,
        contrasts: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        first = {name: domain.start for name, domain in space.items()}
        self._fixed = [first, *(c for change in contrasts if (c := first | dict(change)) != first)]
        self.family, self.space, self.trials = family, space, trials + len(self._fixed) - 1
        self.seed, self.measure = seed, measure
        self.tracker = Tracker(root)
        self.name = f"{family}-{digest([], given, repr(space), seed)}"
        self.tags = {"family": family, "study": self.name, "corpus": given}
        self._fits = root / paths.FITS / self.name
        self.optuna = optuna.create_study(
            study_name=f"{self.tracker.stores.name}/{self.name}",
            storage=self.tracker.stores.optuna,
            pruner=optuna.pruners.MedianPruner(n_startup_trials=2, n_warmup_steps=4),
            load_if_exists=True,
        )

    @property
    def ended(self) -> dict[int, FrozenTrial]:
        """The trials that count, by number. One that was interrupted does not."""
        return {
            trial.user_attrs["number"]: trial
            for trial in self.optuna.get_trials(deepcopy=False)
            if trial.state in (TrialState.COMPLETE, TrialState.PRUNED)
            or (trial.state == TrialState.FAIL and trial.user_attrs.get("crashed"))
        }

    def resume(self) -> list[int]:
        """Close what a killed process left open, and give the trials that are still to run."""
        self.tracker.close_abandoned(self.family)
        for trial in self.optuna.get_trials(states=[TrialState.RUNNING]):
            self.optuna.tell(trial.number, state=TrialState.FAIL)
        return sorted(set(range(self.trials)) - set(self.ended))

    def run(self, objective: Callable[[Trial], float]) -> Best | None:
        """Run the remaining trials one after another, with a progress bar."""
        pending = self.resume()
        with console.progress(
            f"Tuning the {self.family}, {self.trials} trials",
            self.trials,
            self.trials - len(pending),
        ) as bar:
            for number in pending:
                self.attempt(number, objective, lambda now: bar.update(now - bar.n))
        return self.best()

    def attempt(self, number: int, objective: Callable[[Trial], float], show: Show) -> None:
        """Run one trial. `show` hears how many trials' worth of work is done."""
        seed = self.seed * 1000 + number
        fixed = self._fixed[number] if number < len(self._fixed) else {}
        with warnings.catch_warnings(action="ignore", category=ExperimentalWarning):
            sampler = TPESampler(seed=seed, n_startup_trials=5)
            self.optuna.sampler = PartialFixedSampler(fixed, sampler)
        asked = self.optuna.ask()
        asked.set_user_attr("number", number)
        choices = drawn(self.space, lambda name, domain: domain.suggest(asked, name))
        folder = self._fits / str(number)
        folder.mkdir(parents=True, exist_ok=True)

        def report(epoch: int, share: float, curve: dict[str, float]) -> None:
            run.metrics(curve, epoch)
            show(number + share)
            if "valid_loss" in curve:
                asked.report(curve["valid_loss"], epoch)
                if asked.should_prune():
                    raise optuna.TrialPruned

        loss, state = None, TrialState.PRUNED
        try:
            with self.tracker.run(f"{self.family} trial {number}", self.tags) as run:
                run.params({**choices, "seed": seed})
                trial = Trial(choices, seed, folder, run, report)
                try:
                    loss, state = float(objective(trial)), TrialState.COMPLETE
                except optuna.TrialPruned:
                    run.tag("pruned", "true")
                else:
                    if not math.isfinite(loss):
                        raise FloatingPointError("the loss is not a number")
                    run.metrics({self.measure: loss})
                    asked.set_user_attr("notes", trial.notes)
        except _NOT_THE_TRIALS_FAULT:
            raise
        except Exception:
            logging.exception("trial %d of %s failed", number, self.family)
            console.say(f"Trial {number} of {self.family} failed (see logs/). The others go on.")
            asked.set_user_attr("crashed", True)
            loss, state = None, TrialState.FAIL
        self.optuna.tell(asked, loss, state)
        earlier = self.best(number)
        if loss is None or (earlier and earlier.loss <= loss):
            shutil.rmtree(folder)
        show(number + 1)

    def best(self, trials: int | None = None) -> Best | None:
        """The best of the first trials, or None if they all failed."""
        complete = [
            (trial.values[0], number, trial)
            for number, trial in self.ended.items()
            if trial.state == TrialState.COMPLETE
            and number < (self.trials if trials is None else trials)
        ]
        if not complete:
            return None
        loss, number, trial = min(complete)
        seed, folder = self.seed * 1000 + number, self._fits / str(number)
        return Best(trial.params, seed, folder, loss, trial.user_attrs["notes"])


# After a full disk or a broken install, the trial runs again later.
_NOT_THE_TRIALS_FAULT = (
    OSError,
    ImportError,
    MlflowException,
    SQLAlchemyError,
    StorageInternalError,
)
