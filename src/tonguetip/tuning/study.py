"""The one driver of every Optuna study: it runs the trials, and records them in MLflow.

A study is a parent run with its datasets, and each trial is a child of it. A study that is stopped
goes on from its last finished trial, and ends as if it had never stopped.
"""

import logging
import math
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import optuna
from mlflow.exceptions import MlflowException
from optuna.exceptions import ExperimentalWarning, StorageInternalError
from optuna.pruners import MedianPruner
from optuna.samplers import PartialFixedSampler, TPESampler
from optuna.trial import FrozenTrial, TrialState
from sqlalchemy.exc import SQLAlchemyError

from tonguetip import console
from tonguetip.errors import UserError
from tonguetip.models.networks.loop import Report
from tonguetip.settings.domains import Space, drawn
from tonguetip.storage import paths
from tonguetip.storage.files import digest, remove
from tonguetip.tracking.plots import log_plots
from tonguetip.tracking.runs import DatasetSummary, Run, Tracker

# TPE needs two scores to compare. Only a long study can spare more trials for a random start.
RANDOM_START, LONG_STUDY, LONG_RANDOM_START = 2, 20, 10
UNPRUNED_TRIALS, UNPRUNED_EPOCHS = 2, 4
# After a full disk or a broken install, the trial runs again later.
_NOT_THE_TRIALS_FAULT = (
    OSError,
    ImportError,
    MlflowException,
    SQLAlchemyError,
    StorageInternalError,
)


class EveryTrialFailed(UserError):
    """A study has no best trial."""


@dataclass(frozen=True)
class RunningTrial:
    """What an objective is given. It returns the trial's score."""

    choices: Mapping[str, Any]  # the hyperparameters
    seed: int
    folder: Path  # for what it fits; kept only if no earlier trial did better
    report: Report  # for the training loop; it raises `TrialPruned` if `valid_loss` lags
    metrics: dict[str, float] = field(default_factory=dict)  # for figures beside the score


@dataclass(frozen=True)
class BestTrial:
    number: int
    choices: Mapping[str, Any]
    seed: int
    folder: Path
    score: float
    metrics: Mapping[str, float]
    run: str  # MLflow's id


Objective = Callable[[RunningTrial], float]
Progress = Callable[[float], object]  # hears how many trials' worth of work is done
Executor = Callable[[list[int], Progress], None]  # calls `Study.attempt` for each trial's number


class Study:
    """Searches `space` for the lowest `measure`, or the highest. It is stored in root/mlruns.

    `fingerprint`, from `workspace.fingerprints.study`, covers the code and the data that the
    trials depend on, so a change to either starts another study. Trial 0 takes the space's first
    values. Each of `contrasts` adds a trial that differs from it in just those values, since a few
    sampled trials would seldom show what one choice is worth.
    """

    def __init__(
        self,
        root: Path,
        title: str,
        space: Space,
        *,
        trials: int,
        seed: int,
        fingerprint: str,
        datasets: Sequence[DatasetSummary],
        measure: str,
        maximise: bool = False,
        contrasts: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        first = {name: domain.start for name, domain in space.items()}
        self._fixed = [first, *(c for change in contrasts if (c := first | dict(change)) != first)]
        self.title, self.space, self.seed, self.measure = title, space, seed, measure
        self.trials = trials + len(self._fixed) - 1
        self._sign, self._datasets = -1 if maximise else 1, datasets
        self._random_start = LONG_RANDOM_START if trials >= LONG_STUDY else RANDOM_START
        self._written = {name: domain.written() for name, domain in space.items()}
        given = (fingerprint, self._written, seed, self._random_start, maximise)
        self.name = f"{title}-{digest([], *given)}"
        corpus = digest([], [dataset.digest for dataset in datasets])
        self.tags = {"family": title, "study": self.name, "corpus": corpus}
        self._fits = root / paths.FITS / self.name
        self.tracker = Tracker(root)
        self.optuna = optuna.create_study(
            study_name=f"{self.tracker.stores.name}/{self.name}",
            storage=self.tracker.stores.optuna,
            direction="maximize" if maximise else "minimize",
            pruner=MedianPruner(UNPRUNED_TRIALS, UNPRUNED_EPOCHS),
            load_if_exists=True,
        )

    def tune(self, objective: Objective) -> BestTrial:
        """Run the study and give its best trial. If there is none, tell the user why."""
        if not self.trials:
            raise UserError(
                f"params.yaml: `trials` gives the {self.title} study none with this preset. "
                "Give it some, or set its `enabled` to false."
            )
        if best := self.run(objective):
            return best
        raise EveryTrialFailed(f"Every trial of the {self.title} study failed; logs/ says why.")

    def run(self, objective: Objective, executor: Executor | None = None) -> BestTrial | None:
        """Run the remaining trials, one after another unless an `executor` spreads them."""
        pending = self.resume()
        heading = f"Tuning the {self.title}, {self.trials} trials"
        with (
            self._parent_run().running() as parent,
            console.progress(heading, self.trials, self.trials - len(pending)) as bar,
        ):

            def progress(now: float) -> None:
                bar.update(now - bar.n)

            parent.params({f"space.{name}": domain for name, domain in self._written.items()})
            parent.inputs(self._datasets)
            if executor:
                executor(pending, progress)
            else:
                for number in pending:
                    self.attempt(number, objective, progress)
            if best := self.best():
                parent.metrics({self.measure: best.score, **best.metrics})
                self._restore_fit(best, objective)
        return best

    def resume(self) -> list[int]:
        """Close what a killed process left open, and give the trials that are still to run."""
        self.tracker.close_abandoned(self.title)
        for trial in self.optuna.get_trials(states=[TrialState.RUNNING]):
            self.optuna.tell(trial.number, state=TrialState.FAIL)
        return sorted(set(range(self.trials)) - set(self.ended))

    @property
    def ended(self) -> dict[int, FrozenTrial]:
        """The trials that count, by number. One that was interrupted does not."""
        return {
            trial.user_attrs["number"]: trial
            for trial in self.optuna.get_trials(deepcopy=False)
            if trial.state in (TrialState.COMPLETE, TrialState.PRUNED)
            or (trial.state == TrialState.FAIL and trial.user_attrs.get("crashed"))
        }

    def attempt(self, number: int, objective: Objective, progress: Progress = lambda _: 0) -> None:
        """Run one trial. If it crashes or diverges, it fails alone."""
        asked, folder = self._ask(number), self._fits / str(number)
        choices = drawn(self.space, lambda name, domain: domain.suggest(asked, name))

        def after_epoch(epoch: int, share: float, curve: dict[str, float]) -> None:
            progress(number + share)
            if "valid_loss" in curve:
                asked.report(self._sign * curve["valid_loss"], epoch)
                if asked.should_prune():
                    raise optuna.TrialPruned

        try:
            score, state = self._evaluate(number, choices, folder, objective, after_epoch, asked)
        except _NOT_THE_TRIALS_FAULT:
            raise
        except Exception:
            logging.exception("trial %d of %s failed", number, self.title)
            console.say(f"Trial {number} of {self.title} failed (see logs/). The others go on.")
            asked.set_user_attr("crashed", True)
            score, state = None, TrialState.FAIL
        self.optuna.tell(asked, score, state)
        leader = self.best(number + 1)
        if not leader or leader.number != number:
            remove(folder)
        progress(number + 1)

    def best(self, trials: int | None = None) -> BestTrial | None:
        """Give the best of the first `trials`, the earliest of equals, or None if all failed."""
        complete = [
            (self._sign * trial.values[0], number, trial)
            for number, trial in self.ended.items()
            if trial.state == TrialState.COMPLETE
            and number < (self.trials if trials is None else trials)
        ]
        if not complete:
            return None
        _, number, trial = min(complete)
        noted, seed, folder = trial.user_attrs, self._seed_of(number), self._fits / str(number)
        return BestTrial(
            number, trial.params, seed, folder, trial.values[0], noted["metrics"], noted["run"]
        )

    @contextmanager
    def best_run(self, best: BestTrial, name: str = "") -> Iterator[Run]:
        """Open the run that sums the study up, for the caller to add what it measures further.

        It has the best trial's parameters and metrics, a link to it, and the study's plots. It is
        no child of the study, so that MLflow's table shows every study's winner side by side.
        """
        tags = {**self.tags, "kind": "best", "trial_run": best.run}
        with self.tracker.run(name or f"{self.title} best", tags) as run:
            run.describe(f"The winner is {self.tracker.link(f'trial {best.number}', best.run)}.")
            run.params({**best.choices, "seed": best.seed})
            run.metrics({self.measure: best.score, **best.metrics})
            run.inputs(self._datasets)
            log_plots(self.optuna, self.measure, run)
            yield run

    def _seed_of(self, number: int) -> int:
        return self.seed * 1000 + number

    def _ask(self, number: int) -> optuna.Trial:
        """Start a trial. Its sampler is seeded by its number, so a resumed study draws the same."""
        fixed = self._fixed[number] if number < len(self._fixed) else {}
        sampler = TPESampler(seed=self._seed_of(number), n_startup_trials=self._random_start)
        with warnings.catch_warnings(action="ignore", category=ExperimentalWarning):
            self.optuna.sampler = PartialFixedSampler(fixed, sampler)
        asked = self.optuna.ask()
        asked.set_user_attr("number", number)
        return asked

    def _parent_run(self) -> Run:
        tags = {**self.tags, "kind": "study"}
        found = self.tracker.find(f"tags.study = '{self.name}' and tags.kind = 'study'")
        return found or self.tracker.create(f"{self.title} study", tags)

    def _evaluate(
        self,
        number: int,
        choices: Mapping[str, Any],
        folder: Path,
        objective: Objective,
        after_epoch: Report = lambda *_: None,
        asked: optuna.Trial | None = None,
    ) -> tuple[float | None, TrialState]:
        """Call the objective in a child run. Without `asked`, Optuna hears nothing of it."""
        tags = {**self.tags, "kind": "trial", "mlflow.parentRunId": self._parent_run().id}
        remove(folder)
        folder.mkdir(parents=True)
        with self.tracker.run(f"{self.title} trial {number}", tags) as run:

            def report(epoch: int, share: float, curve: dict[str, float]) -> None:
                run.metrics(curve, epoch)
                after_epoch(epoch, share, curve)

            trial = RunningTrial(choices, self._seed_of(number), folder, report)
            run.params({**choices, "seed": trial.seed})
            try:
                score = float(objective(trial))
            except optuna.TrialPruned:
                run.tag("pruned", "true")
                return None, TrialState.PRUNED
            if not math.isfinite(score):
                raise FloatingPointError("the score is not a number")
            run.metrics({self.measure: score, **trial.metrics})
        if asked:
            asked.set_user_attr("run", run.id)
            asked.set_user_attr("metrics", trial.metrics)
            asked.set_user_attr("files", sorted(file.name for file in folder.iterdir()))
        return score, TrialState.COMPLETE

    def _restore_fit(self, best: BestTrial, objective: Objective) -> None:
        """Run the best trial again if its files are gone, as they are from a cloned workspace."""
        files = self.ended[best.number].user_attrs["files"]
        if all((best.folder / name).exists() for name in files):
            return
        console.say(
            f"The weights of trial {best.number} are not in {paths.FITS}, so it runs again."
        )
        draft = best.folder.with_suffix(".new")
        self._evaluate(best.number, best.choices, draft, objective)
        remove(best.folder)
        draft.rename(best.folder)
