"""Erasing the runs, studies and models that were made from withdrawn text."""

from pathlib import Path

import optuna
from mlflow.entities import ViewType
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore
from sqlalchemy import create_engine

from tonguetip.storage import paths
from tonguetip.storage.files import remove
from tonguetip.tracking.runs import Tracker
from tonguetip.tracking.stores import Stores


def erase(root: Path, innocent: set[str]) -> None:
    """Keep only what records its sources and had none but `innocent` ones."""
    # A workspace that has moved to PostgreSQL still has its earlier runs in mlruns/.
    studies = [
        _erase(Tracker(root, stores), innocent) for stores in {Stores.of(root), Stores.local(root)}
    ]
    kept = {name for found in studies for name in found}
    for folder in ("fits", "artifacts"):
        remove(
            *(path for path in (root / paths.MLRUNS / folder).glob("*") if path.name not in kept)
        )


def vacuum(database: str) -> None:
    """Deleted rows stay in a database's files until it is rewritten."""
    engine = create_engine(database, isolation_level="AUTOCOMMIT")
    is_sqlite = engine.name == "sqlite"
    rewrite = ("PRAGMA busy_timeout = 60000", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)")
    with engine.connect() as connection:
        for statement in rewrite if is_sqlite else ("VACUUM FULL",):
            connection.exec_driver_sql(statement)
    engine.dispose()


def _erase(tracker: Tracker, innocent: set[str]) -> set[str]:
    """Gives the names of the studies and runs that stay."""
    client, stores = tracker.client, tracker.stores
    runs = tracker.runs(view=ViewType.ALL)
    guilty = [r for r in runs if not set(r.data.tags.get("sources", "?").split()) <= innocent]
    doomed = {run.info.run_id for run in guilty}
    studies = {run.data.tags.get("study") for run in runs} - {
        run.data.tags.get("study") for run in guilty
    }
    for name in optuna.get_all_study_names(stores.optuna):
        owner, _, study = name.rpartition("/")
        if owner == stores.name and study not in studies:
            optuna.delete_study(study_name=name, storage=stores.optuna)
    for version in client.search_model_versions(f"name = '{stores.name}'"):
        if version.run_id in doomed:
            client.delete_model_version(stores.name, version.version)
    # What `mlflow gc` calls. The public `delete_run` only hides a run.
    store = SqlAlchemyStore(stores.mlflow, tracker.artifacts)
    for run_id in doomed:
        store._hard_delete_run(run_id)
    vacuum(stores.mlflow)
    vacuum(stores.optuna)
    return {name for name in studies if name} | {run.info.run_id for run in runs} - doomed
