"""Exporting the winner's two fits, with only the words that may ship."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from tonguetip.corpus.records import PARTS
from tonguetip.errors import Unfit, UserError
from tonguetip.evaluation.conformance import approval_faults
from tonguetip.export.graph import export
from tonguetip.keyboard.layout.choices import keyboard_of
from tonguetip.keyboard.packaging import package
from tonguetip.models.model import Fit, Material, Model
from tonguetip.releasing.stored import Stored
from tonguetip.storage import paths
from tonguetip.storage.files import copy
from tonguetip.tuning.material import load_material
from tonguetip.tuning.results import FamilyResult
from tonguetip.workspace import Workspace


def export_fits(workspace: Workspace, candidate: Stored) -> None:
    """Export the held-out fit for measuring, and the shipped fit with its keyboards."""
    root, blocked = workspace.root, workspace.blocked()
    approved, only = _approved(workspace), workspace.settings.words.approved_only
    winner = FamilyResult.load(root / paths.WINNER)

    def model(fit: PurePath, material: Material) -> Model:
        return Model.of(winner.family, winner.choices, material, Fit.load(root / fit))

    is_measured = (root / paths.MEASURED / paths.TFLITE).exists()  # not a stored release's fit
    if blocked or only or not is_measured:
        training = for_measuring(workspace, load_material(workspace, "train"))
        export(model(paths.HELD_OUT_FIT, training), candidate.held_out, blocked)
    else:
        copy(root / paths.MEASURED, candidate.held_out)
    shipped = model(paths.SHIPPED_FIT, _for_shipping(workspace, load_material(workspace, *PARTS)))
    export(shipped, candidate.release, blocked)
    if found := approval_faults(candidate.release, workspace.held_out("test"), approved, only):
        raise Unfit(f"The refit on all the text cannot ship: {'; '.join(found)}.")
    package(keyboard_of(workspace), shipped, blocked, candidate.release)


def _for_shipping(workspace: Workspace, material: Material) -> Material:
    """Apply the community's decisions: no blocked word, and every approved one."""
    # With no uses, an approved spelling serves only for a word that the text does not spell.
    written = Counter(dict.fromkeys(workspace.approved_as_written(), 0))
    written.update(material.text.written)
    return replace(
        material,
        text=replace(material.text, written=written),
        blocked=frozenset(workspace.blocked()),
        approved=_approved(workspace),
        approved_only=workspace.settings.words.approved_only,
    )


def for_measuring(workspace: Workspace, material: Material) -> Material:
    """Apply the community's decisions, but add no word that the text and its word lists lack.

    The review saw the test text too, so such words would tell the fit what it will be tested on.
    """
    decided, text = _for_shipping(workspace, material), material.text
    if not decided.approved_only:
        return replace(decided, approved=frozenset())
    seen = decided.approved & {*text.tokens, *(w for extra in text.extras for w in extra.words)}
    any_one = frozenset([min(decided.approved)])  # a graph needs a word
    return replace(decided, approved=seen or any_one)


def quotable(workspace: Workspace, sentences: Sequence[str]) -> list[str]:
    """Keep the sentences that a release may quote: those whose every word may ship."""
    orthography, blocked = workspace.orthography, set(workspace.blocked())
    approved = _approved(workspace) if workspace.settings.words.approved_only else None

    def may_ship(word: str) -> bool:
        return word not in blocked and (approved is None or word in approved)

    return [
        s for s in sentences if all(may_ship(orthography.fold(w)) for w in orthography.words(s))
    ]


def _approved(workspace: Workspace) -> frozenset[str]:
    """Give the approved words that are not blocked, and refuse to make a keyboard of none."""
    approved = frozenset(workspace.approved()).difference(workspace.blocked())
    if workspace.settings.words.approved_only and not approved:
        raise UserError(
            "params.yaml has words.approved_only, but no word is approved, so the keyboard would "
            "offer nothing. Run `tonguetip words export words.xlsx`, mark the words to keep, and "
            "run `tonguetip words import words.xlsx`. Or set words.approved_only to false."
        )
    return approved
