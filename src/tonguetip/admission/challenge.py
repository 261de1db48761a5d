"""What a challenger would offer that the champion lacks, and whether that was judged already."""

from dataclasses import dataclass
from functools import cached_property

from tonguetip.admission.amendment import Amendment
from tonguetip.admission.training_text import TrainingText
from tonguetip.releasing import gate, history
from tonguetip.releasing.gate import Facts
from tonguetip.releasing.stored import Stored
from tonguetip.storage.files import digest
from tonguetip.tuning.selection import overruns
from tonguetip.workspace import Workspace, fingerprints


@dataclass(frozen=True)
class Challenge:
    """data/split and today's settings, set against the champion."""

    workspace: Workspace

    @cached_property
    def champion(self) -> Stored | None:
        return history.champion(self.workspace.root)

    @cached_property
    def facts(self) -> Facts:
        """All that the gate rules on but the contest, which takes seconds."""
        decisions = history.decisions(self.workspace.root)
        if not self.champion:
            return Facts(has_champion=False, has_history=bool(decisions))
        shipped = self.champion.figures["shipped"]
        return Facts(
            withheld_text=self._amendment.withholds,
            overruns="; ".join(overruns(shipped, self.workspace.settings.budget)),
            new_text=bool(self._waiting),
            judged=self.offer in history.offers_judged(decisions),
        )

    @property
    def is_open(self) -> bool:
        """Whether the gate would look at a challenger, so that one is worth making."""
        return gate.decide(self.facts).action is not gate.NOTHING

    @property
    def offer(self) -> str:
        """A hash of the waiting text and of the settings. No decision about words changes it."""
        how = self.workspace.settings.retraining.model_dump(include={"growth", "epochs", "rate"})
        return digest([], self.settings, self._waiting, how) if self._waiting else self.settings

    @cached_property
    def settings(self) -> str:
        """The offer that is left once no text waits."""
        budget = self.workspace.settings.budget.model_dump()
        return digest([], fingerprints.search(self.workspace), budget)

    @cached_property
    def _amendment(self) -> Amendment:
        assert self.champion
        return Amendment.of(self.workspace, self.champion)

    @cached_property
    def _waiting(self) -> list[str]:
        """The sentences' keys, and the private phrases, that the champion has not admitted."""
        offered, admitted = TrainingText.read(self.workspace), self._amendment.text
        phrases = offered.phrases(private=True) - admitted.phrases(private=True)
        return sorted([*(offered.keys - admitted.keys), *map(" ".join, phrases)])
