"""Erasing the runs, studies and models that were made from withdrawn text."""

from pathlib import Path

import optuna
from mlflow.cli import gc
from mlflow.entities import ViewType
from sqlalchemy import create_engine

from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip.tracking.runs import Tracker
from tonguetip.tracking.stores import Stores


def erase_runs(root: Path, unaffected: set[str]) -> None:
    """Delete every run, study, fit and model but those made from `unaffected` sources alone."""
    # A workspace that has moved to PostgreSQL still has its earlier runs in mlruns/.
    kept: set[str] = set()
    for stores in {Stores.of(root), Stores.local(root)}:
        kept |= _erase(Tracker(root, stores), unaffected)
    for folder in (paths.FITS, paths.MLFLOW_ARTIFACTS):
        remove(*(path for path in (root / folder).glob("*") if path.name not in kept))


def vacuum(database: str) -> None:
    """Rewrite a database, since deleted rows stay in its files until then."""
    engine = create_engine(database, isolation_level="AUTOCOMMIT")
    is_sqlite = engine.name == "sqlite"
    rewrite = ("PRAGMA busy_timeout = 60000", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)")
    with engine.connect() as connection:
        for statement in rewrite if is_sqlite else ("VACUUM FULL",):
            connection.exec_driver_sql(statement)
    engine.dispose()


def _erase(tracker: Tracker, unaffected: set[str]) -> set[str]:
    """Erase from one pair of databases, and give the names of the studies and runs that stay."""
    client, stores = tracker.client, tracker.stores
    runs = {run.info.run_id: run.data.tags for run in tracker.runs(view=ViewType.ALL)}
    # A run that does not record its sources may have had any.
    erased = {
        r for r, tags in runs.items() if not set(tags.get("sources", "?").split()) <= unaffected
    }
    studies = {tags["study"] for tags in runs.values() if "study" in tags}
    studies -= {runs[run].get("study") for run in erased}
    for name in optuna.get_all_study_names(stores.optuna):
        owner, _, study = name.rpartition("/")
        if owner == stores.name and study not in studies:
            optuna.delete_study(study_name=name, storage=stores.optuna)
    for version in client.search_model_versions(f"name = '{stores.name}'"):
        if version.run_id in erased:
            client.delete_model_version(stores.name, version.version)
    for run in erased:
        client.delete_run(run)  # this only hides it, and `mlflow gc` removes it
    if erased:
        options = ["--backend-store-uri", stores.mlflow, "--tracking-uri", stores.mlflow]
        options += ["--artifacts-destination", tracker.artifacts, "--run-ids", ",".join(erased)]
        gc.main(options, standalone_mode=False)
    _erase_unused_datasets(stores.mlflow)
    vacuum(stores.mlflow)
    vacuum(stores.optuna)
    return studies | runs.keys() - erased


def _erase_unused_datasets(database: str) -> None:
    """Delete the hashes and sizes of the data that erased runs used, which `mlflow gc` leaves."""
    statements = (
        "DELETE FROM inputs WHERE destination_type = 'RUN'"
        " AND destination_id NOT IN (SELECT run_uuid FROM runs)",
        "DELETE FROM input_tags WHERE input_uuid NOT IN (SELECT input_uuid FROM inputs)",
        "DELETE FROM datasets WHERE dataset_uuid NOT IN (SELECT source_id FROM inputs)",
    )
    engine = create_engine(database)
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()
