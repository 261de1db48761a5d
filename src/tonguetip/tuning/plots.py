"""A study's optimisation history and fANOVA importances, as MLflow artifacts."""

import matplotlib
from optuna.importance import FanovaImportanceEvaluator
from optuna.trial import TrialState

from tonguetip.tracking.runs import Run
from tonguetip.tuning.study import Study


@matplotlib.rc_context()  # Optuna would leave its style on every later plot
def log_plots(tuned: Study, run: Run) -> None:
    study, measure = tuned.optuna, tuned.measure.replace("_", " ")
    matplotlib.use("Agg")
    from optuna.visualization import matplotlib as plots

    drawn = {"history": plots.plot_optimization_history(study, target_name=measure)}
    trials = study.get_trials(states=[TrialState.COMPLETE])
    shared = [name for name in trials[0].params if all(name in t.params for t in trials)]
    varied = [name for name in shared if len({t.params[name] for t in trials}) > 1]
    if varied and len({trial.value for trial in trials}) > 1:
        fanova = FanovaImportanceEvaluator(seed=0)
        drawn["importance"] = plots.plot_param_importances(
            study, fanova, varied, target_name=measure
        )
    else:
        run.tag("importance", "not drawn: it needs two finished trials that differ")
    for name, axes in drawn.items():
        run.client.log_figure(
            run.id, axes.figure, f"{name}.png", save_kwargs={"bbox_inches": "tight"}
        )
