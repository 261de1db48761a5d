"""Where Optuna and MLflow keep a workspace's runs: in mlruns/, or on a shared PostgreSQL."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from tonguetip.errors import UserError
from tonguetip.settings.params import load_settings
from tonguetip.storage import paths

NO_EXTRA = 'The `cluster` settings need Tonguetip\'s extra: pip install ".[cluster]"'


@dataclass(frozen=True)
class Stores:
    mlflow: str
    optuna: str
    name: str = "tonguetip"  # of the MLflow experiment and registered model

    @classmethod
    def of(cls, root: Path) -> "Stores":
        path = root / paths.PARAMS
        if path.exists() and (cluster := load_settings(path).cluster).postgres:
            if not find_spec("psycopg"):
                raise UserError(NO_EXTRA)
            server = cluster.postgres.replace("postgresql:", "postgresql+psycopg:", 1).rstrip("/")
            # Two databases, since each library keeps its schema's version in a table of one name.
            return cls(f"{server}/mlflow", f"{server}/optuna", str(cluster.name))
        return cls.local(root)

    @classmethod
    def local(cls, root: Path) -> "Stores":
        (root / paths.MLRUNS).mkdir(parents=True, exist_ok=True)
        databases = (paths.MLFLOW_DATABASE, paths.OPTUNA_DATABASE)
        return cls(*(sqlite_url(root / database) for database in databases))


def sqlite_url(database: Path, driver: str = "sqlite") -> str:
    """Give a database file's URL, in which a `?` or `%20` of the path stays what it is."""
    return f"{driver}:///{quote(database.resolve().as_posix(), safe='/: ')}"
