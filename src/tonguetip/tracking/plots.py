"""A study's optimisation history and fANOVA importances, as MLflow artifacts."""

import optuna
from optuna.importance import FanovaImportanceEvaluator
from optuna.trial import TrialState

from tonguetip.tracking.runs import Run


def log_plots(study: optuna.Study, measure: str, run: Run) -> None:
    """Draw the score of each trial, and how much each hyperparameter mattered to it."""
    import matplotlib

    matplotlib.use("Agg")
    from matplotlib import pyplot
    from optuna.visualization import matplotlib as plots

    label, trials = measure.replace("_", " "), study.get_trials(states=[TrialState.COMPLETE])
    # fANOVA cannot weigh a conditional hyperparameter, which some trials lack.
    shared = [name for name in trials[0].params if all(name in t.params for t in trials)]
    varied = [name for name in shared if len({t.params[name] for t in trials}) > 1]
    with matplotlib.rc_context():  # Optuna would leave its style on every later plot
        drawn = {"history": plots.plot_optimization_history(study, target_name=label)}
        if varied and len({trial.value for trial in trials}) > 1:
            fanova = FanovaImportanceEvaluator(seed=0)
            drawn["importance"] = plots.plot_param_importances(
                study, fanova, varied, target_name=label
            )
        else:
            run.tag("importance", "not drawn: it needs two finished trials that differ")
        for name, axes in drawn.items():
            tight = {"bbox_inches": "tight"}
            run.client.log_figure(run.id, axes.figure, f"{name}.png", save_kwargs=tight)
    pyplot.close("all")
