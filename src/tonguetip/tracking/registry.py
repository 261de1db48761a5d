"""MLflow's model registry, where each release is a version, and its record of the decisions."""

from collections.abc import Mapping
from pathlib import Path

from tonguetip.tracking.runs import Tracker

ALIAS = "champion"


def register_champion(
    tracker: Tracker,
    release: Path,
    name: str,
    figures: Mapping[str, float],
    tags: Mapping[str, str],
) -> None:
    """Give a release the `champion` alias, registering it first if it is new."""
    client, model = tracker.client, tracker.stores.name
    if not client.search_registered_models(f"name = '{model}'"):
        client.create_registered_model(model)
    known = list(client.search_model_versions(f"name = '{model}' and tags.release = '{name}'"))
    if not known:
        with tracker.run(f"release {name}", {**tags, "release": name}) as run:
            run.metrics(figures)
            for file in ("model.tflite", "manifest.json", "metrics.json", "report.html"):
                client.log_artifact(run.id, str(release / file), "release")
        source = f"{client.get_run(run.id).info.artifact_uri}/release"
        known = [client.create_model_version(model, source, run.id, {"release": name})]
    client.set_registered_model_alias(model, ALIAS, known[0].version)


def log_decision(
    tracker: Tracker, name: str, tags: Mapping[str, str], figures: Mapping[str, float]
) -> None:
    """Log one of the gate's decisions as a run, unless it is logged already."""
    if not tracker.runs(f"attributes.run_name = '{name}' and attributes.status = 'FINISHED'"):
        with tracker.run(name, tags) as run:
            run.metrics(figures)
