"""MLflow's record of what was decided: the families' verdicts, the gate's, and the releases."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mlflow.exceptions import MlflowException

from tonguetip.storage import paths
from tonguetip.tracking.pyfunc import describe_model
from tonguetip.tracking.runs import Tracker

ALIAS = "champion"
_FOLDER = "release"  # among a run's artifacts
_FILES = (paths.TFLITE, paths.MANIFEST, paths.WORDS, paths.FIGURES, paths.REPORT)


def register_champion(
    tracker: Tracker,
    release: Path,
    name: str,
    *,
    params: Mapping[str, Any],
    figures: Mapping[str, float],
    tags: Mapping[str, str],
) -> None:
    """Give a release the `champion` alias, first registering it as a model if it is not one."""
    client, model = tracker.client, tracker.stores.name
    if not client.search_registered_models(f"name = '{model}'"):
        client.create_registered_model(model)
    query = f"name = '{model}' and tags.release = '{name}' and tags.flavor = 'python_function'"
    versions = list(client.search_model_versions(query))
    if not versions:
        links = {key: tags[key] for key in ("best_run", "trial_run") if tags[key]}
        with tracker.run(f"release {name}", {**tags, "release": name}) as run:
            run.params(params)
            run.metrics(figures)
            if links:
                named = (tracker.link(key.replace("_", " "), links[key]) for key in links)
                run.describe(f"This release comes from its {' and '.join(named)}.")
            with TemporaryDirectory() as folder:
                describe_model(Path(folder), run.id)
                client.log_artifacts(run.id, folder, _FOLDER)
            for file in _FILES:
                client.log_artifact(run.id, str(release / file), _FOLDER)
        source = f"{client.get_run(run.id).info.artifact_uri}/{_FOLDER}"
        labels = {"release": name, "flavor": "python_function", "family": tags["family"], **links}
        versions = [client.create_model_version(model, source, run.id, labels)]
    client.set_registered_model_alias(model, ALIAS, versions[0].version)


def record_verdicts(tracker: Tracker, verdicts: Mapping[str, str]) -> None:
    """Tag each family's best run, given by its id, with how it fared in selection."""
    for run, verdict in verdicts.items():
        with suppress(MlflowException):  # DVC may have restored a result whose run is elsewhere
            tracker.client.set_tag(run, "verdict", verdict)


def log_decision(
    tracker: Tracker, name: str, tags: Mapping[str, str], figures: Mapping[str, float]
) -> None:
    """Log one of the gate's decisions as a run, unless it is logged already."""
    if not tracker.runs(f"attributes.run_name = '{name}' and attributes.status = 'FINISHED'"):
        with tracker.run(name, tags) as run:
            run.metrics(figures)
