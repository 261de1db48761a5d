"""Every path in a workspace, and how long its content lives. Use one as `root / paths.RAW`.

No other module spells a path. What git takes, what a withdrawal purges and which folders a build
refuses to write into are all derived from the declarations here.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath


class Life(Enum):
    SETTING = auto()  # holds no corpus text, and git takes it
    STORED = auto()  # cannot be made again, so a withdrawal removes only one person's share
    MADE = auto()  # a run makes it again, so a withdrawal deletes it whole


@dataclass(frozen=True)
class Place:
    path: PurePosixPath
    life: Life
    in_git: bool


PLACES: list[Place] = []


def _declare(path: str, life: Life, *, in_git: bool = False) -> PurePosixPath:
    PLACES.append(Place(PurePosixPath(path), life, in_git or life is Life.SETTING))
    return PurePosixPath(path)


def living(life: Life) -> list[PurePosixPath]:
    """List the declared paths that live so long."""
    return [place.path for place in PLACES if place.life is life]


PARAMS = _declare("params.yaml", Life.SETTING)
BLOCKLIST = _declare("blocklist.txt", Life.STORED)  # it may hold private names
LAYOUT = _declare("layout.txt", Life.SETTING)
TRANSLATIONS = _declare("translations.txt", Life.SETTING)
EXPECTATIONS = _declare("expectations", Life.SETTING)  # a Great Expectations suite for each table
STAMP = _declare("workspace.json", Life.SETTING)
GITIGNORE = _declare(".gitignore", Life.SETTING)
GIT = _declare(".git", Life.STORED)
RUN_LOCK = _declare(".lock", Life.STORED)

PIPELINE = _declare("dvc.yaml", Life.SETTING)
PIPELINE_BACKUP = _declare("dvc.yaml.old", Life.STORED)  # as it was before an upgrade
PIPELINE_LOCK = _declare("dvc.lock", Life.MADE, in_git=True)
DVC_CONFIG = _declare(".dvc/config", Life.SETTING)
DVC_CACHE = _declare(".dvc/cache", Life.MADE)  # every earlier corpus and model
DVC_TMP = _declare(".dvc/tmp", Life.MADE)
DVC_IGNORE = _declare(".dvcignore", Life.SETTING)
DVC_SITE = _declare(".dvc-site", Life.MADE)  # DVC's index of files, which holds their names
DVC_PROCESSES = DVC_TMP / "rwlock"

RAW = _declare("data/raw", Life.STORED)
REGISTER = RAW / "sources.yaml"
ADDED = RAW / "added"  # the files that the register lists
WITHDRAWN_TEXT = RAW / ".withdrawn.json"  # hashes by which a copy of it is known
RELATED = _declare("data/related", Life.STORED)
RELATED_NOTE = RELATED / "README.txt"
WITHHELD = _declare("data/withheld", Life.STORED)  # related text while it is private
REVIEW = _declare("data/review", Life.STORED)  # what the community decided about words
CORRECTIONS = REVIEW / "corrections.txt"
SPELLING_RULES = REVIEW / "spelling.txt"
WORD_DECISIONS = REVIEW / "decisions.json"
# DVC's pointers to what people edit and git must not take. They hold a hash and a size.
POINTERS = {
    edited: _declare(f"{edited}.dvc", Life.SETTING) for edited in (RAW, RELATED, REVIEW, BLOCKLIST)
}
ADMISSIONS = REVIEW / "admissions.json"  # sources that were approved, and text rolled back
INBOX = _declare("data/inbox", Life.STORED)
QUARANTINE = _declare("data/quarantine", Life.STORED)
ASSIGNMENTS = _declare("data/assignments.json", Life.STORED)
UNFINISHED_PURGE = _declare("data/purge.json", Life.STORED)
STAGED = _declare("data/.staged", Life.STORED)  # the files that a withdrawal is about to put in
SCRATCH = _declare("data/.scratch", Life.MADE)  # unpacked archives and half-made models

CLEAN = _declare("data/clean", Life.MADE)
SENTENCES = CLEAN / "sentences.jsonl"
PRIVATE_SENTENCES = CLEAN / "private.jsonl"
WORD_LISTS = CLEAN / "words.jsonl"
SOURCES = CLEAN / "sources.json"  # hashes and counts, with no names
ACCOUNT = CLEAN / "account.json"
BARRED = CLEAN / "barred.json"  # the related text and analyses that may not be used
DECIDED_WORDS = CLEAN / "decided.json"  # the dropped and the approved words, folded
REVIEW_USAGE = CLEAN / "review.json"
ORTHOGRAPHY = CLEAN / "orthography.json"

SPLIT = _declare("data/split", Life.MADE)
PART = {part: SPLIT / f"{part}.jsonl" for part in ("train", "valid", "test")}
EXTRAS = SPLIT / "extras.jsonl"
SOURCES_USED = SPLIT / "sources.json"
TEXT_HELD_BACK = SPLIT / "held-back"  # there while the waiting text is left out
RELATED_SENTENCES = SPLIT / "related.jsonl"

BUILD = _declare("build", Life.MADE)
FINGERPRINTS = BUILD / "fingerprints"  # a file for each stage
COLLECTED = BUILD / "collected"
VALIDATED = BUILD / "validated"
AMENDED = BUILD / "amended"
PLAN = BUILD / "plan/plan.json"
TUNING_TEXT = BUILD / "plan/text"  # the fingerprint of the text that is tuned on
START = BUILD / "plan/start"  # the champion's inputs, if it is to be fine-tuned
NO_CHALLENGER = START / "no-challenger"  # there if the champion is only to be passed on
WINNER = BUILD / "winner"
HELD_OUT_FIT = WINNER / "held-out.npz"
SHIPPED_FIT = WINNER / "shipped.npz"
VERDICTS = WINNER / "families.json"
MEASURED = BUILD / "measured"  # the winner's held-out fit, as it was exported
CANDIDATE = BUILD / "candidate"
METRICS = _declare("build/metrics.json", Life.MADE, in_git=True)
AMENDING = BUILD / "again"  # a small workspace, while the champion is amended
CHANGES = BUILD / "changes"  # the words that each release gained and lost, once worked out
STORING = BUILD / "storing"  # a candidate on its way into releases/
MORPHOLOGY = BUILD / "morphology"
OPEN_VOCABULARY = BUILD / "open_vocabulary"
PROOFREADING = BUILD / "proofreading"
TAGGING = BUILD / "tagging"

REPORTS = _declare("reports", Life.MADE)
CORPUS_REPORT = REPORTS / "corpus.html"
HISTORY_REPORT = REPORTS / "history.html"
MENU_PLOT = _declare("reports/plots/suggestions.csv", Life.MADE, in_git=True)
FAMILY_PLOT = _declare("reports/plots/families.csv", Life.MADE, in_git=True)
LOGS = _declare("logs", Life.MADE)

MLRUNS = _declare("mlruns", Life.STORED)
MLFLOW_DATABASE = MLRUNS / "mlflow.db"
MLFLOW_ARTIFACTS = MLRUNS / "artifacts"
OPTUNA_DATABASE = MLRUNS / "optuna.db"
FITS = MLRUNS / "fits"  # the weights of each study's best trials
PREFECT_HOME = MLRUNS / "prefect"
PREFECT_DATABASE = PREFECT_HOME / "prefect.db"
PREFECT_PASSWORD = PREFECT_HOME / "password"

RELEASES = _declare("releases", Life.STORED)
HISTORY = RELEASES / "history.json"
APP_RECORD = RELEASES / "app.json"
RELEASE = _declare("release", Life.STORED)
RELEASE_DRAFT = _declare("release.new", Life.MADE)
RELEASE_RETIRED = _declare("release.old", Life.MADE)
SIGNING_KEY = _declare("signing", Life.STORED) / "android-key.pem"

# The files inside any release, wherever its folder is. Use one as `folder / paths.APK`.
TFLITE, MANIFEST, LAYOUT_TABLES = "model.tflite", "manifest.json", "layout.json"
WORDS, FIGURES, ABOUT, REPORT = "words.tsv", "metrics.json", "release.json", "report.html"
APK, GUIDE, ARPA = "keyboard.apk", "install.html", "model.arpa"
WEB, KEYMAN, HELIBOARD = "web", "keyman", "heliboard"
TEXT_TERMS, SOFTWARE_LICENCES = "TEXT-TERMS.txt", "SOFTWARE-LICENCES.txt"


def family(name: str) -> PurePosixPath:
    """Give the folder with a model family's best model and its result."""
    return BUILD / name


def suite(table: str) -> PurePosixPath:
    """Give the file with the expectations about one table of measurements."""
    return EXPECTATIONS / f"{table}.json"


def log(name: str) -> PurePosixPath:
    """Give the file that takes the libraries' output during one stage or command."""
    return LOGS / f"{name}.log"
