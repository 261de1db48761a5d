"""The amendment: the champion made again from the text that it had, under today's decisions.

This is how a decision ships at once and alone. It is made in a small workspace, build/again.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from tonguetip.admission.standing import ADMITTED, Standings
from tonguetip.admission.training_text import TrainingText
from tonguetip.corpus.related_text import related_files
from tonguetip.releasing import history
from tonguetip.releasing.stored import Stored
from tonguetip.settings.params import complete_params, read_yaml, write_params
from tonguetip.storage import paths
from tonguetip.storage.files import content_hash, copy, read_json, remove
from tonguetip.workspace import Workspace, fingerprints


@dataclass(frozen=True)
class Amendment:
    """How the champion differs from what people have decided since it was made."""

    workspace: Workspace
    champion: Stored
    text: TrainingText  # what it has admitted, as that is today
    of_text: list[str]  # a sentence for each kind of change to what the model learns
    of_packaging: bool
    of_code: bool
    withholds: bool  # the champion learned something that it may not have now

    @classmethod
    def of(cls, workspace: Workspace, champion: Stored) -> "Amendment":
        now = TrainingText.chosen(Standings.of(workspace.root, champion), {ADMITTED})
        then, lineage = TrainingText.read(champion.inputs), champion.lineage
        withholds = bool(
            then.texts - now.texts or then.phrases(private=True) - now.phrases(private=True)
        )
        consents = {source["id"]: source["consent"] for source in then.sources}
        is_new_text = withholds or now.texts != then.texts
        is_new_text |= now.phrases(private=True) != then.phrases(private=True)
        new_consent = any(consents.get(s["id"], s["consent"]) != s["consent"] for s in now.sources)
        lost_related = _related(champion.inputs).keys() - _related(workspace).keys()
        changes = {
            "A source's consent has changed.": is_new_text and new_consent,
            "Text was corrected, respelt, left out or approved.": is_new_text and not new_consent,
            "The orthography has changed.": (
                workspace.settings.orthography != champion.inputs.settings.orthography
            ),
            "The listed words have changed.": (
                now.phrases(private=False) != then.phrases(private=False)
                or (_lists(now) != _lists(then) and now.extras != then.extras)
            ),
            "Related text was taken out.": lost_related,
        }
        code = fingerprints.stage_code(workspace, "package")
        return cls(
            workspace,
            champion,
            now,
            [reason for reason, holds in changes.items() if holds],
            fingerprints.packaging(workspace) != lineage.packaging,
            code != lineage.code and code not in history.upgrades_rolled_back(workspace.root),
            withholds or bool(lost_related),
        )

    @property
    def is_decided(self) -> bool:
        """Whether people have decided anything, as against only upgrading Tonguetip."""
        return bool(self.of_text) or self.of_packaging

    @property
    def is_possible(self) -> bool:
        """Whether enough of the champion's text is left to make it again."""
        return not self.withholds or self.text.is_enough(
            self.workspace.settings.corpus.min_sentences
        )

    @property
    def needs_training(self) -> bool:
        """Whether the champion's weights will not do. Another version's may not fit the lexicon."""
        code = fingerprints.stage_code(self.workspace, "package")
        return bool(self.of_text) or code != self.champion.lineage.code

    @property
    def reason(self) -> str:
        said = list(self.of_text)
        if self.of_packaging:
            said.append("The block list, word review, layout, translations or credit have changed.")
        if self.of_code:
            said.append("Tonguetip has changed.")
        return " ".join([*said, "No waiting text came with it."])

    def inputs(self) -> Workspace:
        """Make the small workspace: the champion's model and settings, with today's decisions."""
        today, root = self.workspace.root, self.workspace.root / paths.AMENDING
        remove(root)
        copy(self.champion.inputs.root, root)
        remove(root / paths.DECIDED_WORDS)
        for name in (*fingerprints.CHOICES, paths.DECIDED_WORDS):
            if (today / name).exists():
                copy(today / name, root / name)
        (self.text if self.of_text else TrainingText.read(self.champion.inputs)).write(root)
        if self.of_text:
            copy(today / paths.ORTHOGRAPHY, root / paths.ORTHOGRAPHY)
            kept = _related(self.workspace)
            remove(*(path for h, path in _related(Workspace(root)).items() if h not in kept))
        complete_params(root / paths.PARAMS)
        params, ours = read_yaml(root / paths.PARAMS), read_yaml(today / paths.PARAMS)
        params.update({name: ours[name] for name in ("corpus", "orthography", "words")})
        write_params(params, root / paths.PARAMS)
        return Workspace(root)

    def finish(self, candidate: Stored) -> None:
        """Record that a candidate made from `inputs` is the champion's model, and not a new one."""
        old, new = self.champion.lineage, candidate.lineage
        candidate.write_lineage(
            replace(
                old,
                model=new.model if self.of_text else old.model,
                words=new.words,
                packaging=fingerprints.packaging(self.workspace),
                code=fingerprints.stage_code(self.workspace, "package"),
            )
        )


def _related(workspace: Workspace) -> dict[str, Path]:
    """Give the files of related text that may be used, by their hashes."""
    barred = workspace.root / paths.BARRED
    hashes = read_json(barred)["hashes"] if barred.exists() else []
    files = {content_hash(path): path for path in related_files(workspace.root / paths.RELATED)}
    return {content: path for content, path in files.items() if content not in hashes}


def _lists(text: TrainingText) -> set[str]:
    """Give the hashes of the word lists, which are the sources with no sentences."""
    return {source["id"] for source in text.sources if not source["sentences"]}
